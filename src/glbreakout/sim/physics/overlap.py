"""Which bricks a ball overlaps now, and how deeply."""

from typing import NamedTuple

import numpy as np

from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.bricks.grid import Grid
from glbreakout.sim.bricks.kinds import ROUND
from glbreakout.sim.geometry import length, normalized, rotated, unrotated

SLACK = 1e-7  # an overlap smaller than this is rounding


class Overlaps(NamedTuple):
    ball: Ints
    cell: Ints
    depth: Floats
    normal: Floats  # (2, n) out of the brick; zero if the ball's centre is inside it


def overlaps(grid: Grid, position: Floats, radius: Floats) -> Overlaps:
    """Of balls at (2, n) with solid bricks."""
    ball, cells = grid.solid_near(position, float(radius.max(initial=0)))
    return overlaps_among(grid, position, radius, ball, cells)


def overlaps_among(
    grid: Grid, position: Floats, radius: Floats, ball: Ints, cells: Ints
) -> Overlaps:
    """Of these pairs of a ball and a cell, those that overlap."""
    if not len(ball):
        return Overlaps(ball, cells, np.zeros(0), np.zeros((2, 0)))
    pose, half = grid.shapes(cells)
    rounding = half.min(axis=0) * ROUND.take(grid.cells["kind"][cells])
    half -= rounding
    local = unrotated(position.take(ball, axis=1) - pose[:2], pose[2:])
    outside = local - local.clip(-half, half)
    depth = radius[ball] + rounding - length(outside)
    deep = (depth > SLACK).nonzero()[0]
    normal = rotated(normalized(outside.take(deep, axis=1)), pose[2:].take(deep, axis=1))
    return Overlaps(ball[deep], cells[deep], depth[deep], normal)
