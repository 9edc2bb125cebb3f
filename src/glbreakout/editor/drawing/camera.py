"""The editor's camera: zoom and pan. It shows whole cells only."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from glbreakout.editor.drawing.cells import Box, Cell
from glbreakout.level.swept_area import FIELD
from glbreakout.render.viewport import Rect
from glbreakout.sim.bricks.grid import lay_out
from glbreakout.sim.bricks.kinds import BRICK
from glbreakout.sim.groups.group import Pair

LARGEST_CELL = 64.0  # menu units; zooming stops when a cell's shorter side is this long
SMALLEST_DRAWN = 3.5  # smaller cells are drawn several to a brick


@dataclass(frozen=True)
class Camera:
    rect: Rect
    grid: Box
    natural: tuple[float, float]  # a cell's size in play, as shares of the field's width
    whole_field: bool = False  # for groups: it keeps its proportions, and pans below the grid
    zoom: float = 1.0
    corner: Cell = (0, 0)  # the first cell shown, as near as the grid's edges allow

    @property
    def cell_size(self) -> tuple[float, float]:
        width, height = (share * self.rect.width * self.zoom for share in self.natural)
        width = min(width, max(self.natural[0] * self.rect.width, 2 * LARGEST_CELL))
        # Whole columns span the view, with no sliver left over.
        width = self.rect.width / round(self.rect.width / width)
        return width, width * self.natural[1] / self.natural[0] if self.whole_field else height

    @property
    def rows(self) -> int:
        """How far it pans, counting the rows that the field would have below the grid."""
        to_bottom = int(FIELD.height / FIELD.width / self.natural[1])
        return max(to_bottom, self.grid.rows) if self.whole_field else self.grid.rows

    @property
    def view(self) -> Box:
        """The cells in view, which may run on below the grid."""
        width, height = self.cell_size
        rows = min(max(int(self.rect.height / height + 1e-9), 1), self.rows)
        columns = min(round(self.rect.width / width), self.grid.columns)
        corners = Box(0, 0, self.rows - rows + 1, self.grid.columns - columns + 1)
        return Box(*corners.nearest(self.corner), rows, columns)

    @property
    def shown(self) -> Box:
        return self.view.overlap(self.grid)

    @property
    def field(self) -> Rect:
        """Where the whole field lies, of which `rect` shows a part."""
        width = self.cell_size[0] / self.natural[0]
        x, y, *_ = self.rect_of(self.grid)
        return Rect(x, y, width, width * FIELD.height / FIELD.width)

    @property
    def scale(self) -> float:
        """Menu units to a field unit."""
        return self.field.width / FIELD.width

    def to_screen(self, point: Pair) -> Pair:
        field, scale = self.field, self.scale
        return field.x + point[0] * scale, field.y + point[1] * scale

    def to_field(self, x: float, y: float) -> Pair:
        field, scale = self.field, self.scale
        return (x - field.x) / scale, (y - field.y) / scale

    @property
    def left(self) -> float:
        """Of the first column view. A tall picture's columns are centred."""
        return self.rect.centre[0] - self.view.columns * self.cell_size[0] / 2

    @property
    def strides(self) -> tuple[int, int]:
        """How many rows and columns each drawn brick stands for."""
        width, height = self.cell_size
        return math.ceil(SMALLEST_DRAWN / height), math.ceil(SMALLEST_DRAWN / width)

    def cell_at(self, x: float, y: float) -> Cell:
        """It may lie off the grid."""
        (width, height), view = self.cell_size, self.view
        down, across = (y - self.rect.y) // height, (x - self.left) // width
        return view.top + int(down), view.left + int(across)

    def rect_of(self, box: Box) -> Rect:
        (width, height), view = self.cell_size, self.view
        x = self.left + (box.left - view.left) * width
        y = self.rect.y + (box.top - view.top) * height
        return Rect(x, y, box.columns * width, box.rows * height)

    def holding(self, cell: Cell, x: float, y: float) -> "Camera":
        """Panned so that this cell is at this point."""
        there, view = self.cell_at(x, y), self.view
        return replace(self, corner=(view.top + cell[0] - there[0], view.left + cell[1] - there[1]))

    def zoomed(self, factor: float, about: Cell) -> "Camera":
        most = LARGEST_CELL / (min(self.natural) * self.rect.width)
        closer = replace(self, zoom=max(min(self.zoom * factor, most), 1.0))
        return closer.holding(about, *self.rect_of(Box(*about, 1, 1)).centre).revealing(about)

    def revealing(self, cell: Cell) -> "Camera":
        view = self.view
        row, column = view.nearest(cell)
        return replace(self, corner=(view.top + cell[0] - row, view.left + cell[1] - column))


@lru_cache(maxsize=16)
def natural_cell_size(grid: Box, square: bool) -> tuple[float, float]:
    """As it is in play, in shares of the field's width."""
    rules = replace(FIELD, brick_aspect=1.0) if square else FIELD
    laid = lay_out(np.zeros((grid.rows, grid.columns), BRICK), rules)
    width = laid.cell_height if square else laid.cell_width
    return width / FIELD.width, laid.cell_height / FIELD.width
