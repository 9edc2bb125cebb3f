"""How each mode of modes/registry.py is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN
from glbreakout.modes.registry import DUEL, JEWEL_JAM, SQUASH
from glbreakout.render.scene import Scene
from glbreakout.screens.jam.layout import draw_jam
from glbreakout.screens.jam.screen import JamSession
from glbreakout.screens.match.hud import draw_match
from glbreakout.screens.match.screen import MatchSession
from glbreakout.screens.play import hud
from glbreakout.screens.play.session import CampaignSession
from glbreakout.screens.session import GameSession


@dataclass(frozen=True)
class ModeScreens:
    session: type[GameSession[Any]]
    draw: Callable[[Scene, Any], object]  # a runner's game, with its HUD


GAMES: dict[str, ModeScreens] = {
    CAMPAIGN: ModeScreens(CampaignSession, hud.draw_play),
    AVALANCHE: ModeScreens(CampaignSession, hud.draw_play),
    DUEL: ModeScreens(MatchSession, draw_match),
    SQUASH: ModeScreens(MatchSession, draw_match),
    JEWEL_JAM: ModeScreens(JamSession, draw_jam),
}
