"""The one collision routine: a broad phase and a swept narrow phase, for any number of balls."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import Bools, Floats, Ints, Points
from glbreakout.sim.bricks.grid import Grid
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.physics.bodies import Bodies, Layer
from glbreakout.sim.physics.time_of_impact import distance_to_touch, normal_at

LEG_CELLS = 2  # a longer path is cut into legs, which keeps the cells to look at few
MOST_TOUCHES = 48  # in a leg. A ball wedged tighter than that waits, safely, for the next

LAYER_OF_KIND = np.array([Layer.WALL_BRICK if kind == Kind.WALL else Layer.BRICK for kind in Kind])

# Each ball with each thing that it could reach: ball (k,), target (k,) and Box columns (6, k).
Pairs = tuple[Ints, Ints, Floats]


@dataclass(eq=False)
class Contacts(Points):
    """`position` is the ball's centre as it touched. Each ball's contacts are in order."""

    normal: Floats  # (2, n) unit, out of the thing touched
    ball: Ints
    target: Ints  # a cell's index, or ~i for body i
    bounced: Bools  # False where the ball passed through


def sweep(
    position: Floats,
    heading: Floats,
    travel: Floats,
    radius: Floats,
    grid: Grid,
    bodies: Bodies,
    passes: Ints | None = None,
) -> Contacts | None:
    """Move each ball `travel` along its heading, as off a mirror at whatever it meets.

    `position` and `heading` are (2, n) and change in place; a heading is a unit vector, or zero
    for a ball at rest. `travel` and `radius` are (n,), and `passes` (n,) holds
    the Layers that each ball goes through.

    Bricks fill their cells and a ball stops at its earliest touch. The face of one brick always
    comes before the buried corner of the next, so a row of them is one flat surface.
    """
    if not len(travel):
        return None
    furthest, largest = travel[travel.argmax()], radius[radius.argmax()]  # quicker than max()
    legs = math.ceil(furthest / (LEG_CELLS * min(grid.cell_width, grid.cell_height))) or 1
    found: list[Contacts] = []
    leg, reach = travel / legs if legs > 1 else travel, float(furthest / legs + largest)
    for _ in range(legs):
        if pairs := _broad_phase(position, reach, grid, bodies):
            found += _narrow_phase(position, heading, leg, radius, passes, pairs)
        else:
            position += heading * leg
    if len(found) > 1:
        found[0].extend(*found[1:])
    return found[0] if found else None


def _broad_phase(position: Floats, reach: float, grid: Grid, bodies: Bodies) -> Pairs | None:
    """All that a ball could touch, however it turns: bounces need no second look at the grid."""
    # Most balls are in open space, and four comparisons are all that they cost.
    left, top, right, bottom = bodies.open_space
    x, y = position[0], position[1]
    near = (y < top + reach) | (y > bottom - reach) | (x < left + reach) | (x > right - reach)
    ids = near.nonzero()[0]
    if not len(ids):
        return None

    at = position.take(ids, axis=1)
    body_ball, body = bodies.near(at, reach)
    ball, cells = grid.cells_near(at, reach)
    kinds = grid.cells["kind"][cells]
    solid = kinds.nonzero()[0]
    count = len(solid)
    if not count:
        return (ids[body_ball], ~body, bodies.columns.take(body, axis=1)) if len(body) else None

    ball, cells = ball[solid], cells[solid]
    boxes = np.zeros((6, count + len(body)))
    boxes[:2, :count] = grid.centres(cells)
    boxes[2, :count], boxes[3, :count] = grid.cell_width / 2, grid.cell_height / 2
    boxes[5, :count] = LAYER_OF_KIND.take(kinds[solid])
    if not len(body):
        return ids[ball], cells, boxes
    boxes[:, count:] = bodies.columns.take(body, axis=1)
    return ids[np.concatenate([ball, body_ball])], np.concatenate([cells, ~body]), boxes


def _narrow_phase(
    position: Floats,
    heading: Floats,
    leg: Floats,
    radius: Floats,
    passes: Ints | None,
    pairs: Pairs,
) -> Iterator[Contacts]:
    """Move every ball straight on. Then resolve each ball's earliest contact, and repeat."""
    ball, target, boxes = pairs
    start, left = position.take(ball, axis=1), leg[ball]  # for each pair
    boxes[4] += radius[ball]  # so that the ball counts as a point
    position += heading * leg
    for _ in range(MOST_TOUCHES):
        towards = heading.take(ball, axis=1)
        distance = distance_to_touch(start - boxes[:2], towards, boxes[2:4], boxes[4])
        first = _earliest(ball, distance, left)
        if not len(first):
            return

        ids, box, distance = ball[first], boxes.take(first, axis=1), distance[first]
        towards, left = towards.take(first, axis=1), left[first] - distance
        place = start.take(first, axis=1) + towards * distance
        normal = normal_at(place - box[:2], box[2:4])
        solid_to_it = box[5] if passes is None else box[5].astype(np.intp) & ~passes[ids]
        bounced = solid_to_it.astype(bool)
        into = towards * normal
        np.subtract(towards, (into[0] + into[1]) * 2.0 * normal, out=towards, where=bounced)
        heading[:, ids], position[:, ids] = towards, place + towards * left
        yield Contacts(place, normal, ids, target[first], bounced)

        slot = ids.searchsorted(ball)
        again = ids.take(slot, mode="clip") == ball
        if np.count_nonzero(again) == len(ids):
            return  # each has nothing in reach but the thing that it is leaving
        again[first] = bounced  # what a ball passes through, it touches once
        which = again.nonzero()[0]
        ball, target, boxes, slot = ball[which], target[which], boxes.take(which, 1), slot[which]
        start, left = place.take(slot, axis=1), left[slot]
    position[:, ball] = start


def _earliest(ball: Ints, distance: Floats, left: Floats) -> Ints:
    """The pair that each ball touches first, if it has the travel left, in the order of balls.

    Of touches at the same instant, one is taken now and the others in their turn.
    """
    touching = (distance <= left).nonzero()[0]
    if len(touching) < 2:
        return touching
    touching = touching[np.lexsort((distance[touching], ball[touching]))]
    in_order = ball[touching]
    return np.concatenate([touching[:1], touching[1:][in_order[1:] != in_order[:-1]]])
