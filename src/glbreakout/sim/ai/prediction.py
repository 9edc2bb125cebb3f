"""Predicts where balls will reach a paddle's line. It allows for the walls, but not for bricks."""

from typing import NamedTuple

import numpy as np

from glbreakout.sim.arrays import Floats
from glbreakout.sim.entities import Paddle
from glbreakout.sim.paddles import paddles
from glbreakout.sim.world import World

SLOWEST_APPROACH = 0.2  # keeps the distance finite for a ball that is held or flies level


class Arrivals(NamedTuple):
    """A column for each ball."""

    x: Floats
    distance: Floats  # along its path; negative once it has passed the paddle
    approach: Floats  # the part of its heading that is towards the paddle: 0 while it is held


def arrivals(world: World, paddle: Paddle, turning_y: float) -> Arrivals:
    """A ball that is flying away is taken to turn back at `turning_y`."""
    balls = world.balls
    (x, y), approach = balls.position, -balls.heading[1] * paddle.facing
    gap = (y - paddles.resting_y(world, paddle)) * paddle.facing
    detour = 2 * np.maximum((turning_y - y) * paddle.facing, 0) * (approach < 0)
    distance = (gap + detour) / np.maximum(np.abs(approach), SLOWEST_APPROACH)
    landing = fold(x + balls.heading[0] * np.maximum(distance, 0), world.rules.width, world)
    return Arrivals(landing, distance, approach)


def fold(x: Floats, span: float, world: World) -> Floats:
    """Where a ball at `x` on an endless line is, after bouncing between 0 and `span`."""
    room = span - 2 * world.ball_radius
    return span - world.ball_radius - np.abs((x - world.ball_radius) % (2 * room) - room)
