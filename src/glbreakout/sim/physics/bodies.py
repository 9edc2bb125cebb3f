"""Everything but bricks that a ball can hit: the field's edges, paddles and enemies."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntFlag
from functools import cached_property

import numpy as np

from glbreakout.sim.arrays import Floats, Ints


class Layer(IntFlag):
    """What a thing is, to a ball that passes through some things."""

    BRICK = 1
    WALL_BRICK = 2
    EDGE = 4
    ENEMY = 8
    FIRST_PADDLE = 16  # each further player's is the next bit


# A box about (x, y), swollen by its rounding: x, y, half width, half height, rounding, layer.
# With no height it is a capsule, and with no width either, a disc.
Box = tuple[float, float, float, float, float, int]


@dataclass(eq=False)
class Bodies:
    boxes: Sequence[Box]
    open_space: tuple[float, float, float, float]  # left, top, right, bottom: nothing is in here

    @cached_property
    def columns(self) -> Floats:
        """(6, m): the boxes side by side."""
        return np.array(self.boxes, dtype=np.float64).T

    @cached_property
    def _bounds(self) -> tuple[Floats, Floats]:
        """Each body's centre and half size, (2, m, 1)."""
        box = self.columns[:, :, None]
        return box[:2], box[2:4] + box[4]

    def near(self, position: Floats, reach: float) -> tuple[Ints, Ints]:
        """Pairs of a point of (2, n) and a body whose bounds are within `reach` of it."""
        centre, extent = self._bounds
        close = np.abs(position[:, None] - centre) <= extent + reach  # (2, m, n)
        body, point = (close[0] & close[1]).nonzero()
        return point, body
