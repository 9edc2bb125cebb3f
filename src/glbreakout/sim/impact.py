"""When and where a moving ball first touches a box: the exact half of collision."""

import numpy as np

from glbreakout.sim.arrays import Floats

TINY = 1e-30  # stands in for a heading of zero, to keep a division finite


def first_touch(
    start: Floats, heading: Floats, half: Floats, reach: Floats
) -> tuple[Floats, Floats]:
    """For n pairs, how far the ball goes before it touches (inf if never), and the normal there.

    `start` (2, n) is the ball's centre from the box's centre, `heading` (2, n) is a unit vector,
    `half` (2, n) is the box's half size, and `reach` (n,) is the ball's radius plus the box's own
    rounding. The ball is then a point, and the box has grown by `reach` with round corners.
    A ball that overlaps touches at once if it is heading in, and never if it is heading out.
    """
    # First go to where the path enters the grown box, taken with square corners.
    to_slab = (-np.sign(heading) * start - half - reach) / np.maximum(np.abs(heading), TINY)
    distance = np.maximum(np.maximum(to_slab[0], to_slab[1]), 0.0)
    entry = start + heading * distance

    # Then on to the circle about the box's nearest point. On a face that adds nothing, at a corner
    # it rounds the corner off, and a path that missed the box misses the circle too.
    offset = entry - np.minimum(np.maximum(entry, -half), half)
    along, squared = offset * heading, offset * offset
    closing = -(along[0] + along[1])
    discriminant = closing * closing - (squared[0] + squared[1] - reach * reach)
    further = np.maximum(closing - np.sqrt(np.maximum(discriminant, 0.0)), 0.0)
    distance += further
    distance[(closing <= 0) | (discriminant < 0)] = np.inf

    # Only a corner turns the normal, so a face's is exactly along an axis.
    offset += heading * further * (offset[0] * offset[1] != 0)
    squared = offset * offset
    return distance, offset / np.maximum(np.sqrt(squared[0] + squared[1]), TINY)
