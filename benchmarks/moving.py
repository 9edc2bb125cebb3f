"""What moving bricks cost: a tick with 24 balls among 300 of them, beside 300 still ones.

Run: python -m benchmarks.moving. The bricks are walls and the floor is shut, so that the scene
stays the same. It exits with 1 if the moving level costs over four times the still one.
"""

import sys
import time
from statistics import median

import numpy as np

from glbreakout.sim.bricks.kinds import Kind, brick
from glbreakout.sim.entities import Command
from glbreakout.sim.groups.group import Group
from glbreakout.sim.rules import Rules
from glbreakout.sim.start import new_world
from glbreakout.sim.step import step

BALLS, TICKS, ROUNDS, MOST_RATIO = 24, 1200, 5, 4


def walls(rows, columns):
    return np.full((rows, columns), brick(Kind.WALL))


def scene(still, groups=()):
    still[0, 0], still[:2, 1], still[1, 0] = brick(), brick(Kind.WALL), brick(Kind.WALL)
    rules = Rules(balls_served=BALLS, finishing_shot=False, recall_after=1e6)
    world = new_world(still, rules, groups=groups)
    world.open_edges = []
    return world


def moving(scale):
    """Three rings and two shelves, of 300 bricks times the square of `scale`."""
    rings = [
        Group(walls(2 * scale, 40 * scale), ((x, 22.0),), ring=14.0, spin=40.0)
        for x in (18.0, 50.0, 82.0)
    ]
    size = (2.4 / scale, 1.5 / scale)
    shelves = [
        Group(walls(2 * scale, 15 * scale), ((20.0, y), (80.0, y)), seconds=seconds, size=size)
        for y, seconds in ((45.0, 6.0), (55.0, 7.0))
    ]
    return scene(np.zeros_like(walls(2, 20)), rings + shelves)


def microseconds(world):
    start = time.process_time()
    for _ in range(TICKS):
        step(world, [Command(launch=True)])
    return (time.process_time() - start) / TICKS * 1e6


if __name__ == "__main__":
    worlds = {"300 still": scene(walls(15, 20)), "300 moving": moving(1), "4,800 moving": moving(4)}
    rounds = [[microseconds(world) for world in worlds.values()] for _ in range(ROUNDS)]
    costs = [median(each) for each in zip(*rounds, strict=True)]
    for name, cost in zip(worlds, costs, strict=True):
        print(f"{name:>13}: {cost:6.0f} µs a tick, {cost / costs[0]:.1f} times")
    sys.exit(costs[1] > MOST_RATIO * costs[0])
