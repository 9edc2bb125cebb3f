"""The one registry of modes. The commands, the menus and storage know a mode by its row alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from glbreakout.core.errors import UserError
from glbreakout.level.sources import pick
from glbreakout.modes.campaign import Campaign, rules_for
from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.heist.run import Heist
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN, LevelSet, title_of
from glbreakout.modes.match import DUEL_RULES, SQUASH_RULES, Match
from glbreakout.modes.run import Run
from glbreakout.sim.rules import Rules
from glbreakout.sim.rulesets.match import MatchRules

DUEL, SQUASH, JEWEL_JAM, HEIST = "duel", "squash", "jewel-jam", "heist"


@dataclass(frozen=True)
class RunConfig:
    """The run that is asked for."""

    levels: LevelSet
    number: int = 1
    difficulty: str = "normal"
    seed: int = 0
    balls: int | None = None  # served at once, if not as the rules say
    lives: int | None = None  # likewise. In a match, the points that win it
    heist: HeistOptions | None = None

    def begin(self) -> Run:
        if self.heist and self.levels.mode != HEIST:
            raise UserError("ranks, paddles, perks and dailies belong to the mode heist")
        return MODES[self.levels.mode].begin(self)


@dataclass(frozen=True)
class Mode:
    """Its built-in levels, if it has any, are in the folder of its name under levels/."""

    kind: type[Run]
    begin: Callable[[RunConfig], Run]
    first: Callable[[LevelSet, int | None], int]  # where a player who asks for this level starts
    counts: str  # what the hall of fame shows beside a score
    blurb: str


def mode_for(asked: str, heist: HeistOptions | None) -> str:
    """A heist's own options imply it, as a picture implies Avalanche."""
    return HEIST if heist and asked == CAMPAIGN else asked


def _begin_campaign(config: RunConfig) -> Campaign:
    level = pick(config.levels.entries, config.number)
    rules = rules_for(level, config.difficulty)
    balls, lives = config.balls or rules.balls_served, config.lives or rules.lives
    rules = replace(rules, balls_served=balls, lives=lives)
    return Campaign.begin(level, config.number, config.difficulty, config.seed, rules)


def _begin_match(rules: Rules, match_rules: MatchRules, config: RunConfig) -> Match:
    arena = pick(config.levels.entries, config.number)
    rules = replace(rules, balls_served=config.balls or rules.balls_served)
    match_rules = replace(match_rules, points_to_win=config.lives or match_rules.points_to_win)
    return Match.begin(arena, config.number, rules, match_rules, config.difficulty, config.seed)


def _begin_jam(config: RunConfig) -> JewelJam:
    _no_level(config.levels, config.number)
    if config.balls or config.lives:
        raise UserError("Jewel Jam has no balls or lives; leave out --balls and --lives")
    return JewelJam.begin(config.difficulty, config.seed)


def _begin_heist(config: RunConfig) -> Heist:
    _no_level(config.levels, config.number)
    if config.balls:
        raise UserError("a heist's balls come from its perks; leave out --balls")
    return Heist.begin(config.heist or HeistOptions(), config.difficulty, config.seed, config.lives)


def _first_with_bricks(levels: LevelSet, number: int | None) -> int:
    return levels.starting_at(number)[1]


def _any_arena(levels: LevelSet, number: int | None) -> int:
    pick(levels.entries, number or 1)
    return number or 1


def _no_level(levels: LevelSet, number: int | None) -> int:
    if levels.entries or (number or 1) != 1:
        raise UserError(f"{title_of(levels.mode)} has no levels; leave out LEVEL and --level")
    return 1


# fmt: off
MODES: dict[str, Mode] = {
    CAMPAIGN: Mode(Campaign, _begin_campaign, _first_with_bricks, "Level",
        "Sixty levels in six worlds, each with its boss."),
    HEIST: Mode(Heist, _begin_heist, _no_level, "Room",
        "Twelve rooms, and jewels that fuse into crowns."),
    AVALANCHE: Mode(Campaign, _begin_campaign, _first_with_bricks, "Level",
        "Any picture, eaten by hundreds of balls."),
    DUEL: Mode(Match, partial(_begin_match, *DUEL_RULES), _any_arena, "Arena",
        "A paddle at each end, and the first to seven wins. Play the computer or a friend."),
    SQUASH: Mode(Match, partial(_begin_match, *SQUASH_RULES), _any_arena, "Arena",
        "Two paddles share one end and return the ball in turn. Play the computer or a friend."),
    JEWEL_JAM: Mode(JewelJam, _begin_jam, _no_level, "Sets",
        "Turn the rows to line up sets of three jewels, before the cart rolls away with the rest."),
}
# fmt: on
