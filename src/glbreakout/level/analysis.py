"""Checks that a level can be cleared: something to break, nothing walled in, nothing astray."""

from collections import Counter

import numpy as np

from glbreakout.core.plural import plural
from glbreakout.level.model import Level
from glbreakout.level.swept_area import stray_groups
from glbreakout.sim.arrays import Bools, Ints
from glbreakout.sim.bricks.grid import lay_out
from glbreakout.sim.bricks.kinds import BREAKABLE, SOLID, Kind
from glbreakout.sim.enemies.kinds import ENEMIES
from glbreakout.sim.rules import Rules


def warnings(level: Level) -> list[str]:
    found = []
    if not level.breakable and not any(ENEMIES[enemy_type].boss for enemy_type in level.enemies):
        found.append("nothing to clear; add a breakable brick or a boss")
    walled = walled_in(level)
    if count := np.count_nonzero(walled):
        row, column = divmod(int(walled.argmax()), level.columns)
        which = plural("{} brick is walled in,", "{} bricks are walled in, first", int(count))
        found.append(f"{which} at row {row + 1}, column {column + 1}; open a way from below")
    return found + _mechanism_warnings(level) + stray_groups(level)


def _mechanism_warnings(level: Level) -> list[str]:
    found = []
    parts = np.concatenate([cells[cells["kind"] >= Kind.BUMPER] for cells in level.grids])
    if Kind.HEDGE in parts["kind"] and Kind.SWITCH not in parts["kind"]:
        found.append("the hedges can never open; add a switch")
    colors = Counter(map(bytes, parts["color"][parts["kind"] == Kind.PORTAL]))
    for color in [color for color, count in colors.items() if count == 1][:1]:
        found.append(f"the portal of colour #{color.hex()} leads nowhere; add another like it")
    return found


def walled_in(level: Level) -> Bools:
    """(rows, columns): the breakable bricks that no path through cell sides joins to the paddle."""
    kinds = level.cells["kind"]
    breakable = BREAKABLE[kinds]
    # The grid spans the field, so the one way in is from the open row added beneath it.
    passable = np.ones((level.rows + 1, level.columns), bool)
    passes = BREAKABLE | ~SOLID
    passes[Kind.HEDGE] = any(Kind.SWITCH in cells["kind"] for cells in level.grids)
    passable[:-1] = passes[kinds]
    regions = regions_of(passable)
    walled = breakable & (regions[:-1] != regions[-1, 0])
    if walled.any() and any(Kind.PORTAL in cells["kind"] for cells in level.grids):
        grid = lay_out(level.cells, Rules(), level.groups)
        _, under = grid.cells_near(grid.centres(grid.standing(Kind.PORTAL)), 0.0)
        if regions[-1, 0] in (linked := regions.ravel()[under]):
            walled &= ~np.isin(regions[:-1], linked)
    return walled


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
