"""Avalanche: a million bricks with ten thousand balls, and how long a usual picture lasts.

Run: python -m benchmarks.avalanche
"""

import resource
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.campaign import Campaign, rules_for
from glbreakout.modes.level_set import LevelSet
from glbreakout.sim.rules import TICK

BALLS, SECONDS, SEEDS = 10_000, 60, 9


def photo(folder, width, height):
    """Smooth colours with grain, which compress about as a photograph does."""
    rng = np.random.default_rng(0)
    smooth = Image.fromarray(rng.integers(0, 256, (12, 12, 3), np.uint8)).resize((width, height))
    grain = rng.integers(0, 12, (height, width, 1), np.uint8)
    path = Path(folder) / f"{width}x{height}.png"
    Image.fromarray(np.asarray(smooth).clip(max=243) + grain).save(path)
    return path


def million(folder):
    path = photo(folder, 1000, 1000)
    start = time.perf_counter()
    level, number = LevelSet.open(path, columns=1000).starting_at(None)
    rules = replace(rules_for(level, "normal"), balls_served=BALLS, split_limit=BALLS)
    run = Campaign.begin(level, number, rules=rules)
    loaded = time.perf_counter() - start

    start, full, at_full = time.perf_counter(), 0, 0.0
    for _ in autoplay(run, SECONDS):
        run.world.open_edges = []
        if run.world.balls.count_flying() == BALLS:
            full, at_full = full + 1, time.perf_counter() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    print(f"{level.bricks:,} bricks: loaded in {loaded:.2f} s; peak {megabytes:.0f} MB")
    print(
        f"{full * TICK:.0f} s of play with {BALLS:,} balls in flight (the floor shut, to keep them"
        f" all), {run.world.bricks_broken:,} broken: {full * TICK / at_full:.1f} times real time"
    )


def usual_pictures(folder):
    for width, height in ((1600, 1200), (1080, 1920), (1920, 800)):
        level, number = LevelSet.open(photo(folder, width, height)).starting_at(None)
        seconds, outcomes = [], set()
        for seed in range(SEEDS):
            run = Campaign.begin(level, number, seed=seed)
            seconds.append(sum(1 for _ in autoplay(run, 900)) * TICK)
            outcomes.add(run.outcome.value)
        print(
            f"{width}x{height} ({level.bricks:,} bricks), {SEEDS} seeds, {'/'.join(outcomes)}:"
            f" median {statistics.median(seconds):.0f} s, {min(seconds):.0f} to {max(seconds):.0f}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        million(scratch)
        usual_pictures(scratch)
