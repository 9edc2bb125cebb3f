"""Steps Jewel Jam in real time, and animates the moves that its rules make instantly."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.screens.runner import RealtimeRunner
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.jam.jam import COLUMNS, ROWS, Move, easiest_set, nearest_miss
from glbreakout.sim.rules import TICK

GLIDE, CART_GLIDE = 0.84, 0.955  # the share of the way that is left after a tick
FALL_DELAY = 0.14  # seconds for which the gap shows
GRAVITY = 90.0  # rows per second squared
LONG_AGO = -60.0
HINT_AFTER = 8.0  # seconds without a set
EXPLAIN_SECONDS = 4.0


class Scoring(NamedTuple):
    """The last press that found a set."""

    at: float
    points: int
    taken: list[tuple[int, int]]  # each jewel's row and variety
    falls: list[int]  # by row: from how far above its middle jewel came


class JamRunner(RealtimeRunner[JewelJam]):
    def __init__(self, run: JewelJam) -> None:
        super().__init__(run)
        self.slides = np.zeros(ROWS)  # columns to the right of where each row belongs
        self.cursor = float(run.world.row)
        self.cart = run.world.cart
        self.scoring = Scoring(LONG_AGO, 0, [], [0] * ROWS)
        self.missed_at = LONG_AGO
        self.missed_top: int | None = None  # the three that are explained, until a row turns
        self.hint: list[tuple[int, int]] = []  # each jewel's row and variety
        self.hint_at = run.world.tick * TICK + HINT_AFTER

    @property
    def width(self) -> float:
        return COLUMNS

    @property
    def time(self) -> float:
        """Game seconds."""
        return (self.run.world.tick - 1 + self.blend) * TICK

    @property
    def hint_strength(self) -> float:
        """It fades in, and gives way to an explanation."""
        return min(max(2 * (self.time - self.hint_at), 0), 1) * (self.missed_top is None)

    def height_of(self, row: int) -> float:
        """In rows: how far this row's middle jewel has still to fall."""
        falling = max(self.time - self.scoring.at - FALL_DELAY, 0)
        return max(self.scoring.falls[row] - GRAVITY * falling * falling / 2, 0)

    def _step(self, commands: Sequence[Move]) -> list[Event]:
        jam, events = self.run.world, self.run.step(commands)
        now = (jam.tick - 1) * TICK
        for event in events:
            match event.type:
                case EventType.ROW_TURNED:
                    self.slides[jam.row] -= event.value
                    self.missed_top = None
                case EventType.NO_SET:
                    self.missed_at, self.missed_top = now, nearest_miss(jam)
                case EventType.JEWEL_SET:
                    points = event.value * self.run.scale
                    self.scoring = Scoring(now, points, jam.taken, _falls(jam.taken))
                    self.hint, self.hint_at = [], now + HINT_AFTER
        if now - self.missed_at > EXPLAIN_SECONDS:
            self.missed_top = None
        if not self.hint and now >= self.hint_at:
            self.hint = easiest_set(jam)
        self.slides *= GLIDE
        self.cursor = jam.row + (self.cursor - jam.row) * GLIDE**2
        self.cart = jam.cart + (self.cart - jam.cart) * CART_GLIDE
        return events


def _falls(taken: list[tuple[int, int]]) -> list[int]:
    gone = {row for row, _ in taken}
    came_from = [*range(-len(gone), 0), *(row for row in range(ROWS) if row not in gone)]
    return [row - source for row, source in enumerate(came_from)]
