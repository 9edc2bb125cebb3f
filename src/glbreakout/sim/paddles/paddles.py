"""How a paddle moves, and how it holds, launches and returns balls."""

import numpy as np

from glbreakout.sim import hooks
from glbreakout.sim.arrays import Bools, Floats, Ints
from glbreakout.sim.bricks import combo
from glbreakout.sim.entities import IN_FLIGHT, Command, Movers, Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import World

GHOST_TICKS = ticks(0.2)
SERVE_GRIP = 0.3
SLACK = 1e-9  # an overlap smaller than this is rounding


def move(world: World, paddle: Paddle, command: Command) -> None:
    rules = world.rules
    if world.stats_of(paddle).frozen:
        velocity = 0.0
    elif command.target is not None:
        velocity = clamp((command.target - paddle.x) / TICK, rules.pointer_speed)
    else:
        # Keys take a moment to reach full speed, but the paddle stops and turns at once.
        wanted = clamp(command.move, 1.0) * rules.key_speed
        so_far = abs(paddle.velocity) if wanted * paddle.velocity > 0 else 0.0
        velocity = clamp(wanted, so_far + rules.key_speed * TICK / rules.key_ramp_seconds)

    paddle.previous_x = paddle.x
    paddle.x += velocity * TICK
    keep_on_field(world, paddle)
    paddle.velocity = (paddle.x - paddle.previous_x) / TICK
    if abs(paddle.x - paddle.previous_x) > SLACK:
        paddle.moved_at = world.tick


def clamp(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))


def keep_on_field(world: World, paddle: Paddle) -> None:
    paddle.x = max(paddle.width / 2, min(paddle.x, world.rules.width - paddle.width / 2))


def resize(world: World, paddle: Paddle, steps: int) -> None:
    least, most = world.rules.paddle_width_range
    paddle.width = max(least, min(paddle.width + steps * world.rules.paddle_width_step, most))
    keep_on_field(world, paddle)


def restore(world: World, paddle: Paddle) -> None:
    """Undo all that drops have done to it."""
    paddle.effects.clear()
    paddle.width = world.rules.paddle_width
    keep_on_field(world, paddle)


def is_solid(world: World, paddle: Paddle) -> bool:
    return world.tick - paddle.moved_at < GHOST_TICKS or not world.stats_of(paddle).fades_when_still


def touches(world: World, paddle: Paddle, movers: Movers, radius: float) -> Bools:
    across = np.abs(movers.position[0] - paddle.x) <= paddle.width / 2 + radius
    return across & (np.abs(movers.position[1] - paddle.y) <= world.rules.paddle_radius + radius)


def resting_y(world: World, paddle: Paddle) -> float:
    """Where the centre of a new ball on the paddle's face is."""
    return paddle.y + paddle.facing * (world.rules.paddle_radius + world.ball_radius)


def serve(world: World, paddle: Paddle) -> None:
    """Put new balls on the paddle, to wait for the launch."""
    rules = world.rules
    count = rules.balls_served + len(rules.extra_balls)
    balls = world.new_balls(np.zeros((2, count)), np.zeros((2, count)), paddle.owner)
    balls.held_by[:], balls.kind[rules.balls_served :] = paddle.owner, rules.extra_balls
    if count == 1:
        balls.grip[:] = SERVE_GRIP if world.rng.bounces.uniform() < 0.5 else -SERVE_GRIP
    else:
        balls.grip[:] = np.linspace(-1, 1, count) * min(0.15 * count, 0.8)
    world.balls = balls
    world.ruleset.on_serve(paddle)
    hooks.on_serve.run(world.stats.sources, world)
    carry(world, paddle, np.arange(count))
    balls.previous[:] = balls.position


def held(world: World, paddle: Paddle) -> Ints:
    return (world.balls.held_by == paddle.owner).nonzero()[0]


def has_held_for(world: World, paddle: Paddle, wait: int) -> bool:
    return bool(np.count_nonzero(world.balls.useful_at[held(world, paddle)] <= world.tick - wait))


