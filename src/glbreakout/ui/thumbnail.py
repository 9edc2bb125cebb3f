"""Draws a level's thumbnail."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from glbreakout.level.model import Level
from glbreakout.render.canvas import QUAD, quads
from glbreakout.render.effects.boss_looks import BOSS_LOOKS
from glbreakout.render.viewport import Rect
from glbreakout.sim.arrays import Floats, Records
from glbreakout.sim.bricks.grid import lay_out
from glbreakout.sim.bricks.kinds import ROUND, SOLID, Kind
from glbreakout.sim.enemies.kinds import ENEMIES
from glbreakout.sim.rules import Rules

MOST_CELLS = 80  # a side; a larger level is sampled
DISC_KINDS = (Kind.PORTAL, Kind.WELL, Kind.PRISM)


@lru_cache(maxsize=64)
def thumbnail(level: Level, rect: Rect, alpha: float = 1.0) -> bytes:
    """Shapes to add to a canvas: the level's bricks as they start, fitted to the top of `rect`."""
    if level.groups:
        return _with_groups(level, rect, alpha)
    stride = -(-max(level.rows, level.columns) // MOST_CELLS)
    cells = level.cells[::stride, ::stride]
    width = rect.width / cells.shape[1]
    height = min(width / (1 if level.square else 2), rect.height / cells.shape[0])
    if level.square:
        width, rect = height, rect._replace(x=rect.centre[0] - height * cells.shape[1] / 2)
    rows, columns = (cells["kind"] != Kind.EMPTY).nonzero()
    places = np.array([rect.x + (columns + 0.5) * width, rect.y + (rows + 0.5) * height])
    half = np.array([[width / 2], [height / 2]]).repeat(len(rows), axis=1)
    return _shapes(cells[rows, columns], places, half, 0.0, alpha).tobytes()


def _with_groups(level: Level, rect: Rect, alpha: float) -> bytes:
    """The field in its true proportions, down to its lowest brick."""
    rules = Rules()
    stride = -(-max(level.rows, level.columns) // MOST_CELLS)
    grid = lay_out(level.cells, rules, level.groups)
    assert grid.moving
    rows, columns = (level.cells["kind"][::stride, ::stride] != Kind.EMPTY).nonzero()
    is_there = np.array([1 in (group.boss_phases or (1,)) for group in level.groups])
    slots = (is_there[grid.moving.group] & (grid.moving_originals["kind"] > 0)).nonzero()[0]
    cells = np.concatenate([(rows * level.columns + columns) * stride, slots + grid.still])
    pose, half = grid.shapes(cells)
    half[:, : len(rows)] *= stride
    reach = np.abs(pose[2:]) * half[0] + np.abs(pose[:1:-1]) * half[1]
    far = np.array([[rules.width], [rules.height]])
    shown = ((pose[:2] - reach >= -2) & (pose[:2] + reach <= far + 2)).all(axis=0)
    scale = min(rect.width / rules.width, rect.height / (pose[1] + reach[1])[shown].max(initial=1))
    origin = np.array([[rect.centre[0] - scale * rules.width / 2], [rect.y]])
    places, turns = origin + pose[:2, shown] * scale, np.arctan2(pose[3], pose[2])[shown]
    bricks = grid.cells[cells[shown]]
    records = _shapes(bricks, places, half[:, shown] * scale, turns, alpha).tobytes()

    cores = [index for index, group in enumerate(level.groups) if group.core]
    bosses = [enemy for enemy in level.enemies if ENEMIES[enemy].boss]
    if cores and bosses:
        part = grid.moving.motion.first_part[cores[0]]
        x, y = origin[:, 0] + grid.moving.part_poses(0)[:2, part] * scale
        radius, paint = ENEMIES[bosses[0]].radius * scale, BOSS_LOOKS[bosses[0]].heart[:3]
        for size, stroke in (radius, radius * 0.25), (radius * 0.45, 0):
            records += QUAD.pack(x, y, size, size, 0, 0, 0, 0, *paint, alpha, 0, 0, size, stroke)
    return records


def _shapes(
    bricks: Records, places: Floats, half: Floats, turns: Floats | float, alpha: float
) -> NDArray[np.float32]:
    """`places` and `half` are (2, n). What is not solid comes first, as a ring or a faint patch."""
    kinds, records = bricks["kind"], quads(len(bricks))
    gap, is_disc = np.where(half[1] > 1.5, 0.4, -0.1), np.isin(kinds, DISC_KINDS)
    half = np.where(is_disc, half.max(axis=0), half)
    records[:, :2], records[:, 2:4], records[:, 12] = places.T, (half - gap).T, turns
    records[:, 8:11] = (bricks["color"] / 255) ** 2.2
    records[:, 11] = np.where(kinds == Kind.CURRENT, 0.3, kinds != Kind.INVISIBLE) * alpha
    records[:, 14] = np.where(ROUND[kinds] | is_disc, half.max(axis=0), (2 * gap).clip(0))
    records[:, 15] = is_disc * half[0] * 0.25
    return records[SOLID[kinds].argsort(kind="stable")]
