"""Drops fall and are caught, and their effects run out."""

import numpy as np

from glbreakout.sim import hooks
from glbreakout.sim.arrays import Bools, Ints
from glbreakout.sim.entities import Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.paddles import paddles
from glbreakout.sim.powerups.kinds import POWER_UPS
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import World

DROP_RADIUS = 2.3
_IS_GOOD = np.array([number in POWER_UPS and POWER_UPS[number].good for number in range(256)])


def are_good(drops: Ints) -> Bools:
    return _IS_GOOD[drops]


def fall(world: World) -> None:
    drops, rules = world.drops, world.rules
    drops.position += drops.heading * (rules.drop_speed * TICK)
    for paddle in world.paddles:
        attracted = world.stats_of(paddle).attracts_good
        most = (rules.drop_drift if attracted is None else rules.magnet_speed) * TICK
        drawn = are_good(drops.tag) == (attracted is not False)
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
                apply(world, paddle, kind)


def apply(world: World, paddle: Paddle, drop: int) -> None:
    power_up = POWER_UPS[drop]
    world.emit(EventType.GOOD_CATCH if power_up.good else EventType.BAD_CATCH, paddle.place, drop)
    world.score += power_up.points
    if power_up.seconds:
        for rival in [running for running in paddle.effects if running != drop]:
            if power_up.rivals and POWER_UPS[rival].rivals == power_up.rivals:
                del paddle.effects[rival]
        left = paddle.effects.get(drop, 0) if power_up.stacks else 0
        paddle.effects[drop] = left + ticks(power_up.seconds)
    hooks.on_catch.run([drop], world, paddle)
    if power_up.good:
        hooks.on_good_catch.run(world.stats.sources, world, paddle)


def run_down_effects(world: World, paddle: Paddle) -> None:
    for effect in list(paddle.effects):
        paddle.effects[effect] -= 1
        if paddle.effects[effect] <= 0:
            end(world, paddle, effect)


def end(world: World, paddle: Paddle, effect: int) -> None:
    del paddle.effects[effect]
    hooks.on_end.run([effect], world, paddle)
