"""Keeps a bot's paddle out of the way of bolts."""

import numpy as np

from glbreakout.sim.entities import Paddle
from glbreakout.sim.world import World

DODGE_WITHIN = 0.7  # seconds before a bolt arrives


def dodge(world: World, paddle: Paddle, goal: float) -> float:
    """The place nearest to `goal` that no bolt is about to reach."""
    bolts = world.bolts
    distance = (paddle.y - bolts.position[1]) / bolts.heading[1]
    near = (distance < DODGE_WITHIN * world.rules.bolt_speed) & (distance > -4)
    if not np.count_nonzero(near):
        return goal
    strikes = (bolts.position[0] + bolts.heading[0] * distance)[near, None]
    places = np.linspace(paddle.width / 2, world.rules.width - paddle.width / 2, 83)
    unsafe = (np.abs(places - strikes) < paddle.width / 2 + 3).any(axis=0)
    imminent = distance[near, None] < 0.3 * world.rules.bolt_speed
    crosses = (imminent & ((places - strikes) * (paddle.x - strikes) < 0)).any(axis=0)
    return float(places[(np.abs(places - goal) + 1000 * unsafe + 500 * crosses).argmin()])
