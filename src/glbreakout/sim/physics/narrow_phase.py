"""The narrow phase: resolves each ball's contacts with its candidates, earliest first."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from glbreakout.sim.arrays import Bools, Floats, Ints, Points
from glbreakout.sim.geometry import length, rotated, unrotated
from glbreakout.sim.physics.broad_phase import TURN, VELOCITY, Pairs
from glbreakout.sim.physics.time_of_impact import TINY, distance_to_touch, normal_at

MOST_TOUCHES = 48  # in a leg. A ball wedged tighter than that waits, safely, for the next


@dataclass(eq=False)
class Contacts(Points):
    """`position` is the ball's centre as it touched. Each ball's contacts are in order."""

    normal: Floats  # (2, n) unit, out of the thing touched
    ball: Ints
    target: Ints  # a cell's index, or ~i for body i
    bounced: Bools  # False where the ball passed through


def narrow_phase(
    position: Floats,
    heading: Floats,
    leg: Floats,
    radius: Floats,
    passes: Ints | None,
    pairs: Pairs,
    fastest: Floats | None = None,
) -> Iterator[Contacts]:
    """Move every ball straight on. Then resolve each ball's earliest contact, and repeat.

    Among moving boxes, distances stand for time, and a shove can lengthen a heading to `fastest`.
    """
    ball, target, boxes = pairs
    start, left = position.take(ball, axis=1), leg[ball]  # for each pair
    boxes[4] += radius[ball]  # so that the ball counts as a point
    position += heading * leg
    for _ in range(MOST_TOUCHES):
        towards = heading.take(ball, axis=1)
        if fastest is None:
            distance = distance_to_touch(start - boxes[:2], towards, boxes[2:4], boxes[4])
        else:
            distance = _distance_to_moving(start, towards, boxes)
        first = _earliest(ball, distance, left)
        if not len(first):
            return

        ids, box, distance = ball[first], boxes.take(first, axis=1), distance[first]
        towards, left = towards.take(first, axis=1), left[first] - distance
        place = start.take(first, axis=1) + towards * distance
        solid_to_it = box[5] if passes is None else box[5].astype(np.intp) & ~passes[ids]
        bounced = solid_to_it.astype(bool)
        if fastest is None:
            normal = normal_at(place - box[:2], box[2:4])
            into = towards * normal
            np.subtract(towards, (into[0] + into[1]) * 2.0 * normal, out=towards, where=bounced)
        else:
            local = unrotated(place - box[:2] - box[VELOCITY] * distance, box[TURN])
            normal = rotated(normal_at(local, box[2:4]), box[TURN])
            np.copyto(towards, _shoved(towards, normal, box, fastest[ids]), where=bounced)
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
        if fastest is not None:
            boxes[:2] += boxes[VELOCITY] * distance[slot]
    position[:, ball] = start


def _distance_to_moving(start: Floats, towards: Floats, boxes: Floats) -> Floats:
    relative = unrotated(towards - boxes[VELOCITY], boxes[TURN])
    speed = np.maximum(length(relative), TINY)
    place = unrotated(start - boxes[:2], boxes[TURN])
    return distance_to_touch(place, relative / speed, boxes[2:4], boxes[4]) / speed


def _shoved(towards: Floats, normal: Floats, box: Floats, fastest: Floats) -> Floats:
    """Reflected in the frame of a box that advances. One that retreats is a plain mirror: a ball
    that it slowed would get its speed back, and run into it again."""
    advance = np.maximum((box[VELOCITY] * normal).sum(axis=0), 0.0)
    leaving = towards - 2.0 * ((towards * normal).sum(axis=0) - advance) * normal
    return leaving * np.minimum(fastest / np.maximum(length(leaving), TINY), 1.0)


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
