"""The computer's side of a match. It sees late, misjudges, and moves no faster than the keys."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from glbreakout.sim.ai.prediction import arrivals, fold
from glbreakout.sim.entities import Command, Paddle
from glbreakout.sim.paddles import paddles
from glbreakout.sim.powerups.catching import are_good
from glbreakout.sim.rng import Rng
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import World

LOOK_EVERY = 4  # ticks
SERVE_WAIT = ticks(1.3)
GRIPS = (-1.0, -0.6, -0.25, 0.25, 0.6, 1.0)  # those that it weighs, as shares of its daring


@dataclass(frozen=True)
class Strength:
    reaction: float  # seconds: it acts on what it saw this long ago
    error: float  # the standard deviation, in field units, of its guess at a slow, straight ball
    pace: float  # of key speed
    daring: float  # how far towards the paddle's end it will meet a ball, to angle it


STRENGTHS: dict[str, Strength] = {
    "easy": Strength(reaction=0.36, error=4.6, pace=0.55, daring=0.3),
    "normal": Strength(reaction=0.26, error=2.9, pace=0.75, daring=0.45),
    "hard": Strength(reaction=0.17, error=1.6, pace=1.0, daring=0.6),
}


@dataclass(frozen=True)
class Sight:
    """What it made of one look at the field."""

    x: float  # where to be: under the ball, by a drop, or in the middle
    doubt: float = 0.0  # scales its error; 0 unless a ball is due
    rival_x: float = 0.0


@dataclass(eq=False)
class OpponentAI:
    strength: Strength
    owner: int
    rng: Rng  # not the world's: it is a player
    sights: list[Sight] = field(default_factory=list)  # oldest first, not yet acted on
    goal: float | None = None
    slip: float | None = None  # aiming error on this ball, in standard deviations
    grip: float = 0.0

    @classmethod
    def of(cls, strength: str, owner: int, seed: int) -> Self:
        return cls(STRENGTHS[strength], owner, Rng.seeded([seed, owner, 2]))

    def command(self, world: World) -> Command:
        paddle, launch = world.paddles[self.owner], False
        if world.tick % LOOK_EVERY == 0:
            self.sights.append(_look(world, paddle))
            if len(self.sights) * LOOK_EVERY > ticks(self.strength.reaction):
                self._react(world, paddle, self.sights.pop(0))
            launch = paddles.has_held_for(world, paddle, SERVE_WAIT)
        gap = 0.0 if self.goal is None else self.goal - paddle.x
        move = paddles.clamp(gap / (world.rules.key_speed * TICK), self.strength.pace)
        return Command(move=move, launch=launch, shoot=True)

    def _react(self, world: World, paddle: Paddle, sight: Sight) -> None:
        if not sight.doubt:
            self.goal, self.slip = sight.x, None
            return
        if self.slip is None:
            self.slip = self.rng.normal()
            self.grip = self._choose_grip(world, paddle, sight)
        error = self.slip * self.strength.error * sight.doubt
        self.goal = sight.x + error - self.grip * paddle.width / 2

    def _choose_grip(self, world: World, paddle: Paddle, sight: Sight) -> float:
        """One that sends the ball well away from the other player."""
        other = world.paddles[1 - self.owner]
        depth = abs(other.y - paddle.y) or 2 * paddle.y  # across the field, or to the wall and back
        grips = np.array(GRIPS) * self.strength.daring
        sine = grips * world.rules.widest_aim
        landings = fold(sight.x + depth * sine / np.sqrt(1 - sine * sine), world.rules.width, world)
        return float(
            grips[(np.abs(landings - sight.rival_x) * self.rng.uniform(size=len(grips))).argmax()]
        )


def _look(world: World, paddle: Paddle) -> Sight:
    landing, distance, approach = arrivals(world, paddle, turning_y=world.ball_radius)
    # With a turn to take, it is also due a ball that has yet to come back off the far wall.
    due = (approach != 0 if world.ruleset.turn == paddle.owner else approach > 0).nonzero()[0]
    if not len(due) or world.ruleset.turn == 1 - paddle.owner:
        return Sight(_errand(world, paddle))
    ball = due[distance[due].argmin()]
    slope = abs(float(world.balls.heading[0, ball] / approach[ball]))
    doubt = world.ball_speed / world.rules.start_speed * (0.8 + 0.5 * slope)
    return Sight(float(landing[ball]), doubt, world.paddles[1 - paddle.owner].x)


def _errand(world: World, paddle: Paddle) -> float:
    drops = world.drops
    if len(drops):
        ahead = (paddle.y - drops.position[1]) * drops.heading[1]
        mine = drops.heading[1] * paddle.facing < 0
        near = (are_good(drops.tag) & mine & (ahead > 0) & (ahead < 20)).nonzero()[0]
        if len(near):
            return float(drops.position[0, near[0]])
    # Two on one side wait apart, so that neither hides the other.
    aside = 0.0 if world.ruleset.turn is None else (paddle.owner - 0.5) * paddle.width
    return world.rules.width / 2 + aside
