"""Matches and boards for the tests."""

from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.match import FRIEND
from glbreakout.modes.registry import RunConfig
from glbreakout.screens.game_screen import GameScreen
from glbreakout.sim.jam.jam import MIDDLE
from glbreakout.sim.rules import ticks
from tests.sim.worlds import STILL, throw, told

A_SET = [0, 13, 26]
NO_SETS = [0, 0, 1, 1, 0, 0, 1, 1, 0, 0]


def match_of(mode, arena=1, opponent=FRIEND, seed=0, **changes):
    return RunConfig(LevelSet.open(None, mode), arena, opponent, seed, **changes).begin()


def until(match, event_type, seconds=10, commands=(STILL, STILL)):
    for _ in range(ticks(seconds)):
        if events := told(match.step(commands), event_type):
            return events[0]
    raise AssertionError(f"no {event_type.name} in {seconds} s")


def miss(world, top=False):
    """Put the ball past a paddle, in the corner."""
    throw(world, 2, 1 if top else 89, dy=-1 if top else 1)


def lay_column(jam, column):
    for row, variety in zip(jam.rows, column, strict=True):
        row[MIDDLE] = variety


def run_of(game):
    return next(s for s in reversed(game.services.screens) if isinstance(s, GameScreen)).runner.run
