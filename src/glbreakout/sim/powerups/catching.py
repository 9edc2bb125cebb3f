"""Drops fall, are caught, and act."""

from collections.abc import Callable

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.balls import flight
from glbreakout.sim.entities import Balls, Movers, Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.paddles import paddles
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import World

DROP_RADIUS = 2.3
MORE_TIME = ticks(7)
IS_GOOD = np.array([drop in POWER_UPS and POWER_UPS[drop].good for drop in Drop])


def fall(world: World) -> None:
    drops, rules = world.drops, world.rules
    drops.position += drops.heading * (rules.drop_speed * TICK)
    for paddle in world.paddles:
        if Drop.MAGNET in paddle.effects or Drop.BAD_MAGNET in paddle.effects:
            drawn = IS_GOOD[drops.tag] == (Drop.MAGNET in paddle.effects)
            most = rules.magnet_speed * TICK
            drops.position[0] += (paddle.x - drops.position[0]).clip(-most, most) * drawn
    half = rules.height / 2
    fallen = (drops.position[1] - half) * drops.heading[1]  # past the middle, whichever way
    if fallen.max() < half - rules.paddle_inset - 2 * DROP_RADIUS:
        return
    drops.keep(fallen < half + DROP_RADIUS)
    for paddle in world.paddles:
        caught = paddles.touches(world, paddle, world.drops, DROP_RADIUS)
        if np.count_nonzero(caught) and paddles.is_solid(world, paddle):
            kinds = world.drops.tag[caught].tolist()
            world.drops.keep(~caught)
            for kind in kinds:
                apply(world, paddle, Drop(kind))


def apply(world: World, paddle: Paddle, drop: Drop) -> None:
    power_up = POWER_UPS[drop]
    world.emit(EventType.GOOD_CATCH if power_up.good else EventType.BAD_CATCH, paddle.place, drop)
    world.score += power_up.points
    if power_up.seconds:
        for rival in [running for running in paddle.effects if running != drop]:
            if power_up.rivals and POWER_UPS[rival].rivals == power_up.rivals:
                del paddle.effects[rival]
        left = paddle.effects.get(drop, 0) if power_up.stacks else 0
        paddle.effects[drop] = left + ticks(power_up.seconds)
    if drop in ACTS:
        ACTS[drop](world, paddle)


def run_down_effects(world: World, paddle: Paddle) -> None:
    for effect in list(paddle.effects):
        paddle.effects[effect] -= 1
        if paddle.effects[effect] <= 0:
            _end(world, paddle, effect)


def _end(world: World, paddle: Paddle, effect: Drop) -> None:
    del paddle.effects[effect]
    if effect == Drop.STICKY:
        paddles.launch(world, paddle, paddles.held(world, paddle))


def _resize(world: World, paddle: Paddle, steps: int) -> None:
    least, most = world.rules.paddle_width_range
    paddle.width = max(least, min(paddle.width + steps * world.rules.paddle_width_step, most))
    paddles.keep_on_field(world, paddle)


def _add_life(world: World, paddle: Paddle) -> None:
    if world.lives < world.rules.most_lives:
        world.lives += 1


def _add_ball(world: World, paddle: Paddle) -> None:
    if len(world.balls) < world.rules.split_limit:
        place = point(paddle.x, paddles.resting_y(world, paddle))
        heading = paddles.aim(world, paddle, world.rng.bounces.uniform(-0.6, 0.6, size=1))
        world.balls.extend(Balls.flying(place, heading, world.tick, paddle.owner))


def _split(world: World, paddle: Paddle, twins_each: int) -> None:
    paddles.launch(world, paddle, paddles.held(world, paddle))  # or a held ball would waste it
    flight.split(world, twins_each)


def _joker(world: World, paddle: Paddle) -> None:
    falling, world.drops = world.drops.tag.tolist(), Movers.none()
    for kind in falling:
        if IS_GOOD[kind] and kind not in (Drop.JOKER, Drop.MYSTERY):
            apply(world, paddle, Drop(kind))
            apply(world, paddle, Drop(kind))


def _more_time(world: World, paddle: Paddle) -> None:
    for effect in paddle.effects:
        paddle.effects[effect] += MORE_TIME


def _mystery(world: World, paddle: Paddle) -> None:
    # Where drops fall by chance, it keeps to those that do, and so leaves out the annoying ones.
    others = [
        drop
        for drop, power_up in POWER_UPS.items()
        if drop != Drop.MYSTERY and (power_up.weight or not world.rules.drop_chance)
    ]
    drawn = others[world.rng.drops.index(len(others))]
    if drawn != Drop.JOKER:
        apply(world, paddle, drawn)


def _dispel(world: World, paddle: Paddle) -> None:
    for effect in list(paddle.effects):
        _end(world, paddle, effect)


ACTS: dict[Drop, Callable[[World, Paddle], None]] = {
    Drop.WIDEN: lambda world, paddle: _resize(world, paddle, +1),
    Drop.SHRINK: lambda world, paddle: _resize(world, paddle, -1),
    Drop.LIFE: _add_life,
    Drop.EXTRA_BALL: _add_ball,
    Drop.SPLIT: lambda world, paddle: _split(world, paddle, 2),
    Drop.DOUBLE: lambda world, paddle: _split(world, paddle, 1),
    Drop.JOKER: _joker,
    Drop.MORE_TIME: _more_time,
    Drop.MYSTERY: _mystery,
    Drop.DISPEL: _dispel,
}
