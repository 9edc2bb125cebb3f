"""The editor's clock, and where the level's groups are at its time."""

import numpy as np

from glbreakout.editor.drawing.cells import Cell
from glbreakout.editor.drawing.document import Groups
from glbreakout.editor.drawing.tool_state import ToolState
from glbreakout.sim.arrays import Bools, Floats, Records
from glbreakout.sim.geometry import length, unrotated
from glbreakout.sim.groups.group import NO_PARENT, Pair
from glbreakout.sim.groups.moving_bricks import MovingBricks
from glbreakout.sim.rules import ticks

LONGEST_LOOP = 60.0  # seconds, unless one round is longer
STILL_LOOP = 4.0
IDENTITY = np.array([0.0, 0.0, 1.0, 0.0])
MARGIN = 0.4  # field units round a brick that count as on it, so that a ring has no cracks


class Arrangement:
    """What follows from the groups alone. A slot is a group's cell, as in MovingBricks."""

    def __init__(self, groups: Groups, cell_width: float) -> None:
        self.groups, self.cell_width = groups, cell_width
        self.moving = MovingBricks(groups, cell_width)
        self.cells: Records = np.concatenate([group.cells.ravel() for group in groups])
        self.first_slot = self.moving.group.searchsorted(np.arange(len(groups)))
        self.loop_seconds = _loop_seconds(groups)

    def slots_of(self, index: int) -> slice:
        first = int(self.first_slot[index])
        return slice(first, first + self.groups[index].cells.size)

    def cell_of(self, slot: int) -> tuple[int, Cell]:
        """Its group, and its cell in that."""
        index = int(self.moving.group[slot])
        return index, divmod(slot - int(self.first_slot[index]), self.groups[index].cells.shape[1])


def _loop_seconds(groups: Groups) -> float:
    """After which all are back where they began, if that is soon enough."""
    rounds = [group.seconds for group in groups if group.swing or len(group.path) > 1]
    rounds += [min(360 / abs(group.spin), 3600.0) for group in groups if group.spin]
    longest = max(rounds, default=STILL_LOOP)
    times = np.arange(1, LONGEST_LOOP // longest + 1) * longest
    laps = times[:, None] / np.unique(rounds)
    in_step = times[(np.abs(laps - laps.round()) < 0.002).all(axis=1)]
    return float(in_step[0]) if len(in_step) else max(longest, LONGEST_LOOP)


class Preview:
    def __init__(self, tool_state: ToolState) -> None:
        self._state = tool_state
        self.seconds, self.is_playing, self.boss_phase = 0.0, False, 1
        self._arrangement: Arrangement | None = None

    @property
    def arrangement(self) -> Arrangement:
        """Only a level with groups has one."""
        document, last = self._state.document, self._arrangement
        if not last or last.groups is not document.groups or last.cell_width != document.cell_width:
            last = self._arrangement = Arrangement(document.groups, document.cell_width)
        return last

    @property
    def has_groups(self) -> bool:
        return bool(self._state.document.groups)

    @property
    def loop_seconds(self) -> float:
        return self.arrangement.loop_seconds if self.has_groups else STILL_LOOP

    @property
    def tick(self) -> int:
        return ticks(self.seconds)

    def advance(self, seconds: float) -> None:
        if self.is_playing:
            self.seconds = (self.seconds + seconds) % self.loop_seconds

    def toggle(self) -> None:
        self.is_playing = not self.is_playing

    def seek(self, seconds: float) -> None:
        self.seconds, self.is_playing = min(max(seconds, 0.0), self.loop_seconds), False

    @property
    def present(self) -> Bools:
        """For each group: whether it is there in the boss's phase shown, or is selected."""
        groups, phase = self._state.document.groups, self.boss_phase
        present = np.array([phase in (group.boss_phases or (phase,)) for group in groups])
        if self._state.group is not None:
            present[self._state.group] = True
        return present

    @property
    def poses(self) -> Floats:
        """(4, slots)"""
        return self.arrangement.moving.poses(self.tick)

    @property
    def pivots(self) -> Floats:
        """(4, groups): the pose of each one's first part, on which its riders ride."""
        moving = self.arrangement.moving
        return moving.part_poses(self.tick)[:, moving.motion.first_part]

    def frame_of(self, carrier: int) -> Floats:
        """The pose (4,) from which a rider on this group is measured."""
        return IDENTITY if carrier == NO_PARENT else self.pivots[:, carrier]

    def _distances(self, point: Pair) -> Floats:
        """From each slot's rectangle; negative inside it."""
        poses = self.poses
        local = unrotated(np.array(point)[:, None] - poses[:2], poses[2:])
        beyond = np.abs(local) - self.arrangement.moving.half
        return length(np.maximum(beyond, 0)) + np.minimum(beyond.max(axis=0), 0)

    def nearest_cell(self, index: int, point: Pair) -> Cell:
        slots = self.arrangement.slots_of(index)
        slot = slots.start + int(self._distances(point)[slots].argmin())
        return self.arrangement.cell_of(slot)[1]

    def group_at(self, point: Pair, kinds: Bools) -> int | None:
        """The selected one if any cell of it is there, or else the top one with such a brick."""
        if not self.has_groups:
            return None
        arrangement, selected = self.arrangement, self._state.group
        under, owners = self._distances(point) < MARGIN, arrangement.moving.group
        if selected is not None and under[arrangement.slots_of(selected)].any():
            return selected
        found = owners[under & kinds[arrangement.cells["kind"]] & self.present[owners]]
        return int(found[-1]) if len(found) else None
