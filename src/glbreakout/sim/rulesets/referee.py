"""The rules of a match between two paddles: whose turn it is, whose point, and who has won."""

import numpy as np

from glbreakout.sim.bricks import damage, jewels
from glbreakout.sim.entities import MatchScore, Movers
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.paddles import paddles
from glbreakout.sim.physics import colliders
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome, World

FINALE = ticks(0.35)  # played out slowly after the winning point
WORN_OUT = 0.8  # with this share of its bricks broken, the arena is rebuilt for the next serve


def keep_turns(world: World, turn: int) -> None:
    """A ball goes through all but the paddle whose turn it is, and that too on its way out."""
    due, waiting = world.paddles[turn], world.paddles[1 - turn]
    leaving = world.balls.heading[1] * due.facing > 0
    world.balls.passes[:] = colliders.paddle_layer(waiting) + leaving * colliders.paddle_layer(due)


def judge(world: World, tally: MatchScore) -> None:
    if world.ends_at is not None:
        if world.tick >= world.ends_at:
            world.outcome = Outcome.LOST if tally.scorer else Outcome.CLEARED
        return
    for lost in [event for event in world.events if event.type is EventType.BALL_LOST]:
        _award(world, tally, lost)
        if tally.points[tally.scorer] == world.rules.points_to_win:
            world.ends_at = world.tick + FINALE
            return
    if not len(world.balls):
        _next_rally(world, server=1 - tally.scorer)
        if world.bricks_broken > WORN_OUT * (world.bricks_broken + world.bricks_left):
            _rebuild(world, tally)


def _award(world: World, tally: MatchScore, lost: Event) -> None:
    """Each ball is a point against whoever had to return it."""
    guards = [paddle.owner for paddle in world.paddles if paddle.side == lost.value]
    scorer = 1 - (guards[0] if world.turn is None else world.turn)
    points = tally.points[scorer] + lost.where.shape[1]
    tally.points[scorer] = min(points, world.rules.points_to_win)
    tally.scorer, tally.scored_at = scorer, world.tick
    world.emit(EventType.POINT_SCORED, lost.where, scorer)


def _next_rally(world: World, server: int) -> None:
    world.rally = world.combo = 0
    world.drops, world.shots = Movers.none(), Movers.none()
    for paddle in world.paddles:
        paddles.restore(world, paddle)
    paddles.serve(world, world.paddles[server])


def _rebuild(world: World, tally: MatchScore) -> None:
    grid = world.grid
    grid.write(np.arange(len(tally.wall)), tally.wall)
    cells = grid.breakable_cells()
    world.bricks_left, world.bricks_broken = len(cells), 0
    world.fuses, world.healing = {}, {}
    damage.ready_bricks(world)
    jewels.choose_key(world)
    bricks = grid.cells.take(cells)
    bricks["touched"] = world.tick  # so that they are seen to grow
    grid.write(cells, bricks)
    world.emit(EventType.BRICK_GROWN, grid.centres(cells), bricks=bricks)
