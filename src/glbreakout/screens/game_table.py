"""The screens that show each class of run. Modes that share a class share these too."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from glbreakout.modes.campaign import Campaign
from glbreakout.modes.heist.run import Heist
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.match import Match
from glbreakout.modes.registry import MODES
from glbreakout.render.scene import Scene
from glbreakout.screens.heist.hud import draw_heist
from glbreakout.screens.heist.session import HeistSession
from glbreakout.screens.jam.layout import draw_jam
from glbreakout.screens.jam.screen import JamSession
from glbreakout.screens.match.hud import draw_match
from glbreakout.screens.match.screen import MatchSession
from glbreakout.screens.play import hud
from glbreakout.screens.play.session import CampaignSession
from glbreakout.screens.session import GameSession


@dataclass(frozen=True)
class RunView:
    session: type[GameSession[Any]]
    draw: Callable[[Scene, Any], object]  # a runner's game, with its HUD


_BY_KIND: dict[type[Any], RunView] = {
    Campaign: RunView(CampaignSession, hud.draw_play),
    Heist: RunView(HeistSession, draw_heist),
    Match: RunView(MatchSession, draw_match),
    JewelJam: RunView(JamSession, draw_jam),
}
GAMES = {name: _BY_KIND[mode.kind] for name, mode in MODES.items()}
