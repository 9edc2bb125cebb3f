"""Checks that a level can be cleared: it has something to break, and nothing walled in."""

import numpy as np

from glbreakout.core.plural import plural
from glbreakout.level.model import Level
from glbreakout.sim.arrays import Bools, Ints
from glbreakout.sim.bricks.kinds import BREAKABLE, Kind
from glbreakout.sim.enemies.kinds import ENEMIES


def warnings(level: Level) -> list[str]:
    found = []
    if not level.breakable and not any(ENEMIES[enemy_type].boss for enemy_type in level.enemies):
        found.append("nothing to clear; add a breakable brick or a boss")
    walled = walled_in(level)
    if count := np.count_nonzero(walled):
        row, column = divmod(int(walled.argmax()), level.columns)
        which = plural("{} brick is walled in,", "{} bricks are walled in, first", int(count))
        found.append(f"{which} at row {row + 1}, column {column + 1}; open a way from below")
    return found


def walled_in(level: Level) -> Bools:
    """(rows, columns): the breakable bricks that no path through cell sides joins to the paddle."""
    kinds = level.cells["kind"]
    breakable = BREAKABLE[kinds]
    # The grid spans the field, so the one way in is from the open row added beneath it.
    passable = np.ones((level.rows + 1, level.columns), bool)
    passable[:-1] = breakable | (kinds == Kind.EMPTY)
    regions = regions_of(passable)
    return breakable & (regions[:-1] != regions[-1, 0])


def regions_of(passable: Bools) -> Ints:
    """Connected-component labelling: passable cells that are joined get the same number.

    A flood fill takes a step for each cell of a maze's corridor, and there may be two million.
    This joins horizontal runs of cells instead, in a logarithmic number of rounds.
    """
    run_starts = _starts(passable)
    runs = np.cumsum(run_starts, dtype=np.int32).reshape(passable.shape)
    joins = _starts(passable[:-1] & passable[1:])
    count = int(runs[-1, -1]) + 1
    return _components(count, runs[:-1][joins], runs[1:][joins])[runs]


def _starts(mask: Bools) -> Bools:
    """The first cell of each unbroken run of a row."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    return starts


def _components(count: int, first: Ints, second: Ints) -> Ints:
    """A number for each of `count` nodes, shared by all that the (first, second) edges connect."""
    roots = np.arange(count, dtype=np.int32)
    if not len(first):
        return roots
    # Each node follows its lowest neighbour, to the end of the chain.
    np.minimum.at(roots, np.maximum(first, second), np.minimum(first, second))
    while not np.array_equal(further := roots[roots], roots):
        roots = further
    # The groups so made are the nodes of a smaller graph.
    numbers = np.cumsum(roots == np.arange(count), dtype=np.int32) - 1
    groups = numbers[roots]
    first, second = groups[first], groups[second]
    apart = first != second
    return _components(int(numbers[-1]) + 1, first[apart], second[apart])[groups]
