"""The mechanisms that a ball bounces off: bumpers, gears, and switches with their hedges."""

import numpy as np

from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.bricks.kinds import Flow, Kind
from glbreakout.sim.events import EventType
from glbreakout.sim.geometry import normalized
from glbreakout.sim.physics.narrow_phase import Contacts
from glbreakout.sim.physics.overlap import overlaps_among
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import World

KICK, KICK_SECONDS = 0.8, 0.4  # the share of speed that a bumper adds, and how long that fades
GEAR_GRIP = 1.3  # along its rim, for each unit away from it
HEDGES_OPEN = ticks(9.0)


def meet(world: World, contacts: Contacts, kinds: Ints) -> None:
    """`kinds` are those of the contacts' bricks."""
    for kind, act, event in (
        (Kind.BUMPER, _kick, EventType.BUMPER_HIT),
        (Kind.GEAR, _throw, EventType.GEAR_HIT),
        (Kind.SWITCH, _open_hedges, EventType.SWITCH_HIT),
    ):
        if len(which := (kinds == kind.value).nonzero()[0]):
            act(world, contacts.take(which))
            world.emit(event, contacts.position[:, which])


def _kick(world: World, contacts: Contacts) -> None:
    balls, ids = world.balls, contacts.ball
    balls.heading[:, ids] = normalized(balls.heading[:, ids] + 1.5 * contacts.normal)
    balls.boost[ids] = KICK


def spend_boost(world: World) -> Floats:
    """The factor on each ball's speed in this tick."""
    boost = world.balls.boost
    np.maximum(boost - KICK * TICK / KICK_SECONDS, 0.0, out=boost)
    return 1 + boost


def _throw(world: World, contacts: Contacts) -> None:
    is_reversed = world.grid.cells["variety"][contacts.target] == Flow.LEFT
    x, y = contacts.normal
    rim = np.array([-y, x]) * np.where(is_reversed, -GEAR_GRIP, GEAR_GRIP)
    world.balls.heading[:, contacts.ball] = normalized(contacts.normal + rim)


def _open_hedges(world: World, contacts: Contacts) -> None:
    world.hedges_close_at = world.tick + HEDGES_OPEN
    world.balls.useful_at[contacts.ball] = world.tick
    world.harmed_at = world.tick  # it is no miss
    _turn_into(world, world.grid.standing(Kind.HEDGE), Kind.OPEN_HEDGE, EventType.HEDGE_OPENED)


def close_hedges(world: World) -> None:
    """Once their time is up. Each waits until no ball is in it."""
    if world.hedges_close_at is None or world.tick < world.hedges_close_at:
        return
    balls, hedges = world.balls, world.grid.standing(Kind.HEDGE)
    ball, hedge = np.indices((len(balls), len(hedges))).reshape(2, -1)
    blocked = overlaps_among(world.grid, balls.position, balls.radius, ball, hedges[hedge]).cell
    _turn_into(world, np.setdiff1d(hedges, blocked), Kind.HEDGE, EventType.HEDGE_CLOSED)
    if not len(blocked):
        world.hedges_close_at = None


def _turn_into(world: World, cells: Ints, kind: Kind, event: EventType) -> None:
    cells = cells[world.grid.cells["kind"][cells] != kind.value]
    bricks = world.grid.cells.take(cells)
    bricks["kind"], bricks["touched"] = kind, world.tick
    world.grid.write(cells, bricks)
    world.emit(event, world.grid.centres(cells), bricks=bricks)
