"""The groups that one drag makes. Each is moving already, and a bare click gives a usual size."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from glbreakout.editor.drawing.document import Groups
from glbreakout.sim.arrays import Records
from glbreakout.sim.bricks.kinds import BRICK, MECHANISM, PAINTS, brick
from glbreakout.sim.groups.group import WIDEST_USUAL_BRICK, Group, Pair

# From the brick, the still grid's cell width, and where the drag began and ends.
Preset = Callable[[np.void, float, Pair, Pair], Group]
CLICK = 2.0  # field units: a shorter drag is a click
NARROWEST_BRICK = 3.0  # a finer grid's would make groups of thousands
HEXAGON = ((0.5, -0.87), (1, 0), (0.5, 0.87), (-0.5, 0.87), (-1, 0), (-0.5, -0.87))
SPEED = 14.0  # along a path, in field units a second


def _filled(record: np.void, rows: float, columns: float) -> Records:
    return np.full((max(round(rows), 1), max(round(columns), 1)), record, BRICK)


def _sized(cell_width: float) -> tuple[float, Pair | None]:
    """A new group's brick width, and the `size` that gives it."""
    if cell_width < NARROWEST_BRICK:
        return NARROWEST_BRICK, (NARROWEST_BRICK, NARROWEST_BRICK / 2)
    return min(cell_width, WIDEST_USUAL_BRICK), None


def _box(start: Pair, end: Pair, usual: Pair) -> tuple[Pair, Pair]:
    """The centre and the size of what a drag spans."""
    if math.dist(start, end) < CLICK:
        return start, usual
    (x, y), (right, bottom) = start, end
    return ((x + right) / 2, (y + bottom) / 2), (abs(right - x), abs(bottom - y))


def ring(record: np.void, cell_width: float, start: Pair, end: Pair) -> Group:
    width, size = _sized(cell_width)
    dragged = math.dist(start, end)
    radius = 13.0 if dragged < CLICK else float(min(max(round(dragged), 5), 100))
    cells = _filled(record, 1, 2 * round(math.pi * radius / width))  # even, for patterns
    return Group(cells, (start,), size=size, ring=radius, spin=30.0)


def shelf(record: np.void, cell_width: float, start: Pair, end: Pair) -> Group:
    if math.dist(start, end) < CLICK:
        start, end = (25.0, start[1]), (75.0, start[1])
    seconds = float(max(round(2 * math.dist(start, end) / SPEED), 2))
    size = _sized(cell_width)[1]
    return Group(_filled(record, 1, 3), (start, end), size=size, seconds=seconds, ease=True)


def chain(record: np.void, cell_width: float, start: Pair, end: Pair) -> Group:
    (x, y), spanned = _box(start, end, (44.0, 24.0))
    across, down = (max(side / 2, 5.0) for side in spanned)
    path = tuple(
        (round(x + across * right, 1), round(y + down * below, 1)) for right, below in HEXAGON
    )
    (width, size), around = _sized(cell_width), math.pi * (across + down)
    cells, seconds = _filled(record, 1, around / width / 2), float(round(around / SPEED))
    return Group(cells, path, size=size, seconds=seconds, curve=True, chain=True)


def pendulum(record: np.void, cell_width: float, start: Pair, end: Pair) -> Group:
    dragged = math.dist(start, end)
    arm = 22.0 if dragged < CLICK else float(round(dragged))
    aside = math.degrees(math.atan2(abs(end[0] - start[0]), end[1] - start[1]))
    swing = 5.0 * round(aside / 5) if dragged >= CLICK and aside > 10 else 30.0
    size = _sized(cell_width)[1]
    return Group(_filled(record, 2, 2), (start,), size=size, offset=(0.0, arm), swing=swing)


def block(record: np.void, cell_width: float, start: Pair, end: Pair) -> Group:
    """It stands still. A mechanism is one brick, as large as the drag."""
    width, size = _sized(cell_width)
    if MECHANISM[record["kind"]]:
        centre, (across, down) = _box(start, end, (8.0, 8.0))
        return Group(_filled(record, 1, 1), (centre,), size=(max(across, 2.0), max(down, 2.0)))
    centre, (across, down) = _box(start, end, (3 * width, width))
    return Group(_filled(record, 2 * down / width, across / width), (centre,), size=size)


def boss_body() -> Groups:
    """A core that paces the top of the field, inside a turning ring of armour."""
    core = Group(np.zeros((1, 1), BRICK), ((30.0, 22.0), (70.0, 22.0)), "boss", core=True)
    armour = Group(_filled(brick(color=PAINTS["orange"]), 1, 10), ((0.0, 0.0),), "armour")
    return (
        replace(core, seconds=12.0, ease=True),
        replace(armour, size=(7.0, 3.5), ring=12.0, spin=-30.0, parent=0, armour=True),
    )
