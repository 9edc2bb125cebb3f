"""The one collision routine. It carries any number of balls through a tick, bounces and all."""

from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import Bools, Floats, Ints, Table
from glbreakout.sim.bodies import Bodies, Layer
from glbreakout.sim.bricks import Kind
from glbreakout.sim.grid import Grid
from glbreakout.sim.impact import first_touch

LEG_CELLS = 4  # a longer path is cut into legs, which keeps the cells to look at few
MOST_BOUNCES = 48  # in a tick. A ball wedged tighter than that waits, safely, for the next

LAYER_OF_KIND = np.array([Layer.WALL_BRICK if kind == Kind.WALL else Layer.BRICK for kind in Kind])


@dataclass(eq=False)
class Contacts(Table):
    """`position` is the ball's centre as it touched. Each ball's contacts are in order."""

    normal: Floats  # (2, n) unit, out of the thing touched
    ball: Ints
    target: Ints  # a cell's index, or ~i for body i
    bounced: Bools  # False where the ball passed through


def sweep(
    position: Floats,
    heading: Floats,
    travel: float,
    radius: float,
    grid: Grid,
    bodies: Bodies,
    passes: Ints | None = None,
) -> Contacts | None:
    """Move each ball `travel` along its heading, as off a mirror at whatever it meets.

    `position` and `heading` are (2, n) and change in place; a heading is a unit vector, or zero
    for a ball at rest. `passes` (n,) holds the Layers that each ball goes through.

    Bricks fill their cells and a ball stops at its earliest touch. The face of one brick always
    comes before the buried corner of the next, so a row of them is one flat surface.
    """
    ids = _near_something(position, travel + radius, bodies)
    at, towards = position.take(ids, axis=1), heading.take(ids, axis=1)
    position += heading * travel
    if not len(ids):
        return None

    longest_leg = min(travel, LEG_CELLS * min(grid.cell_width, grid.cell_height))
    left = np.full(len(ids), travel)
    contacts: Contacts | None = None
    for _ in range(int(travel / longest_leg) + MOST_BOUNCES):
        leg = np.minimum(left, longest_leg)
        pairs = _candidates(at, at + towards * leg, radius, longest_leg, grid, bodies)
        through = None if passes is None else passes[ids]
        touched = pairs and _resolve(at, towards, leg, radius, through, *pairs)
        if not touched and longest_leg == travel and contacts is None:
            return None  # the usual case: the straight move above was right

        at += towards * leg
        left -= leg
        if touched:
            _reflect(towards, touched)
            touched.ball = ids[touched.ball]
            if contacts is None:
                contacts = touched
            else:
                contacts.extend(touched)
        position[0, ids], position[1, ids] = at
        heading[0, ids], heading[1, ids] = towards

        going = left.nonzero()[0]
        if not len(going):
            break
        ids, left = ids[going], left[going]
        at, towards = at.take(going, axis=1), towards.take(going, axis=1)
    return contacts


def _near_something(position: Floats, reach: float, bodies: Bodies) -> Ints:
    """Most balls are in open space, and four comparisons are all that they cost."""
    left, top, right, bottom = bodies.open_space
    x, y = position[0], position[1]
    near = (y < top + reach) | (y > bottom - reach) | (x < left + reach) | (x > right - reach)
    return near.nonzero()[0]


def _candidates(
    start: Floats, end: Floats, radius: float, longest_leg: float, grid: Grid, bodies: Bodies
) -> tuple[Ints, Ints, Floats] | None:
    """Pair each ball with what lies in the box around its path: ball, target, and boxes (6, k)."""
    low, high = np.minimum(start, end) - radius, np.maximum(start, end) + radius

    cells = grid.cells_under(low, high, longest_leg + 2 * radius).ravel()
    kinds = grid.cells["kind"][cells]
    solid = kinds.nonzero()[0]

    body_low, body_high = bodies.bounds
    overlap = (high[:, None] >= body_low) & (low[:, None] <= body_high)  # (2, m, n)
    body, body_ball = np.divmod((overlap[0] & overlap[1]).ravel().nonzero()[0], low.shape[1])

    if not len(solid):
        return (body_ball, ~body, bodies.columns[:, body]) if len(body) else None
    cells, count = cells[solid], len(solid)
    boxes = np.zeros((6, count + len(body)))
    boxes[:2, :count] = grid.centres(cells)
    boxes[2:4, :count] = grid.cell_size / 2
    boxes[5, :count] = LAYER_OF_KIND.take(kinds[solid])
    ball = solid % low.shape[1]
    if not len(body):
        return ball, cells, boxes
    boxes[:, count:] = bodies.columns.take(body, axis=1)
    return np.concatenate([ball, body_ball]), np.concatenate([cells, ~body]), boxes


def _resolve(
    at: Floats,
    towards: Floats,
    leg: Floats,
    radius: float,
    passes: Ints | None,
    ball: Ints,
    target: Ints,
    boxes: Floats,
) -> Contacts | None:
    """Shorten each `leg` to the ball's first solid touch, and list what it touches up to there."""
    start, heading = at.take(ball, axis=1), towards.take(ball, axis=1)
    distance, normal = first_touch(start - boxes[:2], heading, boxes[2:4], boxes[4] + radius)
    in_reach = distance <= leg[ball]
    if not np.count_nonzero(in_reach):
        return None
    blocks = in_reach
    if passes is not None:
        blocks = in_reach & (passes[ball] & boxes[5].astype(np.intp) == 0)

    np.minimum.at(leg, ball[blocks], distance[blocks])
    reached = distance <= leg[ball]
    # Of touches at the same instant, one bounces the ball. The next leg finds the others.
    tied = (reached & blocks).nonzero()[0]
    winner = np.full(len(leg), -1)
    winner[ball[tied]] = tied
    chosen = winner[winner >= 0]
    if passes is not None:
        chosen = np.concatenate([(reached & ~blocks).nonzero()[0], chosen])
    place = start.take(chosen, axis=1) + heading.take(chosen, axis=1) * distance[chosen]
    return Contacts(
        place, normal.take(chosen, axis=1), ball[chosen], target[chosen], blocks[chosen]
    )


def _reflect(towards: Floats, contacts: Contacts) -> None:
    ball = contacts.ball[contacts.bounced]
    normal = contacts.normal.compress(contacts.bounced, axis=1)
    heading = towards.take(ball, axis=1)
    into = heading * normal
    towards[0, ball], towards[1, ball] = heading - 2 * (into[0] + into[1]) * normal
