"""How a level ends, with no wait for the last brick: the finishing shot, the gate, slow motion."""

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks import damage
from glbreakout.sim.bricks.kinds import BREAKABLE
from glbreakout.sim.enemies import enemies
from glbreakout.sim.entities import Balls, Command, Movers, Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.paddles import paddles
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import NO_CELL, Outcome, World

FINALE = ticks(0.4)  # played out slowly after the last brick
BEAM_BLOWS = 2  # to an enemy
BEAM_RETRY = ticks(1.0)  # after a miss
LAST_BRICK_NEAR = 7.0
FINALE_PACE, HIT_STOP_PACE, SLOW_MOTION_PACE = 0.3, 0.25, 0.6


def pace(world: World) -> float:
    """Game seconds to a real second. It changes how fast ticks come, never what is in them."""
    if world.ends_at is not None or _closing_on_last_brick(world):
        return FINALE_PACE
    if world.tick < world.hit_stop_until:
        return HIT_STOP_PACE
    return SLOW_MOTION_PACE if world.has(Drop.SLOW_MOTION) else 1.0


def _closing_on_last_brick(world: World) -> bool:
    grid = world.grid
    if world.last_brick == NO_CELL or grid.cells["strength"][world.last_brick] > 1:
        return False
    ahead = world.balls.position + world.balls.heading * np.array([0.4, 1.0])[:, None, None] * (
        LAST_BRICK_NEAR / 2
    )
    gap = np.abs(ahead - grid.centres(np.array([world.last_brick]))) - grid.cell_size / 2
    return bool((gap < world.ball_radius).all(axis=1).any())


def _patience(world: World) -> int:
    rules = world.rules
    few = world.bricks_left <= rules.few_bricks
    return ticks(rules.stall_seconds_when_few if few else rules.stall_seconds)


def watch_for_stall(world: World) -> None:
    world.stalled_ticks += 1
    if not world.beam_ready and world.paddles and world.stalled_ticks >= _patience(world):
        world.beam_ready = True
        world.emit(EventType.BEAM_READY, world.paddles[0].place)


def beam_x(world: World, paddle_x: float, paddle_width: float) -> float:
    """The beam slides along the paddle as it moves, so that it reaches the outermost columns."""
    width = world.rules.width
    return (paddle_x - paddle_width / 2) / (width - paddle_width) * width


def fire_beam(world: World, paddle: Paddle) -> None:
    grid, half = world.grid, world.rules.beam_width / 2
    x = beam_x(world, paddle.x, paddle.width)
    world.beam_ready, world.beam_fired_at, world.beam_fired_x = False, world.tick, x
    world.stalled_ticks = _patience(world) - BEAM_RETRY  # a hit sets it back to nothing
    world.emit(EventType.BEAM_FIRED, point(x, paddle.y))

    first = max(int((x - half) / grid.cell_width), 0)
    last = min(int((x + half) / grid.cell_width), grid.columns - 1)
    cells = (np.arange(grid.rows)[:, None] * grid.columns + np.arange(first, last + 1)).ravel()
    cells = cells[BREAKABLE[grid.cells["kind"][cells]]]
    world.beam_bricks += len(cells)
    damage.vaporise(world, cells)
    for enemy in world.enemies:
        if abs(enemy.x - x) < enemy.kind.half_length + enemy.kind.radius + half:
            enemies.hurt(world, enemy, BEAM_BLOWS)


def lean_on_gate(world: World, paddle: Paddle, command: Command) -> None:
    limit = world.rules.width - paddle.width / 2
    # The pointer must be in the gate itself: resting in the corner, it is only waiting or aiming.
    pushing = command.move > 0.5 if command.target is None else command.target >= world.rules.width
    world.gate_push = world.gate_push + 1 if pushing and paddle.x >= limit else 0
    if world.gate_push >= ticks(world.rules.gate_push_seconds):
        world.left_by_gate = True
        world.outcome = Outcome.CLEARED
        world.emit(EventType.LEVEL_CLEARED, paddle.place)


def lose_life(world: World) -> None:
    paddle = world.paddles[0]
    if world.lives == 1 and (world.fuses or len(world.shots)):
        world.balls = Balls.none()  # the last life waits for what may yet clear the level
        return
    world.lives -= 1
    world.lives_lost += 1
    world.emit(EventType.LIFE_LOST, paddle.place)
    world.combo = world.broken_this_life = 0
    world.drops, world.shots = Movers.none(), Movers.none()
    enemies.stand_down(world)
    paddles.restore(world, paddle)
    if world.lives:
        paddle.immune_until = world.tick + ticks(world.rules.immune_seconds)
        paddles.serve(world, paddle)
    else:
        world.outcome = Outcome.LOST


def judge(world: World) -> None:
    """See whether the level is won, or near enough for the gate."""
    if world.ends_at is not None:
        if world.tick >= world.ends_at:
            world.outcome = Outcome.CLEARED
        return
    if world.enemies and any(enemy.kind.boss for enemy in world.enemies):
        if world.boss is None:
            _win(world)
        return
    total = world.bricks_left + world.bricks_broken
    if world.bricks_broken >= world.rules.crumble_share * total:
        _win(world)
        return

    if world.bricks_left != 1:
        world.last_brick = NO_CELL
    elif world.last_brick == NO_CELL or not world.grid.cells["kind"][world.last_brick]:
        world.last_brick = int(world.grid.breakable_cells()[0])
    if not world.gate_open and world.bricks_broken >= world.rules.gate_share * total:
        world.gate_open = True
        y = world.rules.height - world.rules.paddle_inset
        world.emit(EventType.GATE_OPENED, point(world.rules.width, y))


def _win(world: World) -> None:
    if world.bricks_left:  # they fall with their boss, or with the rest of their picture
        damage.vaporise(world, world.grid.breakable_cells())
    world.ends_at = world.tick + FINALE
    world.score += world.rules.clearing_bonus
    world.beam_ready, world.last_brick = False, NO_CELL
    enemies.stand_down(world)
    world.emit(EventType.LEVEL_CLEARED, point(world.rules.width / 2, world.rules.height / 2))
