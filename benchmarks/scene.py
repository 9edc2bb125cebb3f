"""The scene that every speed comparison plays: a closed box, half bricks and half balls."""

from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks.kinds import BRICK, brick
from glbreakout.sim.rules import Rules
from glbreakout.sim.start import new_world
from glbreakout.sim.world import World

CELL_WIDTH, CELL_HEIGHT = 2.0, 1.0
FILLED, HITS = 0.6, 3
BALL_RADIUS, BALL_SPEED = 0.3, 25.0


@dataclass(frozen=True)
class Scene:
    columns: int
    rows: int
    balls: int

    def __str__(self) -> str:
        return f"{self.columns * self.rows:,} cells, {self.balls:,} balls"

    def world(self, seed: int = 0, rows_above: int = 0) -> World:
        """Bricks fill the top half of the box, and balls fly every way in the bottom half.

        `rows_above` stacks more bricks on top, out of reach: the same balls make the same hits.
        """
        rng = np.random.default_rng(seed)
        width, half = self.columns * CELL_WIDTH, self.rows * CELL_HEIGHT
        middle = half + rows_above * CELL_HEIGHT
        low = point(BALL_RADIUS, middle + BALL_RADIUS)
        position = low + rng.random((2, self.balls)) * (point(width, half) - 2 * BALL_RADIUS)
        angle = rng.uniform(0, 2 * np.pi, self.balls)

        cells = np.zeros((self.rows + rows_above, self.columns), BRICK)
        cells[rng.random(cells.shape)[::-1] < FILLED] = brick(hits=HITS)
        rules = Rules(
            width=width,
            height=middle + half,
            room_below_bricks=0.0,
            ball_radius=BALL_RADIUS,
            start_speed=BALL_SPEED,
            top_speed=BALL_SPEED,
            drop_chance=0.0,
        )
        world = new_world(cells, rules, seed, sides=())
        world.balls = world.new_balls(position, np.array([np.cos(angle), np.sin(angle)]))
        return world


SCENES = [Scene(14, 10, 3), Scene(100, 100, 1_000), Scene(320, 320, 10_000)]
