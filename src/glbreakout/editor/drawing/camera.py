"""The editor's camera: zoom and pan. It shows whole cells only, so nothing needs clipping."""

import math
from dataclasses import dataclass, replace

from glbreakout.editor.drawing.cells import Box, Cell
from glbreakout.render.viewport import Rect

LARGEST_CELL = 64.0  # menu units; zooming stops when a cell's shorter side is this long
SMALLEST_DRAWN = 3.5  # smaller cells are drawn several to a brick


@dataclass(frozen=True)
class Camera:
    rect: Rect
    grid: Box
    natural: tuple[float, float]  # a cell's size in play, as shares of the field's width
    zoom: float = 1.0
    corner: Cell = (0, 0)  # the first cell shown, as near as the grid's edges allow

    @property
    def cell_size(self) -> tuple[float, float]:
        width, height = (share * self.rect.width * self.zoom for share in self.natural)
        width = min(width, max(self.natural[0] * self.rect.width, 2 * LARGEST_CELL))
        # Whole columns span the view, with no sliver left over.
        return self.rect.width / round(self.rect.width / width), height

    @property
    def shown(self) -> Box:
        width, height = self.cell_size
        rows = min(int(self.rect.height / height), self.grid.rows)
        columns = min(round(self.rect.width / width), self.grid.columns)
        corners = Box(0, 0, self.grid.rows - rows + 1, self.grid.columns - columns + 1)
        return Box(*corners.nearest(self.corner), rows, columns)

    @property
    def left(self) -> float:
        """Of the first column shown. A tall picture's columns are centred."""
        return self.rect.centre[0] - self.shown.columns * self.cell_size[0] / 2

    @property
    def strides(self) -> tuple[int, int]:
        """How many rows and columns each drawn brick stands for."""
        width, height = self.cell_size
        return math.ceil(SMALLEST_DRAWN / height), math.ceil(SMALLEST_DRAWN / width)

    def cell_at(self, x: float, y: float) -> Cell:
        """It may lie off the grid."""
        (width, height), shown = self.cell_size, self.shown
        down, across = (y - self.rect.y) // height, (x - self.left) // width
        return shown.top + int(down), shown.left + int(across)

    def rect_of(self, box: Box) -> Rect:
        (width, height), shown = self.cell_size, self.shown
        x = self.left + (box.left - shown.left) * width
        y = self.rect.y + (box.top - shown.top) * height
        return Rect(x, y, box.columns * width, box.rows * height)

    def holding(self, cell: Cell, x: float, y: float) -> "Camera":
        """Panned so that this cell is at this point."""
        there, shown = self.cell_at(x, y), self.shown
        return replace(
            self, corner=(shown.top + cell[0] - there[0], shown.left + cell[1] - there[1])
        )

    def zoomed(self, factor: float, about: Cell) -> "Camera":
        most = LARGEST_CELL / (min(self.natural) * self.rect.width)
        closer = replace(self, zoom=max(min(self.zoom * factor, most), 1.0))
        return closer.holding(about, *self.rect_of(Box(*about, 1, 1)).centre).revealing(about)

    def revealing(self, cell: Cell) -> "Camera":
        shown = self.shown
        row, column = shown.nearest(cell)
        return replace(self, corner=(shown.top + cell[0] - row, shown.left + cell[1] - column))
