"""The table of modes. The commands, Continue and the hall of fame know a mode by its row alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from glbreakout.core.errors import UserError
from glbreakout.level.sources import pick
from glbreakout.modes import match
from glbreakout.modes.campaign import Campaign, rules_for
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN, DUEL, JEWEL_JAM, SQUASH, LevelSet
from glbreakout.modes.run import Run


@dataclass(frozen=True)
class RunConfig:
    """The run that is asked for."""

    levels: LevelSet
    number: int = 1
    difficulty: str = "normal"
    seed: int = 0
    balls: int | None = None  # served at once, if not as the rules say
    lives: int | None = None  # likewise. In a match, the points that win it

    def begin(self) -> Run:
        return MODES[self.levels.mode].begin(self)


@dataclass(frozen=True)
class Mode:
    kind: type[Run]  # what its suspended runs are
    begin: Callable[[RunConfig], Run]
    first: Callable[[LevelSet, int | None], int]  # where a player who asks for this level starts
    counts: str  # what the hall of fame shows beside a score


def _begin_campaign(order: RunConfig) -> Campaign:
    level = pick(order.levels.entries, order.number)
    rules = rules_for(level, order.difficulty)
    balls, lives = order.balls or rules.balls_served, order.lives or rules.lives
    rules = replace(rules, balls_served=balls, lives=lives)
    return Campaign.begin(level, order.number, order.difficulty, order.seed, rules)


def _begin_match(order: RunConfig) -> match.Match:
    arena, rules = pick(order.levels.entries, order.number), match.RULES[order.levels.mode]
    balls, points = order.balls or rules.balls_served, order.lives or rules.points_to_win
    rules = replace(rules, balls_served=balls, points_to_win=points)
    return match.Match.begin(arena, order.number, rules, order.difficulty, order.seed)


def _begin_jam(order: RunConfig) -> JewelJam:
    _no_level(order.levels, order.number)
    if order.balls or order.lives:
        raise UserError("Jewel Jam has no balls or lives; leave out --balls and --lives")
    return JewelJam.begin(order.difficulty, order.seed)


def _first_with_bricks(levels: LevelSet, number: int | None) -> int:
    return levels.starting_at(number)[1]


def _any_arena(levels: LevelSet, number: int | None) -> int:
    pick(levels.entries, number or 1)
    return number or 1


def _no_level(levels: LevelSet, number: int | None) -> int:
    if levels.entries or (number or 1) != 1:
        raise UserError("Jewel Jam has no levels; leave out LEVEL and --level")
    return 1


MODES: dict[str, Mode] = {
    CAMPAIGN: Mode(Campaign, _begin_campaign, _first_with_bricks, "Level"),
    AVALANCHE: Mode(Campaign, _begin_campaign, _first_with_bricks, "Level"),
    DUEL: Mode(match.Match, _begin_match, _any_arena, "Arena"),
    SQUASH: Mode(match.Match, _begin_match, _any_arena, "Arena"),
    JEWEL_JAM: Mode(JewelJam, _begin_jam, _no_level, "Sets"),
}
