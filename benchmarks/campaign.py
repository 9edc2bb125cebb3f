"""Can the campaign be cleared, and without tedium? The bot plays every level on five seeds.

    python benchmarks/campaign.py             all sixty levels
    python benchmarks/campaign.py 2- empress  those whose file name holds one of these

Times are game time, so they are the same on any machine. It exits with 1 if a target is missed.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from statistics import median

from glbreakout.level.model import Level
from glbreakout.level.sources import pick, read_levels
from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.campaign import Campaign, par_seconds
from glbreakout.sim.rules import DIFFICULTIES, TICK
from glbreakout.sim.world import Outcome

SEEDS = range(5)
RULES = replace(DIFFICULTIES["normal"], lives=99, most_lives=99)
GIVE_UP_SECONDS = 600

LONGEST_MEDIAN = 150  # seconds
FIRST_LEVEL_MEDIAN = 60
MOST_BEAM_SHARE = 0.10  # of all the bricks broken


@dataclass(frozen=True)
class Play:
    cleared: bool  # to the last brick or the boss, not by the gate
    seconds: float
    lives_lost: int
    bricks: int
    beam_bricks: int


def play(level: Level, number: int, seed: int, seconds: float = GIVE_UP_SECONDS) -> Play:
    run = Campaign.begin(level, number, seed=seed, rules=RULES)
    world, bricks = run.world, 0
    for _ in autoplay(run, seconds):
        if world.ends_at is None or not level.enemies:  # those that fall with a boss don't count
            bricks = world.bricks_broken
    cleared = run.outcome == Outcome.CLEARED and not world.ruleset.gate.was_used
    return Play(
        cleared,
        world.tick * TICK,
        world.ruleset.lives_lost,
        bricks,
        world.ruleset.beam.bricks_broken,
    )


def play_seeds(level: Level, number: int) -> list[Play]:
    return [play(level, number, seed) for seed in SEEDS]


def median_seconds(plays: Sequence[Play]) -> float:
    return median(one.seconds for one in plays)


def beam_share(plays: Sequence[Play]) -> float:
    return sum(one.beam_bricks for one in plays) / max(sum(one.bricks for one in plays), 1)


def misses(results: dict[int, list[Play]]) -> list[str]:
    """The targets that these plays miss. The keys are the levels' numbers."""
    found = []
    for number, plays in results.items():
        if failures := sum(not one.cleared for one in plays):
            found.append(f"level {number}: not cleared on {failures} of {len(plays)} seeds")
        seconds = median_seconds(plays)
        if seconds > LONGEST_MEDIAN or (number == 1 and seconds >= FIRST_LEVEL_MEDIAN):
            found.append(f"level {number}: a median of {seconds:.0f} s is too long")
    share = beam_share([one for plays in results.values() for one in plays])
    if share >= MOST_BEAM_SHARE:
        found.append(f"finishing shots broke {share:.1%} of the bricks")
    return found


HEADING = "    level                 bricks   par  median  longest  lives lost   beam"


def row(label: str, bricks: int, par: int, plays: Sequence[Play]) -> str:
    longest = max(one.seconds for one in plays)
    lives_lost = sum(one.lives_lost for one in plays) / len(plays)
    return (
        f"{label:<26}{bricks:>6}{par:>6}{median_seconds(plays):>8.0f}{longest:>9.0f}"
        f"{lives_lost:>12.1f}{beam_share(plays):>7.1%}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=[""], help="parts of level file names")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    arguments = parser.parse_args()
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")

    entries = read_levels(None)
    levels = {
        entry.index: pick(entries, entry.index)
        for entry in entries
        if any(name in entry.file.stem for name in arguments.names)
    }
    if not levels:
        parser.error("no level's file name holds any of those")

    print(HEADING)
    results = {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        played = pool.map(play_seeds, levels.values(), levels)
        for (number, level), plays in zip(levels.items(), played, strict=True):
            results[number] = plays
            label = f"{number:>2}  {level.name}"
            print(row(label, level.breakable, par_seconds(level), plays), flush=True)

    everything = [one for plays in results.values() for one in plays]
    print(
        f"\n{sum(one.cleared for one in everything)} of {len(everything)} plays cleared;"
        f" finishing shots broke {beam_share(everything):.1%} of the bricks"
    )
    missed = misses(results)
    for miss in missed:
        print(f"MISSED: {miss}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
