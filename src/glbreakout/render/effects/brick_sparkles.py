"""Which bricks sparkle."""

import math
from functools import lru_cache

import numpy as np

from glbreakout.render.art import Art
from glbreakout.render.canvas import SPARKLE_COLOR, Canvas, quads
from glbreakout.render.colors import rgb
from glbreakout.render.scene import FieldView
from glbreakout.render.viewport import Rect
from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.world import NO_CELL

MOST_SPARKLING_BRICKS = 48


def sparkle_bricks(canvas: Canvas, view: FieldView, beam_ready: bool) -> None:
    """Jewels always sparkle, the key jewel most; so do the survivors, for the finishing shot."""
    world = view.world
    if world.stats.is_dark or view.arrival < 1:
        return
    grid, cells = world.grid, world.jewels[-MOST_SPARKLING_BRICKS:]
    if world.key_jewel != NO_CELL:
        cells = np.append(cells, [world.key_jewel] * 5)
        [[x], [y]] = grid.centres(cells[-1:]).tolist()
        ring = Rect.around(x, y, grid.cell_width, grid.cell_height)
        shine = 0.7 + 0.3 * math.sin(view.time * 5)
        canvas.box(ring, rgb(0xFFE0A0, shine, 2), 0.6, stroke=0.25, glow=2.5)
    silhouettes = _silhouettes(canvas.art)[grid.cells["variety"][cells] % 9]
    _sparkle_on_cells(canvas, view, cells, silhouettes)
    if beam_ready:
        survivors = view.effects.survivors(grid, MOST_SPARKLING_BRICKS).repeat(2)
        _sparkle_on_cells(canvas, view, survivors, np.array(canvas.art.cells["brick"]))


@lru_cache(maxsize=1)
def _silhouettes(art: Art) -> Floats:
    return np.array([art.cells[f"jewel/{shape}/{n}"] for shape in range(3) for n in (1, 2, 3)])


def _sparkle_on_cells(canvas: Canvas, view: FieldView, cells: Ints, silhouettes: Floats) -> None:
    grid = view.world.grid
    half_width, half_height = grid.cell_width * 0.48, grid.cell_height * 0.48
    records = quads(len(cells))
    records[:, 2:] = (half_width, half_height, 0, 0, 0, 0, *SPARKLE_COLOR, 1, 0, 0, 2.2, 0)
    records[:, :2], records[:, 4:8] = grid.centres(cells).T, silhouettes
    # A cell keeps its seeds as others go, or its sparkles would jump.
    repeats = np.arange(len(cells)) - cells.searchsorted(cells)
    records[:, 15] = (cells * 8 + repeats) % 2**20
    canvas.sprite_sparkles += records.tobytes()
