"""Is the campaign well paced for an ordinary player, and does skill matter? Both bots play it.

    python -m benchmarks.campaign             all sixty levels
    python -m benchmarks.campaign 2- empress  those whose file name holds one of these

Levels are played on Normal with nine lives, and the first boss with its difficulty's own lives too.
Times are game time, so they are the same on any machine. It exits with 1 if a goal is missed.
"""

import argparse
import os
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from statistics import mean, median

import numpy as np

from benchmarks.goals import report
from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.campaign import par_seconds
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import RunConfig
from glbreakout.modes.run import CASUAL, EXPERT, SKILLS
from glbreakout.sim.enemies.kinds import ENEMIES
from glbreakout.sim.rules import TICK
from glbreakout.sim.world import Outcome

LIVES, GIVE_UP_SECONDS = 9, 600
SEEDS_OF_ONE_LEVEL = 20  # for the goals that concern the first level or the first boss alone


@dataclass(frozen=True)
class Play:
    number: int
    skill: str
    cleared: bool
    seconds: float
    last_quarter: float  # the share of its time that was spent on the last quarter of the bricks
    lives_lost: int
    score: int


@cache
def campaign():
    return LevelSet.open(None)


def level_at(number):
    return campaign().entries[number - 1].level


def has_boss(number):
    return any(ENEMIES[enemy].boss for enemy in level_at(number).enemies)


def play(number, seed, skill, difficulty="normal", lives=LIVES, seconds=GIVE_UP_SECONDS):
    run = RunConfig(campaign(), number, difficulty, seed, lives=lives).begin()
    world, early = run.world, 0
    for _ in autoplay(run, seconds, skill):
        early += 3 * world.bricks_left > world.bricks_broken
    return Play(
        number,
        skill,
        run.outcome == Outcome.CLEARED,
        world.tick * TICK,
        1 - early / world.tick,
        run.ruleset.lives_lost,
        run.score,
    )


def play_all(pool, jobs):
    return list(pool.map(play, *zip(*jobs, strict=True)))


def print_level(number, plays):
    level = level_at(number)
    line = f"{number:>2}  {level.name:<20}{level.breakable:>6}{par_seconds(level):>5}"
    for skill in SKILLS:
        own = [one for one in plays if one.skill == skill]
        line += (
            f"{median(one.seconds for one in own):>10.0f}"
            f"{mean(one.lives_lost for one in own):>6.1f}"
            f"{median(one.score for one in own) / 1000:>7.0f}k"
            f"{sum(one.cleared for one in own):>3}/{len(own)}"
        )
    print(line, flush=True)


def pacing_goals(plays):
    """Each is a title, a figure, and the least and the most that it may be."""
    casual, expert = (
        [one for one in plays if one.skill == skill and not has_boss(one.number)]
        for skill in (CASUAL, EXPERT)
    )
    if not casual:
        return
    cleared = [one for one in casual if one.cleared]
    middle, slow = np.percentile([one.seconds for one in cleared], [50, 90])
    yield "casual: a level's median, s", middle, 0, 80
    yield "casual: its 90th percentile, s", slow, 0, 130
    ending = 100 * mean(one.last_quarter for one in cleared)
    yield "casual: % of time on the last quarter", ending, 0, 30
    yield "casual: % cleared, bosses aside", 100 * len(cleared) / len(casual), 95, 100
    yield "expert: times as fast", middle / median(one.seconds for one in expert), 1.5, np.inf
    scores = median(one.score for one in expert) / median(one.score for one in casual)
    yield "expert: times the score", scores, 2, np.inf


def single_level_goals(pool, numbers):
    seeds = range(SEEDS_OF_ONE_LEVEL)
    if 1 in numbers:
        plays = play_all(pool, [(1, seed, CASUAL) for seed in seeds])
        yield "casual: level 1's median, s", median(one.seconds for one in plays), 0, 45
    boss = next(filter(has_boss, range(1, len(campaign().entries) + 1)))
    for difficulty, least, most in [("easy", 80, 100), ("normal", 35, 65)] * (boss in numbers):
        jobs = [(boss, seed, CASUAL, difficulty, None) for seed in range(2 * SEEDS_OF_ONE_LEVEL)]
        won = 100 * mean(one.cleared for one in play_all(pool, jobs))
        yield f"casual: % wins, first boss, {difficulty}", won, least, most


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=[""], help="parts of level file names")
    parser.add_argument("--seeds", type=int, default=5, help="for each level and skill")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    options = parser.parse_args()
    if min(options.jobs, options.seeds) < 1:
        parser.error("--jobs and --seeds must be at least 1")
    numbers = [
        entry.index
        for entry in campaign().entries
        if any(name in entry.file.stem for name in options.names)
    ]
    if not numbers:
        parser.error("no level's file name holds any of those")

    print(f"{'level':<24}bricks  par", *(f"{skill}: s  lost   score  won" for skill in SKILLS))
    jobs = [(n, seed, skill) for n in numbers for skill in SKILLS for seed in range(options.seeds)]
    by_level = defaultdict(list)
    with ProcessPoolExecutor(options.jobs) as pool:
        for one in pool.map(play, *zip(*jobs, strict=True)):
            by_level[one.number].append(one)
            if len(by_level[one.number]) == len(SKILLS) * options.seeds:
                print_level(one.number, by_level[one.number])
        plays = [one for own in by_level.values() for one in own]
        goals = [*pacing_goals(plays), *single_level_goals(pool, numbers)]

    experts = [one for one in plays if one.skill == EXPERT]
    goals.append(("expert: % cleared", 100 * mean(one.cleared for one in experts), 95, 100))
    if fights := [one.seconds for one in experts if has_boss(one.number) and one.cleared]:
        goals.append(("expert: the shortest boss fight, s", min(fights), 45, np.inf))
    return report(goals)


if __name__ == "__main__":
    sys.exit(main())
