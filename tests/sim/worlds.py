"""Small worlds for the tests, and ways to play them."""

from dataclasses import replace

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks.kinds import BRICK, Kind, brick
from glbreakout.sim.entities import Command, Movers
from glbreakout.sim.groups.group import Group
from glbreakout.sim.powerups import catching
from glbreakout.sim.rules import Rules, ticks
from glbreakout.sim.start import new_world
from glbreakout.sim.step import step

COLUMNS = 10  # so a cell is 10 wide and 5 high
STILL = Command()
# Numbers of their own, so that tuning the game changes no test of a mechanism.
RULES = Rules(
    paddle_width=18.0,
    top_speed=85.0,
    speed_step=3.0,
    combo_steps=(4, 9, 16, 25),
    drop_chance=0.0,
    drop_drift=0.0,
    magnet_speed=40.0,
)
LEGEND = {
    ".": brick(Kind.EMPTY),
    "o": brick(),
    "2": brick(hits=2),
    "4": brick(hits=4),
    "#": brick(Kind.WALL),
    "M": brick(Kind.METAL),
    "*": brick(Kind.EXPLOSIVE),
    "R": brick(Kind.REGENERATING),
    "G": brick(Kind.GROWING),
    "I": brick(Kind.INVISIBLE),
    "@": brick(Kind.CHAOTIC),
    "J": brick(Kind.JEWEL),
    "B": brick(Kind.BUMPER),
    "C": brick(Kind.GEAR),
    "S": brick(Kind.SWITCH),
    "H": brick(Kind.HEDGE),
    ">": brick(Kind.CURRENT),
    "P": brick(Kind.PORTAL),
    "W": brick(Kind.WELL),
    "V": brick(Kind.PRISM),
}
SPARE = "o"  # as a top row: a brick out of the way, so that the level goes on
EVERY_KIND = ("oJ2R*o*GJo", "4.M.@.I.#J", "oo*GRJo2oo", ".#..JJ..M.")


def cells_of(*rows, **legend):
    legend = LEGEND | legend
    return np.array([[legend[mark] for mark in row.ljust(COLUMNS, ".")] for row in rows], BRICK)


def world_of(*rows, seed=0, enemy_types=(), legend=None, groups=(), **rules):
    rules = replace(RULES, **rules)
    return new_world(cells_of(*rows, **legend or {}), rules, seed, enemy_types, groups=groups)


def cell(column, row):
    return row * COLUMNS + column


def brick_at(world, column, row):
    return world.grid.cells[cell(column, row)]


def throw(world, x, y, dx=0.0, dy=-1.0, count=1):
    """Replace the balls with `count` in flight from one place."""
    heading = point(dx, dy) / np.hypot(dx, dy)
    world.balls = world.new_balls(point(x, y).repeat(count, 1), heading.repeat(count, 1))


def hit(world, column, row, count=1):
    """Play one tick, in which `count` balls meet this cell from below."""
    grid = world.grid
    y = (row + 1) * grid.cell_height + world.ball_radius + 0.1
    throw(world, (column + 0.5) * grid.cell_width, y, count=count)
    return tick(world)


def park(world):
    """Leave the ball waiting on the paddle, so that time passes and nothing else does."""
    throw(world, 0, 0)
    world.balls.held_by[:], world.balls.heading[:] = 0, 0


def hover(world):
    """Leave one ball in flight that goes nowhere and touches nothing."""
    throw(world, 50, 75)
    world.balls.heading[:] = 0


def give(world, *drops):
    for drop in drops:
        catching.apply(world, world.paddles[0], drop)


def let_fall(world, drop, x, y):
    world.drops.extend(Movers.vertical(point(x, y), 1.0, drop))


def catch(world, drop):
    """Play one tick, in which the paddle catches this."""
    let_fall(world, drop, world.paddles[0].x, world.paddles[0].y)
    return tick(world)


def tick(world, command=STILL):
    return step(world, [command])


def play(world, seconds, command=STILL):
    return [event for _ in range(ticks(seconds)) for event in tick(world, command)]


def until(world, event_type, seconds=30.0, command=STILL):
    """Play up to the tick when this happens, and give its event."""
    for _ in range(ticks(seconds)):
        if events := told(tick(world, command), event_type):
            return events[0]
    raise AssertionError(f"no {event_type.name} in {seconds} s")


def told(events, event_type):
    return [event for event in events if event.type == event_type]


def group_of(*rows, at=(50, 25), legend=None, **fields):
    """Unlike a still grid's, its rows are not padded."""
    cells = cells_of(*rows, **legend or {})[:, : max(map(len, rows))].copy()
    return Group(cells, fields.pop("path", (at,)), **fields)
