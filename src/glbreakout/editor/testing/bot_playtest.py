"""The bot's playtest: several runs, spread over frames, for clear times and a heat map."""

import statistics
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from glbreakout.level.model import Level
from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.campaign import Campaign, rules_for
from glbreakout.sim.bricks.grid import UndoLog
from glbreakout.sim.bricks.kinds import BREAKABLE, Kind
from glbreakout.sim.rules import TICK
from glbreakout.sim.world import Outcome

RUNS = 5
TIME_LIMIT = 600.0  # game seconds for each run
SPARE_LIVES = 999
SLICE_SECONDS = (0.008, 0.03)  # half of a frame, within these limits


class BotPlaytest:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.runs = 0  # that are over
        self.clearing_seconds: list[float] = []  # of those that cleared it
        self.progress = 0.0  # 0 to 1
        # (rows, columns): the share of a run for which each brick stands, on average.
        self.heat: NDArray[np.float32] | None = None
        self.group_heat: NDArray[np.float32] | None = None  # the same, for each group's cells
        self._ticks = self._play()

    @property
    def is_over(self) -> bool:
        return self.runs == RUNS

    @property
    def typical_seconds(self) -> float | None:
        """The median, in which a run that gave up counts as the longest."""
        given_up = [np.inf] * (self.runs - len(self.clearing_seconds))
        median = statistics.median_low(self.clearing_seconds + given_up or [np.inf])
        return median if median < np.inf else None

    def advance(self, frame_seconds: float) -> None:
        least, most = SLICE_SECONDS
        deadline = time.perf_counter() + min(max(frame_seconds / 2, least), most)
        for _ in self._ticks:
            if time.perf_counter() > deadline:
                return

    def _play(self) -> Iterator[None]:
        level = self.level
        breakable = BREAKABLE[level.cells["kind"]]
        total = np.zeros(breakable.shape, np.float32)
        moving_total = np.zeros(sum(group.cells.size for group in level.groups), np.float32)
        rules = replace(rules_for(level, "normal"), lives=SPARE_LIVES, most_lives=SPARE_LIVES)
        for seed in range(RUNS):
            yield
            run = Campaign.begin(level, seed=seed, rules=rules)
            world, grid = run.world, run.world.grid
            # Where the level's bricks lie in the grid, which may have empty cells round them.
            placed = BREAKABLE[grid.cells["kind"][: grid.still]].nonzero()[0]
            fell_at = np.full(len(grid.cells), np.inf, np.float32)  # ticks
            grid.undo_log = writes = UndoLog()
            for _ in autoplay(run, TIME_LIMIT):
                for cells, _before in writes:
                    fallen = cells[grid.cells["kind"][cells] == Kind.EMPTY.value]
                    # A brick that grows in a cleared cell is not the one that was drawn.
                    fell_at[fallen] = np.minimum(fell_at[fallen], world.tick)
                writes.clear()
                broken = world.bricks_broken / max(world.bricks_broken + world.bricks_left, 1)
                self.progress = (seed + max(broken, world.tick * TICK / TIME_LIMIT)) / RUNS
                yield
            if run.outcome == Outcome.CLEARED:
                self.clearing_seconds.append(world.tick * TICK)
            total[breakable] += np.minimum(fell_at.take(placed) / world.tick, 1)
            stood = np.minimum(fell_at[grid.still :] / world.tick, 1)
            moving_total += stood * BREAKABLE[grid.moving_originals["kind"]]
            self.runs += 1
            most = max(total.max(), moving_total.max(initial=0)) or 1
            self.heat = np.divide(total, most, dtype=np.float32)
            self.group_heat = np.divide(moving_total, most, dtype=np.float32)
