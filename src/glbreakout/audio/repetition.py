"""Keeps a sound that comes again and again from wearying the ear."""

import math
from dataclasses import dataclass

RECOVERY_SECONDS = 2.0  # for the memory of a play to fall to 1/e
SOFTENING = 0.16  # for each play remembered


@dataclass
class Repetition:
    """The plays of one sound. The more there were lately, the softer the next."""

    plays: int = 0
    last: float = -math.inf  # in real seconds
    _remembered: float = 0.0  # as of the last

    def level(self, now: float) -> float:
        """0 to 1."""
        return 1 / (1 + SOFTENING * self._lately(now))

    def note(self, now: float) -> None:
        self.plays, self._remembered, self.last = self.plays + 1, self._lately(now) + 1, now

    def _lately(self, now: float) -> float:
        return self._remembered * math.exp(min(self.last - now, 0) / RECOVERY_SECONDS)
