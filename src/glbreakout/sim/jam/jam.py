"""Jewel Jam's rules: rows of jewels that turn, a column that scores, and a cart that leaves."""

from dataclasses import dataclass, field
from itertools import product

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks.jewel_sets import VARIETIES, completing, distinct_traits, is_set
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.rng import Rng
from glbreakout.sim.rules import TICK
from glbreakout.sim.world import Outcome

ROWS, COLUMNS, MIDDLE = 10, 5, 2
SET_POINTS = 10
BONUSES = (0, 0, 50, 100)  # by the sets in one press. Ten rows hold three at most

# The cart's place runs from 0 at the buffers to 1 when it has gone.
CART_START, CART_WARNING = 0.2, 0.78
PULL, PUSH = 0.14, 0.09  # for a set and for none. A blind press finds 0.3 sets, so mashing loses
CROSSING_SECONDS = {"easy": 110.0, "normal": 75.0, "hard": 48.0}  # at its first speed
DOUBLING_SECONDS = 90.0  # it gains its first speed again in each of these


@dataclass(frozen=True)
class Move:
    """All that a player or a bot can do in one tick, in this order."""

    row: int | None = None  # pick it
    turn: int = 0  # places to the right
    score: bool = False


@dataclass(eq=False)
class Jam:
    """Its events are placed by column and row."""

    rng: Rng
    rows: list[list[int]]  # varieties, from the top left
    crossing_seconds: float
    last_tick: int | None = None  # of a timed round
    row: int = ROWS // 2 - 1  # the one picked
    cart: float = CART_START
    score: int = 0
    sets: int = 0
    tick: int = 0
    outcome: Outcome = Outcome.PLAYING
    taken: list[tuple[int, int]] = field(init=False, default_factory=list)  # this tick: row, jewel

    @property
    def column(self) -> list[int]:
        return [row[MIDDLE] for row in self.rows]


def new_jam(seed: list[int], difficulty: str, last_tick: int | None = None) -> Jam:
    rng = Rng.seeded(seed)
    rows = rng.integers(VARIETIES, size=ROWS * COLUMNS).reshape(ROWS, COLUMNS).tolist()
    jam = Jam(rng, rows, CROSSING_SECONDS[difficulty], last_tick)
    _keep_possible(jam)
    return jam


def step(jam: Jam, move: Move) -> list[Event]:
    if jam.outcome != Outcome.PLAYING:
        return []
    jam.tick += 1
    jam.taken, events, cart_was = [], [], jam.cart
    if move.row is not None and move.row != jam.row:
        jam.row = move.row
        events.append(Event(EventType.ROW_PICKED, point(MIDDLE + 0.5, jam.row)))
    if move.turn:
        jam.rows[jam.row] = np.roll(jam.rows[jam.row], move.turn).tolist()
        place = point(MIDDLE + 0.5 + move.turn, jam.row)
        events.append(Event(EventType.ROW_TURNED, place, move.turn))
    if move.score:
        events += _score(jam)

    jam.cart += TICK / jam.crossing_seconds * (1 + jam.tick * TICK / DOUBLING_SECONDS)
    if jam.cart >= 1:
        jam.outcome = Outcome.LOST
    elif jam.tick == jam.last_tick:
        jam.outcome = Outcome.CLEARED
    elif cart_was < CART_WARNING <= jam.cart:
        events.append(Event(EventType.CART_LEAVING, point(COLUMNS, ROWS)))
    return events


def sets_in(column: list[int]) -> list[int]:
    """The top row of each. They are taken from the top, and no jewel counts twice."""
    tops: list[int] = []
    for top in range(len(column) - 2):
        if (not tops or top >= tops[-1] + 3) and is_set(*column[top : top + 3]):
            tops.append(top)
    return tops


def ways(rows: list[list[int]], top: int) -> list[tuple[int, ...]]:
    """Each choice of a column in this row and the two below that would make a set."""
    first, second, third = rows[top : top + 3]
    choices = product(range(COLUMNS), repeat=3)
    return [(a, b, c) for a, b, c in choices if is_set(first[a], second[b], third[c])]


def easiest_set(jam: Jam) -> list[tuple[int, int]]:
    """The row and variety of each jewel of the set that takes the fewest turns."""
    _, top, way = min(
        (sum(abs(MIDDLE - column) for column in way), top, way)
        for top in range(ROWS - 2)
        for way in ways(jam.rows, top)
    )
    return [(row, jam.rows[row][column]) for row, column in enumerate(way, top)]


def nearest_miss(jam: Jam) -> int:
    """The top row of the three that hold the picked row and come closest to being a set."""
    tops = range(max(jam.row - 2, 0), min(jam.row, ROWS - 3) + 1)
    return min(reversed(tops), key=lambda top: distinct_traits(*jam.column[top : top + 3]).count(2))


def _score(jam: Jam) -> list[Event]:
    column = jam.column
    tops = sets_in(column)
    if not tops:
        jam.cart += PUSH
        return [Event(EventType.NO_SET, point(MIDDLE + 0.5, jam.row))]
    gone = [top + down for top in tops for down in range(3)]
    jam.taken = [(row, column[row]) for row in gone]
    fresh = jam.rng.integers(VARIETIES, size=len(gone)).tolist()
    kept = [jewel for row, jewel in enumerate(column) if row not in gone]
    for row, jewel in zip(jam.rows, fresh + kept, strict=True):
        row[MIDDLE] = jewel
    _keep_possible(jam)

    points = SET_POINTS * len(tops) + BONUSES[len(tops)]
    jam.score += points
    jam.sets += len(tops)
    jam.cart = max(jam.cart - PULL * len(tops), 0.0)
    place = point(MIDDLE + 0.5, tops[0] + 1)
    combo = [Event(EventType.COMBO, place, len(tops))] if len(tops) > 1 else []
    return [Event(EventType.JEWEL_SET, place, points), *combo]


def _keep_possible(jam: Jam) -> None:
    """If need be, the newest jewel becomes one that completes a set."""
    if not any(ways(jam.rows, top) for top in range(ROWS - 2)):
        jam.rows[0][MIDDLE] = completing(jam.rows[1][0], jam.rows[2][0])
