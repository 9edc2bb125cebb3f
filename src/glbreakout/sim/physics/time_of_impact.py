"""When and where a moving ball first touches a box: the exact half of collision.

Each function takes n pairs of a ball and a box. `place` (2, n) is the ball's centre from the box's
centre, and `half` (2, n) is the box's half size.
"""

import numpy as np

from glbreakout.sim.arrays import Floats

TINY = 1e-30  # stands in for a heading of zero, to keep a division finite


def distance_to_touch(place: Floats, heading: Floats, half: Floats, reach: Floats) -> Floats:
    """How far each ball goes along its unit `heading` (2, n) before it touches; inf if never.

    `reach` (n,) is the ball's radius plus the box's own rounding. The ball is then a point, and the
    box has grown by `reach` with round corners. A ball that overlaps touches at once if it is
    heading in, and never if it is heading out.
    """
    # First go to where the path enters the grown box, taken with square corners.
    to_slab = (np.sign(heading) * place + half + reach) / (-TINY - np.abs(heading))
    distance = np.maximum(np.maximum(to_slab[0], to_slab[1]), 0.0)

    # Then on to the circle about the box's nearest point. On a face that adds nothing, at a corner
    # it rounds the corner off, and a path that missed the box misses the circle too.
    offset = _from_nearest_point(place + heading * distance, half)
    along, squared = offset * heading, offset * offset
    opening = along[0] + along[1]
    discriminant = opening * opening + reach * reach - squared[0] - squared[1]
    distance -= np.minimum(opening + np.sqrt(np.abs(discriminant)), 0.0)
    distance[(opening >= 0) | (discriminant < 0)] = np.inf
    return distance


def normal_at(place: Floats, half: Floats) -> Floats:
    """The unit normal (2, n) where a ball touches. On a face it is exactly along an axis."""
    offset = _from_nearest_point(place, half)
    squared = offset * offset
    return offset / np.sqrt(squared[0] + squared[1])


def _from_nearest_point(place: Floats, half: Floats) -> Floats:
    return place - np.minimum(np.maximum(place, -half), half)
