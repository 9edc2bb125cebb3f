"""A moving group as a level describes it, and the layout of its bricks about its pivot."""

import math
from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import Floats, Records
from glbreakout.sim.geometry import direction

Pair = tuple[float, float]
NO_PARENT = -1
WIDEST_USUAL_BRICK = 7.7  # field units, as in a grid of 13 columns
ROOM = (96.0, 60.0)  # a group's default bricks shrink until it fits in this


@dataclass(frozen=True, eq=False)
class Group:
    """docs/levels.md explains each field under its key. Angles are in degrees, clockwise."""

    cells: Records  # (rows, columns) of BRICK
    path: tuple[Pair, ...]  # of its pivot, in a loop. One point holds it there
    name: str = ""
    size: Pair | None = None  # of a brick; None takes the level's
    offset: Pair = (0.0, 0.0)  # of the bricks' centre, from the pivot
    ring: float = 0.0  # the radius of its first row; 0 lays the rows straight
    angle: float = 0.0
    spin: float = 0.0  # a second
    swing: float = 0.0  # to either side
    seconds: float = 4.0  # for a round of the path, or a swing there and back
    phase: float = 0.0  # the share of that round at which it starts
    ease: bool = False  # it slows to a stop at each point
    curve: bool = False  # the path is a smooth curve through the points
    chain: bool = False  # each column follows the first along the path, and turns with it
    lag: float = 0.0  # seconds by which each column repeats the motion of the one before
    parent: int = NO_PARENT  # an earlier group, in whose frame the path is given
    upright: bool = False  # it does not turn with its parent
    core: bool = False  # the level's boss sits on its pivot
    armour: bool = False  # the boss is shielded until half of such bricks are gone
    boss_phases: tuple[int, ...] = ()  # from 1: those in which it is there. Empty means always

    @property
    def parts(self) -> int:
        """How many rigid bodies it is made of."""
        return self.cells.shape[1] if self.chain or self.lag else 1

    def brick_size(self, still_cell_width: float) -> Pair:
        """A ring's bricks shrink until its rows fit inside one another."""
        rows, columns = self.cells.shape
        width = min(still_cell_width, WIDEST_USUAL_BRICK)
        if self.ring:
            width = min(width, 2 * math.pi * self.ring / columns)
        elif not self.chain:
            width = min(width, ROOM[0] / columns, 2 * ROOM[1] / rows)
        width, height = self.size or (width, width / 2)
        return width, min(height, self.ring / (rows + 0.5)) if self.ring else height

    def layout(self, still_cell_width: float) -> tuple[Floats, Floats]:
        """Each cell's pose (4, n) about the pivot, and its half size (2, n), row by row."""
        rows, columns = self.cells.shape
        width, height = self.brick_size(still_cell_width)
        row, column = np.indices((rows, columns), np.float64).reshape(2, -1)
        pose, half = np.zeros((4, row.size)), np.empty((2, row.size))
        half[0], half[1] = width / 2, height / 2
        if self.ring:
            radius = self.ring - row * height
            pose[2:] = direction(column / columns)  # the first is at the top
            pose[0], pose[1] = radius * pose[3], -radius * pose[2]
            if columns > 2:  # neighbours' inner corners touch, at most
                cosine, sine = direction(np.array(0.5 / columns))
                half[0] = np.minimum(half[0], (radius - height / 2) * sine / cosine)
        else:
            pose[0] = 0.0 if self.chain else (column - (columns - 1) / 2) * width
            pose[1], pose[2] = (row - (rows - 1) / 2) * height, 1.0
        pose[:2] += np.array(self.offset)[:, None]
        return pose, half
