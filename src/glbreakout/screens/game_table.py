"""How each mode of modes/table.py is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN, DUEL, JEWEL_JAM, SQUASH
from glbreakout.render.scene import Scene
from glbreakout.screens import hud
from glbreakout.screens.jam.live import LiveJam
from glbreakout.screens.jam.picture import draw_jam
from glbreakout.screens.jam.screen import JamSitting
from glbreakout.screens.journey import Journey
from glbreakout.screens.live import Live, LiveWorld
from glbreakout.screens.match.hud import draw_match
from glbreakout.screens.match.screen import MatchSitting
from glbreakout.screens.sitting import Sitting


@dataclass(frozen=True)
class Game:
    sitting: type[Sitting[Any]]
    live: Callable[[Any], Live[Any]]  # from a run
    draw: Callable[[Scene, Any], object]  # what `live` made, with its figures


GAMES: dict[str, Game] = {
    CAMPAIGN: Game(Journey, LiveWorld, hud.draw_play),
    AVALANCHE: Game(Journey, LiveWorld, hud.draw_play),
    DUEL: Game(MatchSitting, LiveWorld, draw_match),
    SQUASH: Game(MatchSitting, LiveWorld, draw_match),
    JEWEL_JAM: Game(JamSitting, LiveJam, draw_jam),
}
