"""The run that the command line's options describe."""

from argparse import Namespace
from dataclasses import replace

from glbreakout.core.errors import UserError
from glbreakout.level.sources import pick
from glbreakout.modes.campaign import Campaign, rules_for
from glbreakout.modes.level_set import LevelSet
from glbreakout.sim.rules import MAX_BALLS


def chosen_run(options: Namespace, balls: int | None = None, lives: int | None = None) -> Campaign:
    """Just the level asked for, even if it has nothing to clear."""
    if balls and balls > MAX_BALLS:
        raise UserError(f"{balls:,} balls are too many; the limit is {MAX_BALLS:,}")
    number = options.level or 1
    level = pick(LevelSet.open(options.path, options.mode, options.columns).entries, number)
    rules = rules_for(level, options.difficulty)
    rules = replace(rules, balls_served=balls or rules.balls_served, lives=lives or rules.lives)
    return Campaign.begin(level, number, options.difficulty, options.seed, rules)
