"""What `simulate` and `render` share: opening the game that the options name, and playing it."""

from argparse import Namespace
from typing import Any

from glbreakout.cli.progress import with_progress
from glbreakout.headless import Game
from glbreakout.sim.rules import TICK, ticks


def open_headless(options: Namespace, **more: Any) -> Game:
    names = ("mode", "difficulty", "seed", "columns", "skill", "rank", "paddle", "perks", "daily")
    shared = {name: getattr(options, name) for name in names}
    return Game(options.path, level=options.level or 1, **shared, **more)


def autoplay(game: Game, seconds: float) -> None:
    """A tick at a time, for the progress bar."""
    for _ in with_progress(range(ticks(seconds)), ticks(seconds), "ticks"):
        if game.outcome != "playing":
            break
        game.autoplay(TICK)
