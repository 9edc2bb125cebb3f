"""A batch of hits on bricks, as it passes through the hooks on its way to do damage."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np

from glbreakout.sim.arrays import Bools, Floats, Ints, Records, SmallInts, Table

NO_BALL = -1
LETHAL = 255  # damage that no brick survives


class Cause(IntEnum):
    BALL = 0
    SHOT = 1
    BLAST = 2
    POWER_UP = 3


@dataclass(eq=False)
class Hits(Table):
    cell: Ints
    ball: Ints  # an index into the world's balls, or NO_BALL
    damage: Ints
    cause: SmallInts
    breaks_metal: Bools
    explodes: Bools  # the brick does, if it breaks

    def __len__(self) -> int:
        return len(self.cell)

    @classmethod
    def of(
        cls, cells: Ints, cause: Cause, damage: Ints | int = 1, ball: Ints | int = NO_BALL
    ) -> Self:
        count = len(cells)
        numbers = np.empty((2, count), np.int64)
        numbers[0], numbers[1] = ball, damage
        flags = np.zeros((2, count), np.bool_)
        return cls(cells, numbers[0], numbers[1], np.full(count, cause.value, np.int8), *flags)

    @classmethod
    def none(cls) -> Self:
        return cls.of(np.zeros(0, np.int64), Cause.BALL)

    @property
    def by_ball(self) -> Bools:
        return self.cause == Cause.BALL.value


class Broken(NamedTuple):
    """Bricks that have just broken. A hook may change what they are about to drop."""

    cells: Ints
    bricks: Records  # as they were
    where: Floats  # (2, n)
    ball: Ints  # that broke each, or NO_BALL
