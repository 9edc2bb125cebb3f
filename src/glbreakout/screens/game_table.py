"""How each mode of modes/registry.py is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN
from glbreakout.modes.registry import DUEL, JEWEL_JAM, SQUASH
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
class Game:
    session: type[GameSession[Any]]
    runner: Callable[[Any], RealtimeRunner[Any]]  # from a run
    draw: Callable[[Scene, Any], object]  # what `live` made, with its figures


GAMES: dict[str, Game] = {
    CAMPAIGN: Game(CampaignSession, FieldRunner, hud.draw_play),
    AVALANCHE: Game(CampaignSession, FieldRunner, hud.draw_play),
    DUEL: Game(MatchSession, FieldRunner, draw_match),
    SQUASH: Game(MatchSession, FieldRunner, draw_match),
    JEWEL_JAM: Game(JamSession, JamRunner, draw_jam),
}
