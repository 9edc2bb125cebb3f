"""Pull: while its key is held, balls curve towards the paddle's column, and a meter drains."""

from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import Floats, Records
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.entities import IN_FLIGHT, Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.rules import TICK
from glbreakout.sim.world import World

LEAST_TO_START = 0.08  # of the meter
JEWEL_WORTH = 6  # bricks
# A ball steers for the point on the column that lies this far ahead, so it settles there. A plain
# sideways force would swing it to and fro across the column.
LOOK_AHEAD = 11.0  # field units


@dataclass(eq=False)
class Pull:
    charge: float = 0.5  # the meter, from 0 to 1
    is_on: bool = False
    ran_out: bool = False  # until the key is let go, or each brick's refill would stutter it on

    def obey(self, world: World, paddle: Paddle, is_held: bool) -> None:
        was_on, self.ran_out = self.is_on, self.ran_out and is_held
        if not (is_held and not self.ran_out and world.balls.count_flying()):
            self.is_on = False
            return
        self.is_on = self.charge > (0 if was_on else LEAST_TO_START)
        if not self.is_on:
            self.ran_out = True
            world.emit(EventType.PULL_EMPTY, paddle.place)
            return
        if not was_on:
            world.emit(EventType.PULL_STARTED, paddle.place)
        self.charge = max(self.charge - TICK / world.rules.pull_seconds, 0.0)
        flying = (world.balls.held_by == IN_FLIGHT).nonzero()[0]
        across = paddle.x - world.balls.position[0, flying]
        heading = world.balls.heading
        heading[:, flying] = _steered(world, heading[:, flying], across)

    def refill(self, world: World, broken: Records) -> None:
        jewels = int(np.count_nonzero(broken["kind"] == Kind.JEWEL.value))
        worth = len(broken) + (JEWEL_WORTH - 1) * jewels
        self.charge = min(self.charge + worth * world.rules.pull_per_brick, 1.0)


def _steered(world: World, heading: Floats, across: Floats) -> Floats:
    """Headings (2, n) turned towards a column `across` (n,) away. Each still goes up, or down."""
    rules = world.rules
    wanted = (across / np.sqrt(across * across + LOOK_AHEAD * LOOK_AHEAD)).clip(
        -rules.widest_aim, rules.widest_aim
    )
    most = rules.pull_turn * world.ball_speed * TICK
    sine = heading[0] + (wanted - heading[0]).clip(-most, most)
    return np.array([sine, np.copysign(np.sqrt(1 - sine * sine), heading[1])])
