"""Small worlds in which perks are worn."""

from dataclasses import replace

from glbreakout.sim.entities import Side
from glbreakout.sim.events import EventType
from glbreakout.sim.perks.charms import rules_with
from glbreakout.sim.start import new_world
from tests.sim.worlds import RULES, cells_of, hover, play, throw, tick, told

WALL = ("4444444444",) * 6


def wearing(perks, *rows, seed=0, enemy_types=(), **rules):
    """`perks` are ids with spaces between. A row holds ten bricks, each 10 by 5."""
    rules = rules_with(replace(RULES, finishing_shot=False, **rules), perks.split())
    return new_world(cells_of(*rows or WALL), rules, seed, enemy_types, (Side.BOTTOM,))


def hits_left(world):
    return int(world.grid.cells["strength"].sum())


def send(world, x, y, dx, dy):
    """Turn the last ball, which keeps its kind, into the only one, in flight from here."""
    kept = world.balls.take([len(world.balls) - 1])
    throw(world, x, y, dx, dy)
    for column in ("kind", "radius", "speed", "damage", "passes"):
        setattr(world.balls, column, getattr(kept, column))


def return_ball(world):
    throw(world, world.paddles[0].x, 81.9, 0, 1)
    events = tick(world)
    assert told(events, EventType.PADDLE_BOUNCE)
    return events


def bounce_off_a_wall(world):
    throw(world, 1.3, 60, -1, -1)
    return tick(world)


def rest(world, seconds):
    hover(world)
    return play(world, seconds)
