"""Times the game's `step` beside pymunk's on the same scenes: python -m benchmarks.tick

The two take turns, and each round is the mean over a scene's first second in process CPU time.
pymunk only bounces the balls; `step` also damages the bricks, scores and reports events.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import numpy as np
import pymunk

from benchmarks.scene import SCENES, Scene
from glbreakout.sim.rules import TICK, TICKS_PER_SECOND
from glbreakout.sim.step import step
from glbreakout.sim.world import World

Tick = Callable[[], object]


class PymunkScene:
    """Static boxes, one solver iteration, and balls that ignore each other."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._space = pymunk.Space()
        self._space.iterations = 1
        grid, width, height = world.grid, world.rules.width, world.rules.height
        # Added in reading order, the boxes would make a lopsided tree and slow pymunk down.
        cells = np.random.default_rng(0).permutation(grid.breakable_cells())
        for x, y in grid.centres(cells).T.tolist():
            self._add_box(x, y, grid.cell_width, grid.cell_height)
        for x in (-0.5, width + 0.5):
            self._add_box(x, height / 2, 1, height)
        for y in (-0.5, height + 0.5):
            self._add_box(width / 2, y, width, 1)
        self._balls = [self._add_ball(place) for place in world.balls.position.T.tolist()]

    def _add_box(self, x: float, y: float, width: float, height: float) -> None:
        corners = [(x + i * width / 2, y + j * height / 2) for i in (-1, 1) for j in (-1, 1)]
        box = pymunk.Poly(self._space.static_body, corners)
        box.elasticity = 1.0
        self._space.add(box)

    def _add_ball(self, place: list[float]) -> pymunk.Body:
        body = pymunk.Body(1.0, float("inf"))
        body.position = place[0], place[1]
        circle = pymunk.Circle(body, self._world.ball_radius)
        circle.elasticity, circle.filter = 1.0, pymunk.ShapeFilter(group=1)
        self._space.add(body, circle)
        return body

    def start(self) -> Tick:
        balls = self._world.balls
        starts = np.concatenate([balls.position, balls.heading * self._world.ball_speed])
        for body, (x, y, dx, dy) in zip(self._balls, starts.T.tolist(), strict=True):
            body.position, body.velocity = (x, y), (dx, dy)
            self._space.reindex_shapes_for_body(body)
        return partial(self._space.step, TICK)


def start_ours(scene: Scene, rows_above: int = 0) -> Tick:
    return partial(step, scene.world(rows_above=rows_above), ())


def microseconds(tick: Tick) -> float:
    began = time.process_time()
    for _ in range(TICKS_PER_SECOND):
        tick()
    return (time.process_time() - began) / TICKS_PER_SECOND * 1e6


def race(rounds: int, *starts: Callable[[], Tick]) -> list[float]:
    """Each runner's median microseconds a tick."""
    times = [[microseconds(start()) for start in starts] for _ in range(rounds)]
    return [median(runner) for runner in zip(*times, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds

    print("| scene | step, µs | pymunk, µs | step / pymunk | step with 10x the bricks / step |")
    print("|---|---|---|---|---|")
    for scene in SCENES:
        ours, theirs, tenfold = race(
            rounds,
            partial(start_ours, scene),
            PymunkScene(scene.world()).start,
            partial(start_ours, scene, rows_above=9 * scene.rows),
        )
        ratios = f"{ours / theirs:.2f} | {tenfold / ours:.2f}"
        print(f"| {scene} | {ours:,.0f} | {theirs:,.1f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
