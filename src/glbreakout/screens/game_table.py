"""The screens that show each class of run. Modes that share a class share these too."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from glbreakout.modes.campaign import Campaign
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.match import Match
from glbreakout.modes.registry import MODES
from glbreakout.render.scene import Scene
from glbreakout.screens.jam.layout import draw_jam
from glbreakout.screens.jam.runner import JamRunner
from glbreakout.screens.jam.screen import JamSession
from glbreakout.screens.match.hud import draw_match
from glbreakout.screens.match.screen import MatchSession
from glbreakout.screens.play import hud
from glbreakout.screens.play.session import CampaignSession
from glbreakout.screens.runner import FieldRunner, RealtimeRunner
from glbreakout.screens.session import GameSession


@dataclass(frozen=True)
class RunView:
    session: type[GameSession[Any]]
    runner: Callable[[Any], RealtimeRunner[Any]]  # from a run
    draw: Callable[[Scene, Any], object]  # what `runner` made, with its HUD


_BY_KIND: dict[type[Any], RunView] = {
    Campaign: RunView(CampaignSession, FieldRunner, hud.draw_play),
    Match: RunView(MatchSession, FieldRunner, draw_match),
    JewelJam: RunView(JamSession, JamRunner, draw_jam),
}
GAMES = {name: _BY_KIND[mode.kind] for name, mode in MODES.items()}
