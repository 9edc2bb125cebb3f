"""The tools that add and move groups. Their strokes run between spots: fine cells of the field."""

import math
from functools import partial

import numpy as np

from glbreakout.editor.drawing.cells import Box, Cell
from glbreakout.editor.drawing.tool_state import StrokeMode, Tool, ToolState
from glbreakout.editor.groups import presets
from glbreakout.editor.groups.actions import GroupActions
from glbreakout.editor.groups.handles import Handle, Role, handles_of, moved
from glbreakout.level.swept_area import FIELD
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.geometry import length
from glbreakout.sim.groups.group import Pair

SPOTS_A_UNIT = 4
SPOTS = Box(0, 0, int(FIELD.height) * SPOTS_A_UNIT + 1, int(FIELD.width) * SPOTS_A_UNIT + 1)
ANY_BRICK = np.array([kind != Kind.EMPTY for kind in Kind])
ARRANGE = Tool("Move", StrokeMode.DRAG, lambda state, start, end: None)  # `press` picks the drag
PRESETS = {
    "Ring": presets.ring,
    "Shelf": presets.shelf,
    "Chain": presets.chain,
    "Pendulum": presets.pendulum,
    "Block": presets.block,
}


def point_of(spot: Cell) -> Pair:
    return spot[1] / SPOTS_A_UNIT, spot[0] / SPOTS_A_UNIT


def spot_at(point: Pair, step: int) -> Cell:
    """The nearest of every `step`th one."""
    column, row = (round(each * SPOTS_A_UNIT / step) * step for each in point)
    return SPOTS.nearest((row, column))


class GroupTools:
    def __init__(self, actions: GroupActions) -> None:
        self.actions, self._state, self._preview = actions, actions.state, actions.preview
        self.adders = [
            Tool(title, StrokeMode.DRAG, partial(self._add, preset))
            for title, preset in PRESETS.items()
        ]

    def _add(self, preset: presets.Preset, state: ToolState, start: Cell, end: Cell) -> None:
        width = state.document.cell_width
        self.actions.add(preset(state.brush.brick, width, point_of(start), point_of(end)))
        self._preview.is_playing = True

    @property
    def holds_time(self) -> bool:
        """Nothing moves under a stroke, but for a group that is being added."""
        return self._state.stroke is not None and self._state.stroke.tool not in self.adders

    @property
    def handles(self) -> list[Handle]:
        index = self._state.group
        shown = index is not None and self._state.tool is ARRANGE
        return handles_of(self._preview, self.actions.index) if shown else []

    def handle_at(self, spot: Cell, reach: float) -> Handle | None:
        near = [(math.dist(each.place, point_of(spot)), each) for each in self.handles]
        distance, nearest = min(near, key=lambda pair: pair[0], default=(math.inf, None))
        return nearest if distance <= reach else None

    def press(self, spot: Cell, reach: float) -> None:
        """`reach` is how near a handle must be, in field units."""
        state = self._state
        if state.tool is not ARRANGE:
            state.begin(state.tool, spot)
        elif handle := self.handle_at(spot, reach) or self._grab_group(point_of(spot), reach):
            state.begin(Tool(ARRANGE.title, StrokeMode.DRAG, partial(self._drag, handle)), spot)

    def _grab_group(self, point: Pair, reach: float) -> Handle | None:
        """Selects the group whose brick or pivot is there, and gives a handle that moves it."""
        preview = self._preview
        index = preview.group_at(point, ANY_BRICK)
        if index is None and preview.has_groups:
            apart = length(preview.pivots[:2] - np.array(point)[:, None])
            apart[~preview.present] = np.inf
            index = int(apart.argmin()) if apart.min() <= 2 * reach else None
        self._state.select_group(index)
        if index is None:
            return None
        preview.is_playing, group = False, self.actions.group
        return Handle(Role.PIVOT, point, partial(moved, group, preview.frame_of(group.parent)))

    def _drag(self, handle: Handle, state: ToolState, start: Cell, end: Cell) -> None:
        if start != end or handle.role == Role.NEW_POINT:
            self.actions.put(handle.dragged(np.subtract(point_of(end), point_of(start))))

    def erase(self, spot: Cell, reach: float) -> None:
        if (handle := self.handle_at(spot, reach)) and handle.erased:
            self.actions.put(handle.erased)

    def finish(self) -> None:
        """Ends the stroke. A new group is then ready to be changed."""
        state = self._state
        added = (
            state.stroke and state.stroke.tool in self.adders and state.document.has_pending_edits
        )
        state.finish()
        if added:
            state.tool = ARRANGE

    def select_next(self, step: int) -> None:
        """The still grid comes between the last group and the first."""
        order = [None, *range(len(self.actions.groups))]
        self._state.select_group(order[(order.index(self._state.group) + step) % len(order)])
