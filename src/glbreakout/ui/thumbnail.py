"""Draws a level's thumbnail."""

from functools import lru_cache

import numpy as np

from glbreakout.level.model import Level
from glbreakout.render.canvas import quads
from glbreakout.render.viewport import Rect
from glbreakout.sim.bricks.kinds import Kind

MOST_CELLS = 80  # a side; a larger level is sampled


@lru_cache(maxsize=64)
def thumbnail(level: Level, rect: Rect, alpha: float = 1.0) -> bytes:
    """Shapes to add to a canvas: the level's bricks as they start, fitted to the top of `rect`."""
    stride = -(-max(level.rows, level.columns) // MOST_CELLS)
    cells = level.cells[::stride, ::stride]
    width = rect.width / cells.shape[1]
    height = min(width / (1 if level.square else 2), rect.height / cells.shape[0])
    if level.square:
        width, rect = height, rect._replace(x=rect.centre[0] - height * cells.shape[1] / 2)
    rows, columns = (cells["kind"] != Kind.EMPTY).nonzero()
    bricks = cells[rows, columns]
    records = quads(len(bricks))
    records[:, 0], records[:, 1] = rect.x + (columns + 0.5) * width, rect.y + (rows + 0.5) * height
    gap = 0.4 if height > 3 else -0.1
    records[:, 2:4], records[:, 14] = (width / 2 - gap, height / 2 - gap), max(2 * gap, 0)
    records[:, 8:11] = (bricks["color"] / 255) ** 2.2
    records[:, 11] = np.where(bricks["kind"] == Kind.INVISIBLE, 0, alpha)
    return records.tobytes()
