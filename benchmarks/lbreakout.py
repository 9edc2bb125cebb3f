"""Do other people's levels end? The bot, with spare lives, plays a sample of LBreakout2's.

    python benchmarks/lbreakout.py           200 levels, always the same ones
    python benchmarks/lbreakout.py --seed 1  another 200

It needs Debian's lbreakout2-data, or --folder. Times are game time, so they are the same on any
machine. It lists the levels that do not end, and exits with 1 if there are too many.
"""

import argparse
import os
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import repeat
from pathlib import Path
from statistics import median

from tqdm import tqdm

from glbreakout.core.errors import UserError, printable
from glbreakout.level.model import Level
from glbreakout.level.sources import read_levels
from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import is_playable
from glbreakout.sim.rules import DIFFICULTIES, TICK
from glbreakout.sim.world import Outcome

FOLDER = Path("/usr/share/games/lbreakout2/levels")
RULES = replace(DIFFICULTIES["normal"], lives=999, most_lives=999)
SAMPLE = 200
GIVE_UP_SECONDS = 15 * 60
LEAST_SHARE_ENDED = 0.99


@dataclass(frozen=True)
class Play:
    ended: bool
    seconds: float
    bricks_left: int
    lives_lost: int


def play(level: Level, seed: int) -> Play:
    run = Campaign.begin(level, seed=seed, rules=RULES)
    for _ in autoplay(run, GIVE_UP_SECONDS):
        pass
    world = run.world
    ended = run.outcome == Outcome.CLEARED
    return Play(ended, world.tick * TICK, world.bricks_left, world.ruleset.lives_lost)


def playable_levels(folder: Path) -> dict[str, Level]:
    """By set and number. Those with nothing to clear would end at once, and flatter the result."""
    levels, starts = {}, {}
    for entry in read_levels(folder):
        number = entry.index - starts.setdefault(entry.file, entry.index) + 1
        if entry.level and is_playable(entry.level):
            levels[printable(f"{entry.file.name} {number}")] = entry.level
    return levels


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where the sets are")
    parser.add_argument("--seed", type=int, default=0, help="chooses the sample and the play")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    arguments = parser.parse_args()
    if arguments.jobs < 1 or arguments.seed < 0:
        parser.error("--jobs must be at least 1, and --seed at least 0")
    try:
        levels = playable_levels(arguments.folder)
    except UserError as error:
        parser.error(str(error))
    if not levels:
        parser.error("there is no level to play in that folder")

    names = random.Random(arguments.seed).sample(sorted(levels), min(SAMPLE, len(levels)))
    plays = {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        played = pool.map(play, map(levels.get, names), repeat(arguments.seed))
        for name, one in zip(tqdm(names, unit="level", disable=None), played, strict=True):
            plays[name] = one
            if not one.ended:
                tqdm.write(
                    f"{name} does not end: {one.bricks_left} bricks left after"
                    f" {one.seconds:.0f} s, {one.lives_lost} lives lost"
                )

    ended = sum(one.ended for one in plays.values())
    longest = sorted(plays, key=lambda name: -plays[name].seconds)[:5]
    print(f"{ended} of {len(plays)} levels ended within {GIVE_UP_SECONDS} s")
    print(f"median: {median(one.seconds for one in plays.values()):.0f} s")
    print("longest:", ", ".join(f"{name} ({plays[name].seconds:.0f} s)" for name in longest))
    if ended < LEAST_SHARE_ENDED * len(plays):
        print(f"MISSED: fewer than {LEAST_SHARE_ENDED:.0%} ended", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
