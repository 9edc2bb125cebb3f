"""A beam that clears a column, for a player who has broken nothing for a while."""

from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks import damage
from glbreakout.sim.bricks.kinds import BREAKABLE
from glbreakout.sim.enemies import enemies
from glbreakout.sim.entities import NEVER, Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import World

ENEMY_DAMAGE = 2
RETRY = ticks(1.0)  # after a miss


@dataclass(eq=False)
class FinishingShot:
    stalled_ticks: int = 0  # of ball flight since a brick was destroyed or a boss hurt
    is_ready: bool = False
    fired_at: int = NEVER
    fired_x: float = 0.0
    bricks_broken: int = 0

    def watch_for_stall(self, world: World) -> None:
        self.stalled_ticks += 1
        if not self.is_ready and world.paddles and self.stalled_ticks >= _patience(world):
            self.is_ready = True
            world.emit(EventType.BEAM_READY, world.paddles[0].place)

    def fire(self, world: World, paddle: Paddle) -> None:
        grid, half = world.grid, world.rules.beam_width / 2
        x = beam_x(world, paddle.x, paddle.width)
        self.is_ready, self.fired_at, self.fired_x = False, world.tick, x
        self.stalled_ticks = _patience(world) - RETRY  # a hit sets it back to nothing
        world.emit(EventType.BEAM_FIRED, point(x, paddle.y))

        first = max(int((x - half) / grid.cell_width), 0)
        last = min(int((x + half) / grid.cell_width), grid.columns - 1)
        cells = (np.arange(grid.rows)[:, None] * grid.columns + np.arange(first, last + 1)).ravel()
        cells = cells[BREAKABLE[grid.cells["kind"][cells]]]
        self.bricks_broken += len(cells)
        damage.vaporise(world, cells)
        for enemy in world.enemies:
            if abs(enemy.x - x) < enemy.kind.half_length + enemy.kind.radius + half:
                enemies.hurt(world, enemy, ENEMY_DAMAGE)


def beam_x(world: World, paddle_x: float, paddle_width: float) -> float:
    """The beam slides along the paddle as it moves, so that it reaches the outermost columns."""
    width = world.rules.width
    return (paddle_x - paddle_width / 2) / (width - paddle_width) * width


def _patience(world: World) -> int:
    rules = world.rules
    few = world.bricks_left <= rules.few_bricks
    return ticks(rules.stall_seconds_when_few if few else rules.stall_seconds)
