"""Lists a world's edges, paddles and enemies for the sweep, and tells their contacts apart."""

from functools import lru_cache

from glbreakout.sim.entities import Paddle, Side
from glbreakout.sim.paddles import paddles
from glbreakout.sim.physics.bodies import Bodies, Box, Layer
from glbreakout.sim.world import World

EDGE, ENEMY, FIRST_PADDLE = int(Layer.EDGE), int(Layer.ENEMY), int(Layer.FIRST_PADDLE)
ALL_PADDLES = 3 * FIRST_PADDLE  # there are two at most
ABSENT: Box = (-1e9, -1e9, 0.0, 0.0, 0.0, 0)  # holds the place of something that isn't there now
EDGES = len(Side)


def paddle_layer(paddle: Paddle) -> int:
    return FIRST_PADDLE << paddle.owner


def paddle_target(paddle: Paddle) -> int:
    return ~(EDGES + paddle.owner)


def enemy_target(world: World, index: int) -> int:
    return ~(EDGES + len(world.paddles) + index)


def bodies_of(world: World) -> Bodies:
    """Edges in the order of Side, then paddles, then enemies."""
    width, height = world.rules.width, world.rules.height
    top, bottom = world.grid.bottom, height

    # An edge is a thick slab that runs well past its neighbours, so no ball meets its corners.
    thick = width + height
    boxes: list[Box] = [
        (width / 2, height + thick, thick, thick, 0.0, EDGE),
        (width / 2, -thick, thick, thick, 0.0, EDGE),
        (-thick, height / 2, thick, thick, 0.0, EDGE),
        (width + thick, height / 2, thick, thick, 0.0, EDGE),
    ]
    for side in world.open_edges:
        if world.is_open(side):
            boxes[side] = ABSENT

    radius = world.rules.paddle_radius
    for paddle in world.paddles:
        box = (paddle.x, paddle.y, paddle.width / 2 - radius, 0.0, radius, paddle_layer(paddle))
        boxes.append(box if paddles.is_solid(world, paddle) else ABSENT)
        if paddle.side == Side.BOTTOM:
            bottom = min(bottom, paddle.y - radius)
        else:
            top = max(top, paddle.y + radius)

    for enemy in world.enemies:
        kind = enemy.kind
        box = (enemy.x, enemy.y, 0.0, 0.0, kind.radius, ENEMY)
        boxes.append(box if enemy.health else ABSENT)
        top = max(top, enemy.y + kind.radius)
    return _bodies(tuple(boxes), (0.0, top, width, bottom))


_bodies = lru_cache(maxsize=1)(Bodies)  # while nothing moves, their arrays are made once
