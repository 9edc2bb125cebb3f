"""Each enemy's path and attack. Places are shares of the field's width and height."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks import damage
from glbreakout.sim.enemies.kinds import ENEMIES, EnemyType
from glbreakout.sim.entities import Enemy
from glbreakout.sim.world import World

MOST_WEAVINGS = 15  # or its bricks could be farmed for ever


def wave(turns: float) -> float:
    """Much like sin(2 pi turns), but from arithmetic alone, which rounds alike on every machine."""
    ramp = abs((turns - 0.25) % 1 * 2 - 1)
    return 2 * ramp * ramp * (3 - 2 * ramp) - 1


def _drift(enemy: Enemy) -> tuple[float, float]:
    clock, lane = enemy.clock, enemy.lane
    return 0.5 + 0.43 * wave(clock / (13 + 6 * lane)), 0.5 + 0.13 * wave(clock / (7 - 2 * lane))


def _prowl(enemy: Enemy) -> tuple[float, float]:
    return 0.5 + 0.4 * wave(enemy.clock / 16), 0.4 + 0.12 * enemy.lane + 0.02 * wave(
        enemy.clock / 3
    )


def _patrol(enemy: Enemy) -> tuple[float, float]:
    return 0.5 + 0.33 * wave(enemy.clock / 12), 0.13 + 0.012 * wave(enemy.clock / 2.5)


def _figure_of_eight(enemy: Enemy) -> tuple[float, float]:
    return 0.5 + 0.34 * wave(enemy.clock / 14), 0.23 + 0.1 * wave(enemy.clock / 7)


def _swoop(enemy: Enemy) -> tuple[float, float]:
    dive = (wave(enemy.clock / 9) + 1) / 2
    return 0.5 + 0.34 * wave(enemy.clock / 11), 0.13 + 0.36 * dive * dive * dive


def _at_paddle(world: World, enemy: Enemy) -> list[float]:
    return [world.paddles[0].x]


def _widening_fan(world: World, enemy: Enemy) -> list[float]:
    """One bolt, then two, then three, with room to stand between or beside them."""
    spacing = 0.36 * world.rules.width
    return [world.paddles[0].x + spacing * step for step in (0, -1, 1)[: enemy.phase + 1]]


def _curtain(world: World, enemy: Enemy) -> list[float]:
    """Bolts from the wall nearer the paddle, reaching further in with each phase."""
    width = world.rules.width
    shares = np.linspace(0.04, 0.2 + 0.08 * enemy.phase, 3 + enemy.phase)
    return ((shares if world.paddles[0].x < width / 2 else 1 - shares) * width).tolist()


def _pincer(world: World, enemy: Enemy) -> list[float]:
    """Bolts to either side, which pin the paddle down."""
    paddle = world.paddles[0]
    gaps = [paddle.width / 2 + 12 + 9 * rank for rank in range(enemy.phase + 1)]
    return [paddle.x + sign * gap for gap in gaps for sign in (-1, 1)]


def _reflection(world: World, enemy: Enemy) -> list[float]:
    """At the paddle's mirror image, then at the paddle too, then at the middle as well."""
    x, width = world.paddles[0].x, world.rules.width
    return [width - x, x, width / 2][: enemy.phase + 1]


def _pincer_or_lance(world: World, enemy: Enemy) -> list[float]:
    """By turns, a cluster straight at the paddle, and a pincer."""
    if enemy.attacks % 2:
        return _pincer(world, enemy)
    return [world.paddles[0].x + 4.0 * step for step in (0, -1, 1)[: enemy.phase + 1]]


def _weave(world: World, enemy: Enemy) -> None:
    if enemy.attacks > MOST_WEAVINGS:
        return
    grid = world.grid
    _, [cell] = grid.cells_near(enemy.place + point(0, 2 * enemy.kind.radius), 0.0)
    damage.spin_bricks(world, int(cell))


def _call_court(world: World, enemy: Enemy) -> None:
    if len(world.enemies) <= 1 + enemy.phase:
        enemy_type = EnemyType.SENTRY if enemy.phase == 2 else EnemyType.MOTE
        world.enemies.append(new_enemy(world, enemy_type, world.tick + 1))


def new_enemy(world: World, enemy_type: EnemyType, arrives_at: int) -> Enemy:
    clock = 0.0 if ENEMIES[enemy_type].boss else world.rng.enemies.uniform(0, 60)
    return Enemy(enemy_type, 0, clock, world.rng.enemies.uniform(), arrives_at)


@dataclass(frozen=True)
class Pattern:
    path: Callable[[Enemy], tuple[float, float]]  # unless a group carries it
    aims: Callable[[World, Enemy], list[float]] | None = None  # where on the paddle's line
    after_attack: Callable[[World, Enemy], None] | None = None


PATTERNS: dict[EnemyType, Pattern] = {
    EnemyType.MOTE: Pattern(_drift),
    EnemyType.SENTRY: Pattern(_prowl, _at_paddle),
    EnemyType.WARDEN: Pattern(_patrol, _widening_fan),
    EnemyType.WEAVER: Pattern(_figure_of_eight, _curtain, _weave),
    EnemyType.EMPRESS: Pattern(_swoop, _pincer_or_lance, _call_court),
    EnemyType.MAGPIE: Pattern(_swoop, _at_paddle),
    EnemyType.OWL: Pattern(_patrol, _pincer),
    EnemyType.DJINN: Pattern(_figure_of_eight, _reflection),
}
