"""Where a level's groups go over time, and whether they stay where they should."""

import numpy as np

from glbreakout.level.model import Level
from glbreakout.sim.arrays import Floats
from glbreakout.sim.bricks.kinds import ROUND, SOLID, Kind
from glbreakout.sim.enemies.kinds import ENEMIES
from glbreakout.sim.groups.moving_bricks import MovingBricks
from glbreakout.sim.rules import TICKS_PER_SECOND, Rules

FIELD = Rules()
LANE_TOP = 75.0  # below this, a brick leaves the player no time
TOLERANCE = 0.25  # field units
MOST_POSES, SAMPLES = 600_000, (48, 1500)
GOLDEN = 0.6180339887498949
MOST_WARNINGS = 5


def moving_bricks(level: Level) -> MovingBricks:
    return MovingBricks(level.groups, FIELD.width / level.columns)


def sample_ticks(count: int) -> Floats:
    """Spread by the golden ratio over an hour, to fall evenly on a round of any length."""
    return np.arange(count) * GOLDEN % 1 * 3600 * TICKS_PER_SECOND


def group_bounds(level: Level) -> Floats:
    """(4, groups): the left, top, right and bottom that each one ever reaches.

    Its solid bricks and portals count, and the boss if it carries one.
    """
    moving = moving_bricks(level)
    kinds = np.concatenate([group.cells["kind"].ravel() for group in level.groups])
    count = int(np.clip(MOST_POSES // len(kinds), *SAMPLES))
    ticks = sample_ticks(count)
    x, y, cosine, sine = moving.poses_over(ticks)
    rounding = moving.half.min(axis=0) * ROUND[kinds]
    (wide, tall), cosine, sine = moving.half - rounding, np.abs(cosine), np.abs(sine)
    across, down = cosine * wide + sine * tall + rounding, sine * wide + cosine * tall + rounding
    outermost = np.array([across - x, down - y, x + across, y + down]).max(axis=1)
    outermost[:, ~SOLID[kinds] & (kinds != Kind.PORTAL)] = -np.inf
    firsts = moving.group.searchsorted(np.arange(len(level.groups)))
    bounds = np.maximum.reduceat(outermost, firsts, axis=1)
    bosses = [ENEMIES[enemy_type] for enemy_type in level.enemies if ENEMIES[enemy_type].boss]
    for index, group in enumerate(level.groups):
        if group.core and bosses:
            pivot = moving.motion.poses(ticks)[:2, :, moving.motion.first_part[index]]
            disc = np.vstack([-pivot, pivot]).max(axis=1) + bosses[0].radius
            bounds[:, index] = np.maximum(bounds[:, index], disc)
    return bounds * [[-1], [-1], [1], [1]]


def stray_groups(level: Level) -> list[str]:
    if not level.groups:
        return []
    found = []
    for number, (left, top, right, bottom) in enumerate(group_bounds(level).T.tolist(), 1):
        beyond = {"left": -left, "top": -top, "right": right - FIELD.width}
        side, distance = max(
            (beyond | {"bottom": bottom - FIELD.height}).items(), key=lambda e: e[1]
        )
        if distance > TOLERANCE:
            found.append(
                f"group {number} leaves the field by {distance:.1f} units at the {side}; move it in"
            )
        if bottom > LANE_TOP + TOLERANCE:
            found.append(
                f"group {number} enters the paddle's lane, to y = {bottom:.1f};"
                f" keep it above {LANE_TOP:g}"
            )
    return found[:MOST_WARNINGS]
