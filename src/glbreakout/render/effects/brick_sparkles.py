"""Which bricks sparkle."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from glbreakout.render.art import Art
from glbreakout.render.canvas import SPARKLE_COLOR, Canvas, quads
from glbreakout.render.colors import rgb
from glbreakout.render.scene import FieldView
from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.world import NO_CELL

MOST_SPARKLING_BRICKS = 48
UPRIGHT = 1.3  # as in brick.vert


def sparkle_bricks(canvas: Canvas, view: FieldView, beam_ready: bool) -> None:
    """Jewels always sparkle, the key jewel most; so do the survivors, for the finishing shot."""
    world = view.world
    if world.stats.is_dark or view.arrival < 1:
        return
    grid, cells = world.grid, world.jewels[-MOST_SPARKLING_BRICKS:]
    if world.key_jewel != NO_CELL:
        cells = np.append(cells, [world.key_jewel] * 5)
        ring = _quads_on(view, cells[-1:])
        ring[:, 8:12] = rgb(0xFFE0A0, 0.7 + 0.3 * math.sin(view.time * 5), 2)
        ring[:, 13:] = (2.5, 0.6, 0.25)  # its glow, its corners and its stroke
        canvas.shapes += ring.tobytes()
    silhouettes = _silhouettes(canvas.art)[grid.cells["variety"][cells] % 9]
    jewels = _quads_on(view, cells)
    jewels[:, 2:4] = (jewels[:, 2:4] / (2, 1)).min(axis=1, keepdims=True) * (2, 1)
    _sparkle(canvas, jewels, cells, silhouettes)
    if beam_ready:
        survivors = view.effects.survivors(grid, MOST_SPARKLING_BRICKS).repeat(2)
        _sparkle(canvas, _quads_on(view, survivors), survivors, np.array(canvas.art.cells["brick"]))


@lru_cache(maxsize=1)
def _silhouettes(art: Art) -> Floats:
    return np.array([art.cells[f"jewel/{shape}/{n}"] for shape in range(3) for n in (1, 2, 3)])


def _quads_on(view: FieldView, cells: Ints) -> NDArray[np.float32]:
    """With the place, size and turn that brick.vert gives these bricks."""
    grid, records = view.world.grid, quads(len(cells))
    pose, half = grid.shapes(cells)
    if grid.moving:
        pose += (grid.shapes(cells, grid.tick - 1)[0] - pose) * (1 - view.blend)
    is_tall = half[1] > half[0] * UPRIGHT
    records[:, :2], records[:, 2:4] = pose[:2].T, np.where(is_tall, half[::-1], half).T
    records[:, 12] = np.arctan2(pose[3], pose[2]) + is_tall * (math.pi / 2)
    return records


def _sparkle(canvas: Canvas, records: NDArray[np.float32], cells: Ints, shapes: Floats) -> None:
    records[:, 2:4] *= 0.96
    records[:, 4:8], records[:, 8:12], records[:, 14] = shapes, (*SPARKLE_COLOR, 1), 2.2
    # A cell keeps its seeds as others go, or its sparkles would jump.
    repeats = np.arange(len(cells)) - cells.searchsorted(cells)
    records[:, 15] = (cells * 8 + repeats) % 2**20
    canvas.sprite_sparkles += records.tobytes()
