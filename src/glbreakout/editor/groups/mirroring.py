"""The mirror image of a group and its riders: of their bricks, and of all their motion."""

from dataclasses import replace

import numpy as np

from glbreakout.editor.drawing.cells import cells_of, codes_of, with_flows_flipped
from glbreakout.editor.drawing.document import Groups
from glbreakout.sim.groups.group import NO_PARENT, Group, Pair

UP_DOWN, LEFT_RIGHT = 0, 1  # the axes of a grid


def mirrored(groups: Groups, axis: int, about: Pair) -> Groups:
    """Flipped on this axis, through a point in the frame of those that have no carrier."""
    images: list[Group] = []
    own_axes: list[int] = []  # on which each one's own frame is flipped
    for group in groups:
        rides = group.parent != NO_PARENT
        outer = own_axes[group.parent] if rides else axis
        turning = axis if group.upright else outer
        own = UP_DOWN if group.chain else LEFT_RIGHT if group.ring else turning
        path = tuple(_flipped(each, outer, (0.0, 0.0) if rides else about) for each in group.path)
        half_turn = 180.0 * (own != turning and not group.chain)
        images.append(_turned_back(replace(group, path=path), own, half_turn))
        own_axes.append(own)
    return tuple(images)


def _flipped(point: Pair, axis: int, about: Pair = (0.0, 0.0)) -> Pair:
    x, y = point
    return (round(2 * about[0] - x, 4), y) if axis else (x, round(2 * about[1] - y, 4))


def _turned_back(group: Group, axis: int, added_angle: float) -> Group:
    codes = np.flip(with_flows_flipped(codes_of(group.cells), (axis,)), axis)
    if group.ring:
        codes = np.roll(codes, 1, axis)  # its first column stays at the top
    # Where the columns are reversed, the last must lead, as the first did.
    delay = group.lag * (codes.shape[1] - (not group.ring)) * axis
    angle = added_angle - group.angle + group.spin * delay
    return replace(
        group,
        cells=cells_of(codes),
        offset=_flipped(group.offset, axis),
        angle=round((angle + 180) % 360 - 180, 4),
        spin=0.0 - group.spin,
        swing=0.0 - group.swing,
        lag=0.0 - group.lag if axis else group.lag,
        phase=round((group.phase - delay / group.seconds) % 1, 6),
    )
