"""Where the bot sends the ball. It judges by eye, along rough rays, as a player does."""

import numpy as np

from glbreakout.sim.ai.prediction import fold
from glbreakout.sim.bricks.kinds import BREAKABLE, SOLID, Kind
from glbreakout.sim.entities import Paddle
from glbreakout.sim.geometry import pairs_within
from glbreakout.sim.paddles import paddles
from glbreakout.sim.rng import Rng
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import World

GRIPS = np.linspace(-0.8, 0.8, 32)  # short of the paddle's ends, for safety
ALONG_RAY = np.linspace(0, 2.0, 128)  # in field heights
APPEAL = BREAKABLE * 1.0  # indexed by kind
APPEAL[[Kind.EXPLOSIVE, Kind.JEWEL, Kind.SWITCH]] = 1.5, 1.2, 0.9
LEAD = ticks(1.0)  # it aims at where moving bricks will be this much later
KEY_JEWEL_APPEAL, BOSS_APPEAL = 2.0, 3.0


def best_grip(world: World, paddle: Paddle, landing: float, rng: Rng) -> float:
    """Where on the paddle, -1 to 1, to meet a ball that arrives at `landing`."""
    rules, grid = world.rules, world.grid
    sine = GRIPS[:, None] * rules.widest_aim
    along = ALONG_RAY * rules.height
    x = fold(landing + sine * along, rules.width, world)  # (grips, samples)
    rise = paddle.facing * np.sqrt(1 - sine * sine) * along
    y = fold(paddles.resting_y(world, paddle) + rise, rules.height, world)

    # Look at both flanks of the ball, or it would try gaps that it doesn't fit.
    flanks = np.array([x - 0.9 * world.ball_radius, x + 0.9 * world.ball_radius])
    rows = np.minimum(y / grid.cell_height, grid.rows - 1).astype(np.intp)
    cells = rows * grid.columns + (flanks / grid.cell_width).astype(np.intp)
    kinds = grid.cells["kind"][cells] * (y < grid.bottom)
    if moving := grid.moving:
        standing = SOLID[grid.cells["kind"][grid.still :]].nonzero()[0]
        soon = moving.poses(world.tick + LEAD)[:, standing]
        reach = moving.half[:, standing].mean(axis=0) + world.ball_radius
        sample, slot = pairs_within(np.array([x.ravel(), y.ravel()]), soon, reach)
        cells.reshape(2, -1)[:, sample] = grid.still + standing[slot]
        kinds.reshape(2, -1)[:, sample] = grid.cells["kind"][grid.still + standing[slot]]
    blocked = SOLID[kinds[0]] | SOLID[kinds[1]]
    appeal = APPEAL.take(kinds)
    appeal[cells == world.key_jewel] = KEY_JEWEL_APPEAL
    appeal = appeal[0] + appeal[1]
    appeal[(kinds[0] == 0) | (kinds[1] == 0)] *= 1.5
    if (boss := world.boss) and world.tick + LEAD > boss.shielded_until:
        reach = boss.kind.radius
        on_boss = (np.abs(x - boss.x) < reach) & (abs(y - boss.y) < reach)
        blocked, appeal = blocked | on_boss, np.where(on_boss, 2 * BOSS_APPEAL, appeal)

    rays, first = np.arange(len(GRIPS)), blocked.argmax(axis=1)
    # A hit high up is worth more: the ball may stay behind the wall.
    worth = appeal[rays, first] * blocked[rays, first] * (1.5 - y[rays, first] / rules.height)
    worth += rng.uniform(size=len(GRIPS)) * 0.5
    stand = landing - GRIPS * paddle.width / 2
    worth -= 100 * (np.abs(stand - rules.width / 2) > (rules.width - paddle.width) / 2)
    return float(GRIPS[worth.argmax()])


def best_column(world: World, paddle: Paddle) -> float:
    """The middle of the column with the most bricks to break; of equals, the nearest."""
    grid = world.grid
    breakable = BREAKABLE[grid.cells["kind"]]
    counts = breakable[: grid.still].reshape(grid.rows, grid.columns).sum(axis=0)
    if grid.moving:
        x = grid.moving.poses(world.tick)[0, breakable[grid.still :]]
        columns = (x / grid.cell_width).astype(np.intp).clip(0, grid.columns - 1)
        counts += np.bincount(columns, minlength=grid.columns)
    middles = (np.arange(grid.columns) + 0.5) * grid.cell_width
    return float(middles[(counts - np.abs(middles - paddle.x) / (2 * world.rules.width)).argmax()])


def lowest_brick(world: World) -> float:
    """The y at which a rising ball could first be turned back."""
    grid = world.grid
    if not grid.moving:
        return grid.bottom
    y = grid.moving.poses(world.tick)[1] + grid.moving.bound
    return float(y.max(initial=grid.bottom, where=SOLID[grid.cells["kind"][grid.still :]]))
