"""Plays Jewel Jam at a person's pace: a look at the board, then one key at a time."""

from glbreakout.sim.jam.jam import MIDDLE, ROWS, Jam, Move, ways
from glbreakout.sim.rng import Rng
from glbreakout.sim.rules import ticks

LOOK = ticks(2.2)  # for each set that it plans
KEY = ticks(0.16)
AMBITIONS = (1, 1, 1, 2, 2, 3)  # sets to try for in one press
WAIT = Move()


class JamBot:
    def __init__(self, seed: int = 0, is_casual: bool = False) -> None:
        """A casual one looks twice as long, and for one set at a time."""
        self._look = 2 * LOOK if is_casual else LOOK
        self._ambitions = AMBITIONS[:1] if is_casual else AMBITIONS
        self._rng = Rng.seeded([seed, 3])
        self._plan: list[Move] = []
        self._acts_at = 0

    def command(self, jam: Jam) -> Move:
        if not self._plan:
            tops = self._choose_sets(jam)
            self._plan, self._acts_at = _keys_for(jam, tops), jam.tick + self._look * len(tops)
        if jam.tick < self._acts_at:
            return WAIT
        self._acts_at = jam.tick + KEY
        return self._plan.pop(0)

    def _choose_sets(self, jam: Jam) -> list[int]:
        """The top row of each, nearest the picked row first."""
        wanted = self._ambitions[self._rng.index(len(self._ambitions))]
        tops: list[int] = []
        for top in sorted(range(ROWS - 2), key=lambda top: abs(top - jam.row)):
            apart = all(abs(top - other) >= 3 for other in tops)
            if len(tops) < wanted and apart and ways(jam.rows, top):
                tops.append(top)
        return sorted(tops)


def _keys_for(jam: Jam, tops: list[int]) -> list[Move]:
    keys, at = [], jam.row
    for top in tops:
        easiest = min(ways(jam.rows, top), key=lambda way: sum(abs(MIDDLE - c) for c in way))
        for row, column in enumerate(easiest, top):
            while column != MIDDLE and at != row:
                at += 1 if row > at else -1
                keys.append(Move(row=at))
            keys += [Move(turn=1 if column < MIDDLE else -1)] * abs(MIDDLE - column)
    return [*keys, Move(score=True)]
