"""Makes a world from a level's bricks."""

from collections.abc import Sequence

from glbreakout.sim.arrays import Records
from glbreakout.sim.bricks import damage
from glbreakout.sim.bricks.grid import lay_out
from glbreakout.sim.enemies import bosses, enemies
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Paddle, Side
from glbreakout.sim.groups.group import Group
from glbreakout.sim.paddles import paddles
from glbreakout.sim.rng import Seed, Streams
from glbreakout.sim.rules import Rules
from glbreakout.sim.rulesets.level import LevelRuleset
from glbreakout.sim.world import Ruleset, World


def new_world(
    level_cells: Records,
    rules: Rules,
    seed: Seed = 0,
    enemy_types: Sequence[EnemyType] = (),
    sides: Sequence[Side] = (Side.BOTTOM,),
    ruleset: Ruleset | None = None,
    groups: Sequence[Group] = (),
) -> World:
    """A paddle guards each of `sides`, and the other edges are closed. The first paddle serves.

    With no `ruleset`, it is played as a level.
    """
    grid = lay_out(level_cells, rules, groups)
    smallest = min(grid.cell_width, grid.cell_height)
    world = World(
        rules=rules,
        ruleset=ruleset or LevelRuleset(rules.lives),
        rng=Streams.seeded(seed),
        grid=grid,
        paddles=[_paddle(rules, sides, owner) for owner in range(len(sides))],
        open_edges=sorted(set(sides)),
        ball_radius=min(rules.ball_radius, rules.radius_per_cell * smallest),
        bricks_left=len(grid.breakable_cells()),
    )
    world.ruleset.on_start(world)
    enemies.spawn(world, enemy_types)
    bosses.begin(world)
    damage.ready_bricks(world)
    if world.paddles:
        paddles.serve(world, world.paddles[0])
    return world


def _paddle(rules: Rules, sides: Sequence[Side], owner: int) -> Paddle:
    """Those that share a side start evenly spaced along it."""
    side = sides[owner]
    y = rules.height - rules.paddle_inset if side == Side.BOTTOM else rules.paddle_inset
    x = rules.width * sides[: owner + 1].count(side) / (sides.count(side) + 1)
    return Paddle(x, y, rules.paddle_width, side, owner, previous_x=x)
