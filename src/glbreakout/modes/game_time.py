"""Turns real seconds into whole ticks, so that play is the same at any frame rate."""

from collections.abc import Callable

from glbreakout.sim.rules import TICK

LONGEST_FRAME = 0.1  # seconds. After a longer stall game time falls behind instead of jumping


class GameTime:
    def __init__(self) -> None:
        self._owed = 0.0  # game seconds, less than a tick between frames

    def advance(self, seconds: float, pace: float, tick: Callable[[], None]) -> int:
        """Call `tick` for each tick that `seconds` of real time hold at this pace; count them."""
        self._owed += min(seconds, LONGEST_FRAME) * pace
        count = int(self._owed / TICK + 1e-6)  # or rounding turns 2, 2, 2 ticks into 1, 3, 2
        self._owed = max(self._owed - count * TICK, 0.0)
        for _ in range(count):
            tick()
        return count

    @property
    def blend(self) -> float:
        """How far to draw from the tick before last towards the last, 0 to 1."""
        return self._owed / TICK