def carry(world: World, paddle: Paddle, ids: Ints) -> None:
    balls, radius = world.balls, world.balls.radius[ids]
    x = paddle.x + balls.grip[ids] * paddle.width / 2
    balls.position[0, ids] = x.clip(radius, world.rules.width - radius)
    balls.position[1, ids] = paddle.y + paddle.facing * (world.rules.paddle_radius + radius)


def launch(world: World, paddle: Paddle, ids: Ints) -> None:
    balls = world.balls
    balls.heading[:, ids] = aim(world, paddle, balls.grip[ids])
    balls.held_by[ids] = IN_FLIGHT
    balls.useful_at[ids] = world.tick
    world.emit(EventType.LAUNCH, balls.position[:, ids])
    if len(ids):
        world.hitter = paddle.owner
        world.ruleset.on_launch(paddle)


def aim(world: World, paddle: Paddle, grip: Floats) -> Floats:
    """Headings (2, n) for balls that leave from `grip`, -1 to 1 along the paddle."""
    rules = world.rules
    spin = clamp(paddle.velocity / rules.key_speed, 1.0) * rules.paddle_spin
    sine = grip * rules.widest_aim + spin
    sine = np.copysign(np.abs(sine).clip(rules.narrowest_aim, rules.widest_aim), sine)
    return np.array([sine, paddle.facing * np.sqrt(1 - sine * sine)])


def return_balls(world: World, paddle: Paddle, ids: Ints, where: Floats) -> None:
    """Balls that met the paddle's face at `where` (2, n) leave as it aims them, or stick."""
    balls = world.balls
    grip = ((where[0] - paddle.x) / (paddle.width / 2)).clip(-1, 1)
    balls.owner[ids] = paddle.owner
    combo.break_on_miss(world, ids, where)
    balls.useful_at[ids] = world.tick
    world.hitter = paddle.owner
    world.ruleset.on_return(paddle)
    world.emit(EventType.PADDLE_BOUNCE, where)
    stats = world.stats_of(paddle)
    if stats.sticky:
        hold(world, paddle, ids, grip)
    else:
        balls.heading[:, ids] = aim(world, paddle, grip)
    hooks.on_paddle.run(stats.sources, world, paddle, ids)


def hold(world: World, paddle: Paddle, ids: Ints, grip: Floats | float) -> None:
    balls = world.balls
    balls.held_by[ids], balls.grip[ids], balls.heading[:, ids] = paddle.owner, grip, 0.0
    carry(world, paddle, ids)


def push_balls_out(world: World, paddle: Paddle, layer: int) -> None:
    """Clear balls from where the paddle has just moved or grown.

    They go straight up or down, whichever is nearer. Pushed sideways, a ball would be hit again on
    every tick, and could be squeezed through the side of the field.
    """
    balls, reach = world.balls, world.rules.paddle_radius + world.balls.radius
    ids = (np.abs(balls.position[1] - paddle.y) < reach - SLACK).nonzero()[0]
    if not len(ids) or not is_solid(world, paddle):
        return
    (x, y), reach = balls.position[:, ids], reach[ids]
    beyond_end = np.maximum(np.abs(x - paddle.x) - paddle.width / 2 + world.rules.paddle_radius, 0)
    clearance = np.sqrt(np.maximum(reach * reach - beyond_end * beyond_end, 0))
    inside = (np.abs(y - paddle.y) < clearance - SLACK) & (balls.passes[ids] & layer == 0)
    ids, clearance = ids[inside], clearance[inside]
    in_front = (y[inside] - paddle.y) * paddle.facing >= 0
    balls.position[1, ids] = paddle.y + np.where(in_front, clearance, -clearance) * paddle.facing
    saved = ids[in_front & (balls.heading[1, ids] * paddle.facing < 0)]
    if len(saved):
        return_balls(world, paddle, saved, balls.position[:, saved])
