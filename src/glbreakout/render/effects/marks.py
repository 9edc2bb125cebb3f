"""Short-lived records of an event's time and place."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glbreakout.sim.rules import TICK


class Mark(NamedTuple):
    born: float
    x: float
    y: float
    strength: float = 0.0
    text: str = ""


class Ring:
    """The latest records of something, oldest overwritten first. Column 0 is the birth time."""

    def __init__(self, capacity: int, columns: int) -> None:
        self._rows = np.full((capacity, columns), -np.inf, np.float32)
        self._next = 0
        self._newest = -math.inf

    def claim(self, count: int, born: float) -> NDArray[np.float32]:
        """Rows to fill in."""
        if self._next + count > len(self._rows):
            self._next = 0
        rows = self._rows[self._next : self._next + count]
        self._next += count
        rows[:, 0] = self._newest = born
        return rows

    def alive(self, now: float, seconds: float) -> NDArray[np.float32]:
        if self._newest <= now - seconds:
            return self._rows[:0]
        born = self._rows[:, 0]
        return self._rows.compress((born > now - seconds) & (born < now + TICK), axis=0)

    def forget_after(self, now: float) -> None:
        self._rows[self._rows[:, 0] > now, 0] = -np.inf


def recent(marks: deque[Mark], now: float, seconds: float) -> list[Mark]:
    """Newest first."""
    found: list[Mark] = []
    for mark in reversed(marks):
        if mark.born <= now - seconds:
            break
        if mark.born <= now + TICK:
            found.append(mark)
    return found
