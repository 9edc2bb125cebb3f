"""Random numbers that are the same on every system and with every version of numpy.

numpy keeps its bit generators' raw output stable, but not `uniform`, `integers` or `normal`, so
those are derived here with exact arithmetic.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self, overload

import numpy as np
from numpy.random import PCG64

from glbreakout.sim.arrays import Floats, Ints

Seed = int | Sequence[int]


@dataclass(eq=False)
class Rng:
    bits: PCG64

    @classmethod
    def seeded(cls, seed: Seed, stream: int = 0) -> Self:
        return cls(PCG64(np.random.SeedSequence(seed, spawn_key=(stream,))))

    @overload
    def uniform(self, low: float = 0.0, high: float = 1.0) -> float: ...
    @overload
    def uniform(self, low: float = 0.0, high: float = 1.0, *, size: int) -> Floats: ...
    def uniform(
        self, low: float = 0.0, high: float = 1.0, *, size: int | None = None
    ) -> Floats | float:
        return low + (high - low) * ((self.bits.random_raw(size) >> 11) * 2.0**-53)

    def integers(self, count: int, size: int) -> Ints:
        """Each from 0 to `count` - 1."""
        return self.uniform(0, count, size=size).astype(np.int64)

    def index(self, count: int) -> int:
        return int(self.uniform(0, count))

    def normal(self) -> float:
        """Close to a standard normal: twelve uniform numbers, summed, have a variance of 1."""
        return int((self.bits.random_raw(12) >> 32).sum()) * 2.0**-32 - 6


@dataclass(eq=False)
class Streams:
    """A stream for each purpose, so that drawing more for one leaves the others as they were."""

    drops: Rng
    bounces: Rng  # serves too
    enemies: Rng
    bricks: Rng  # which jewel, and what grows

    @classmethod
    def seeded(cls, seed: Seed) -> Self:
        return cls(*(Rng.seeded(seed, stream) for stream in range(len(fields(cls)))))
