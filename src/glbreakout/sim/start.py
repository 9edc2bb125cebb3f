"""Makes a world from a level's bricks."""

from collections.abc import Sequence

import numpy as np

from glbreakout.sim import damage, enemies, paddles
from glbreakout.sim.arrays import Records
from glbreakout.sim.enemy_kinds import Foe
from glbreakout.sim.grid import lay_out
from glbreakout.sim.rules import Rules
from glbreakout.sim.things import Paddle, Side, Tally
from glbreakout.sim.world import World

RADIUS_PER_CELL = 0.4  # at most, so that a ball fits a one-cell gap


def new_world(
    level_cells: Records,
    rules: Rules,
    seed: int | Sequence[int] = 0,
    foes: Sequence[Foe] = (),
    sides: Sequence[Side] = (Side.BOTTOM,),
) -> World:
    """A paddle guards each of `sides`, and the other edges are closed. The first paddle serves."""
    grid = lay_out(level_cells, rules)
    smallest = min(grid.cell_width, grid.cell_height)
    world = World(
        rules=rules,
        dice=np.random.default_rng(seed),
        grid=grid,
        paddles=[_paddle(rules, sides, owner) for owner in range(len(sides))],
        open_edges=sorted(set(sides)),
        ball_radius=min(rules.ball_radius, RADIUS_PER_CELL * smallest),
        lives=rules.lives,
        bricks_left=len(grid.breakable_cells()),
        tally=Tally(grid.cells.copy()) if rules.points_to_win else None,
    )
    damage.ready_bricks(world)
    enemies.enlist(world, foes)
    if world.paddles:
        paddles.serve(world, world.paddles[0])
    return world


def _paddle(rules: Rules, sides: Sequence[Side], owner: int) -> Paddle:
    """Those that share a side start evenly spaced along it."""
    side = sides[owner]
    y = rules.height - rules.paddle_inset if side == Side.BOTTOM else rules.paddle_inset
    x = rules.width * sides[: owner + 1].count(side) / (sides.count(side) + 1)
    return Paddle(x, y, rules.paddle_width, side, owner, previous_x=x)
