"""Each of the computer's strengths against the one below, in Duel and Squash.

    python -m benchmarks.duel [--matches N]

Matches go round the arenas and change ends. The status is 1 if a strength wins under 70% of them.
"""

import argparse
import sys
from dataclasses import dataclass
from itertools import pairwise

from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import DUEL, SQUASH, RunConfig
from glbreakout.sim.ai.opponent import STRENGTHS, OpponentAI
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import Outcome

LEAST_SHARE = 0.7
LONGEST_RALLY = ticks(300)


@dataclass(frozen=True)
class Played:
    stronger_won: bool
    seconds: float
    longest_rally_seconds: float


def play(arenas: LevelSet, weaker: str, stronger: str, seed: int) -> Played:
    swapped = seed // len(arenas.entries) % 2 == 1
    first, second = (weaker, stronger) if swapped else (stronger, weaker)
    match = RunConfig(arenas, seed % len(arenas.entries) + 1, second, seed).begin()
    player, world, longest = OpponentAI.of(first, 0, seed), match.world, 0
    while match.outcome == Outcome.PLAYING:
        match.step([player.command(world)])
        longest = max(longest, world.tick - max(world.ruleset.score.scored_at, 0))
        if longest > LONGEST_RALLY:
            raise RuntimeError(f"a rally of {arenas.mode} with seed {seed} does not end")
    return Played((match.outcome == Outcome.CLEARED) != swapped, world.tick * TICK, longest * TICK)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=30, help="for each pairing (default: 30)")
    count, shares = parser.parse_args().matches, []
    print("| game | pairing | the stronger wins | mean match, s | longest rally, s |")
    print("|---|---|---|---|---|")
    for mode in (DUEL, SQUASH):
        arenas = LevelSet.open(None, mode)
        for weaker, stronger in pairwise(STRENGTHS):
            matches = [play(arenas, weaker, stronger, seed) for seed in range(count)]
            wins = sum(match.stronger_won for match in matches)
            seconds = sum(match.seconds for match in matches) / count
            longest = max(match.longest_rally_seconds for match in matches)
            shares.append(wins / count)
            figures = f"{wins} of {count} | {seconds:.0f} | {longest:.0f}"
            print(f"| {arenas.title} | {stronger} v {weaker} | {figures} |", flush=True)
    return int(min(shares) < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main())
