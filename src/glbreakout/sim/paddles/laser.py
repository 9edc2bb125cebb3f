"""The paddle's gun."""

import numpy as np

from glbreakout.sim.bricks import damage
from glbreakout.sim.enemies import enemies
from glbreakout.sim.entities import Movers, Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.hits import Cause, Hits
from glbreakout.sim.paddles import paddles
from glbreakout.sim.physics import colliders
from glbreakout.sim.physics.bodies import Bodies
from glbreakout.sim.physics.sweep import sweep
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import World

SHOT_RADIUS = 0.3


def muzzles(world: World, paddle: Paddle) -> list[float]:
    """Where the guns are, from the paddle's middle."""
    guns, end = world.stats_of(paddle).guns, paddle.width / 2 - 2 * world.rules.paddle_radius
    return [0.0] if guns == 1 else [end * (2 * gun / (guns - 1) - 1) for gun in range(guns)]


def fire(world: World, paddle: Paddle) -> None:
    guns = muzzles(world, paddle)
    if not guns or world.tick - paddle.shot_at < ticks(world.rules.shot_interval):
        return
    paddle.shot_at = world.tick
    # A shot starts on the paddle's face, where no brick can be, and is swept from there.
    where = np.array([np.add(guns, paddle.x), [paddles.resting_y(world, paddle)] * len(guns)])
    world.shots.extend(Movers.vertical(where, paddle.facing, world.tick))
    world.emit(EventType.SHOT, where)


def fly(world: World, bodies: Bodies) -> None:
    shots, rules = world.shots, world.rules
    radius = np.full(len(shots), min(SHOT_RADIUS, world.ball_radius))
    travel = np.full(len(shots), rules.shot_speed * TICK)
    contacts = sweep(shots.position, shots.heading, travel, radius, world.grid, bodies)
    alive = shots.tag > world.tick - ticks(rules.shot_seconds)
    if contacts is None:
        shots.keep(alive)
        return
    spent, first = np.unique(contacts.ball, return_index=True)
    alive[spent] = False
    shots.keep(alive)
    targets = contacts.target[first]
    damage.resolve(world, Hits.of(targets[targets >= 0], Cause.SHOT))
    for index, enemy in enumerate(world.enemies):
        if colliders.enemy_target(world, index) in targets:
            enemies.hurt(world, enemy)
