"""The handles of the selected group: where each is, and what dragging it makes of the group."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

import numpy as np

from glbreakout.editor.groups.actions import pairs, shifted
from glbreakout.editor.groups.preview import Preview
from glbreakout.level.formats.toml.toml_groups import BRICK_SIDES, RANGES
from glbreakout.sim.arrays import Floats
from glbreakout.sim.geometry import rotated, unrotated
from glbreakout.sim.groups.group import Group, Pair
from glbreakout.sim.groups.paths import polyline

STAND_OFF = 4.0  # field units between the bricks and a handle beside them
ANGLE_STEP = 5.0


class Role(Enum):
    """Each value is its hint."""

    PIVOT = "The pivot: drag it to move the group."
    POINT = "A point of the path: drag it, or erase it to remove it."
    NEW_POINT = "Drag to add a point to the path."
    RADIUS = "Drag to change the ring's radius."
    ANGLE = "Drag to turn the group."
    SIZE = "Drag to change the size of its bricks."
    OFFSET = "Drag to move the bricks off the pivot."


@dataclass(frozen=True)
class Handle:
    role: Role
    place: Pair  # on the field
    dragged: Callable[[Floats], Group]  # by this much (2,), in field units
    erased: Group | None = None


def handles_of(preview: Preview, index: int) -> list[Handle]:
    """Those that would whirl about are left out while the preview plays."""
    group = preview.arrangement.groups[index]
    frame, pose = preview.frame_of(group.parent), preview.pivots[:, index]
    found = _path_handles(group, frame)
    width, height = group.brick_size(preview.arrangement.cell_width)
    if group.ring:
        x, y = _placed(pose, group.offset)
        found.append(
            Handle(Role.RADIUS, (x + group.ring + height / 2 + 2, y), partial(_widened, group))
        )
    return found if preview.is_playing else found + _shape_handles(group, pose, width, height)


def moved(group: Group, frame: Floats, by: Floats) -> Group:
    return shifted(group, unrotated(by, frame[2:]))


def _placed(pose: Floats, local: Pair | Floats) -> Pair:
    x, y = (pose[:2] + rotated(np.array(local), pose[2:])).tolist()
    return x, y


def _path_handles(group: Group, frame: Floats) -> list[Handle]:
    path = group.path
    if len(path) == 1:
        return [Handle(Role.PIVOT, _placed(frame, path[0]), partial(moved, group, frame))]

    def with_point(before: int, after: int, point: Pair, by: Floats) -> Group:
        new = pairs((point + unrotated(by, frame[2:]))[:, None])
        return replace(group, path=path[:before] + new + path[after:])

    found = []
    for at, point in enumerate(path):
        erased = replace(group, path=path[:at] + path[at + 1 :])
        drag = partial(with_point, at, at + 1, point)
        found.append(Handle(Role.POINT, _placed(frame, point), drag, erased))
    for at, middle in enumerate(midpoints(group)[: 1 if len(path) == 2 else None], 1):
        found.append(
            Handle(Role.NEW_POINT, _placed(frame, middle), partial(with_point, at, at, middle))
        )
    return found


def midpoints(group: Group) -> tuple[Pair, ...]:
    """Of the stretch of path after each point."""
    line = polyline(group)
    steps = (line.shape[1] - 1) // len(group.path)
    return pairs((line[:, steps // 2 : -1 : steps] + line[:, (steps + 1) // 2 :: steps]) / 2)


def _widened(group: Group, by: Floats) -> Group:
    return replace(group, ring=float(np.clip(round(group.ring + by[0], 2), *RANGES["ring"])))


def _shape_handles(group: Group, pose: Floats, width: float, height: float) -> list[Handle]:
    rows, columns = group.cells.shape
    # The corner that is dragged, and how far it moves for each unit of a brick's size.
    gain = np.array([0.5, -0.5] if group.ring else [(1 if group.chain else columns) / 2, rows / 2])
    corner = gain * (width, height) - (0, group.ring)
    knob = np.array(group.offset) - (0, abs(corner[1]) + STAND_OFF)
    if np.hypot(*knob) < STAND_OFF:
        knob = np.array([0, -STAND_OFF])

    def resized(by: Floats) -> Group:
        size = ((width, height) + unrotated(by, pose[2:]) / gain).clip(*BRICK_SIDES)
        return replace(group, size=pairs(size[:, None])[0])

    def turned(by: Floats) -> Group:
        x, y = knob + unrotated(by, pose[2:])
        angle = group.angle + math.degrees(math.atan2(y, x) - math.atan2(knob[1], knob[0]))
        return replace(group, angle=(round(angle / ANGLE_STEP) * ANGLE_STEP + 180) % 360 - 180)

    def offset(by: Floats) -> Group:
        return replace(group, offset=pairs((group.offset + unrotated(by, pose[2:]))[:, None])[0])

    found = [
        Handle(Role.SIZE, _placed(pose, corner + group.offset), resized),
        Handle(Role.ANGLE, _placed(pose, knob), turned),
    ]
    if any(group.offset):
        found.append(Handle(Role.OFFSET, _placed(pose, group.offset), offset))
    return found
