"""The run that the command line's options describe."""

from argparse import Namespace

from glbreakout.core.errors import UserError
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import RunConfig
from glbreakout.sim.rules import MAX_BALLS


def chosen_run(options: Namespace, balls: int | None = None, lives: int | None = None) -> RunConfig:
    """Just the level asked for, even if it has nothing to clear."""
    if balls and balls > MAX_BALLS:
        raise UserError(f"{balls:,} balls are too many; the limit is {MAX_BALLS:,}")
    levels = LevelSet.open(options.path, options.mode, options.columns)
    return RunConfig(levels, options.level or 1, options.difficulty, options.seed, balls, lives)
