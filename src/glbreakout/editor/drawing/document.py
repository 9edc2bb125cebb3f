"""The level being edited, and its undo history."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from glbreakout.editor.drawing.cells import Box, Codes, cells_of, codes_of, kinds_of
from glbreakout.level.formats.toml.toml_format import MOST_MECHANISMS, NO_STILL_BRICKS
from glbreakout.level.formats.toml.toml_writer import has_still_grid
from glbreakout.level.identity import are_equal
from glbreakout.level.model import Level
from glbreakout.level.swept_area import FIELD
from glbreakout.sim.bricks.kinds import BRICK, Kind
from glbreakout.sim.enemies.kinds import ENEMIES
from glbreakout.sim.groups.group import Group

Groups = tuple[Group, ...]
NEW_SHAPE = (16, 14)  # rows, columns


class Edit(Protocol):
    def toggle(self, document: "Document") -> None:
        """Make the change, or take it back: each is its own inverse."""


class CellEdit:
    """The XOR of a box's old and new cells, run-length encoded, so that a big fill is small."""

    def __init__(self, box: Box, difference: Codes) -> None:
        flat = difference.reshape(-1)
        starts = np.append(0, (flat[1:] != flat[:-1]).nonzero()[0] + 1)
        self._box, self._values = box, flat[starts]
        self._lengths = np.diff(starts, append=len(flat)).astype(np.int32)

    def toggle(self, document: "Document") -> None:
        covered = document.codes[self._box.slices]
        covered ^= self._values.repeat(self._lengths).reshape(covered.shape)


@dataclass
class ResizeEdit:
    """It stores no cells: those that it would cut off are erased first, by a CellEdit."""

    other: Box

    def toggle(self, document: "Document") -> None:
        codes = np.zeros((self.other.rows, self.other.columns), np.uint64)
        kept = self.other.overlap(document.box).slices
        codes[kept] = document.codes[kept]
        self.other, document.codes = document.box, codes


@dataclass
class DetailsEdit:
    other: Level

    def toggle(self, document: "Document") -> None:
        self.other, document.details = document.details, self.other


class Document:
    """Edits are pending until `commit` makes them one undo step, or `roll_back` drops them."""

    def __init__(self, level: Level, unsaved: bool = False) -> None:
        self.codes = codes_of(level.cells)  # (rows, columns)
        # A level of groups alone has a blank grid to draw on, which it keeps only once it is used.
        self._grid_is_optional = not (level.groups and has_still_grid(level))
        if not has_still_grid(level):
            self.codes = np.zeros(NEW_SHAPE, np.uint64)
        self.details = replace(level, cells=np.zeros((0, 0), BRICK))  # all but the still grid
        self.revision = 0  # counts changes, so that caches can tell when they are stale
        self._pending: list[Edit] = []
        self._lays_mechanisms = False  # whether the pending edits may
        self._done: list[list[Edit]] = [[]]  # the first step stands for the level as it opened
        self._undone: list[list[Edit]] = []
        self._saved = None if unsaved else self._done[0]
        self._snapshot: Level | None = level

    @property
    def box(self) -> Box:
        return Box(0, 0, self.codes.shape[0], self.codes.shape[1])

    @property
    def level(self) -> Level:
        """A copy that later edits leave alone, so another thread may read it."""
        if self._snapshot is None:
            codes = self.codes
            is_unused = self._grid_is_optional and codes.shape == NEW_SHAPE and not codes.any()
            if is_unused and self.groups:
                codes = np.zeros(NO_STILL_BRICKS, np.uint64)
            self._snapshot = replace(self.details, cells=cells_of(codes))
        return self._snapshot

    @property
    def groups(self) -> Groups:
        return self.details.groups

    @property
    def cell_width(self) -> float:
        """Of the still grid, in field units."""
        return FIELD.width / self.box.columns

    @property
    def has_boss(self) -> bool:
        return any(ENEMIES[enemy].boss for enemy in self.details.enemies)

    def has_too_many_mechanisms(self) -> bool:
        """With the pending edits. Counting a large grid is slow, so only if they lay any."""
        if not self._lays_mechanisms:
            return False
        kinds = [kinds_of(self.codes), *(group.cells["kind"] for group in self.groups)]
        count = sum(int(np.count_nonzero(each >= Kind.BUMPER.value)) for each in kinds)
        return count > MOST_MECHANISMS

    @property
    def unsaved(self) -> bool:
        return self._done[-1] is not self._saved

    @property
    def has_pending_edits(self) -> bool:
        return bool(self._pending)

    @property
    def can_undo(self) -> bool:
        return len(self._done) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def mark_saved(self) -> None:
        self._saved = self._done[-1]

    def put(self, box: Box, codes: Codes | np.uint64) -> None:
        difference = self.codes[box.slices] ^ codes
        if difference.any():
            self._make(CellEdit(box, difference))
            self._lays_mechanisms |= bool(kinds_of(codes).max() >= Kind.BUMPER.value)

    def erase(self, box: Box) -> None:
        self.put(box, np.uint64(0))

    def resize(self, rows: int, columns: int) -> None:
        """The top left corner stays."""
        whole = self.box
        if (rows, columns) != (whole.rows, whole.columns):
            self.erase(whole.overlap(whole.shifted(rows, 0)))
            self.erase(whole.overlap(whole.shifted(0, columns)))
            self._make(ResizeEdit(Box(0, 0, rows, columns)))

    def set_details(self, **details: Any) -> None:
        if any(getattr(self.details, name) != value for name, value in details.items()):
            self._make(DetailsEdit(replace(self.details, **details)))

    def set_groups(self, groups: Groups) -> None:
        if not are_equal(changed := replace(self.details, groups=groups), self.details):
            self._make(DetailsEdit(changed))
            self._lays_mechanisms = True

    def commit(self) -> None:
        self._lays_mechanisms = False
        if self._pending:
            self._done.append(self._pending)
            self._pending, self._undone = [], []

    def roll_back(self) -> None:
        self._toggle(self._pending[::-1])
        self._pending = []

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._done.pop())
            self._toggle(self._undone[-1][::-1])

    def redo(self) -> None:
        if self.can_redo:
            self._done.append(self._undone.pop())
            self._toggle(self._done[-1])

    def _make(self, change: Edit) -> None:
        self._pending.append(change)
        self._toggle([change])

    def _toggle(self, changes: list[Edit]) -> None:
        for change in changes:
            change.toggle(self)
            self.revision += 1
            self._snapshot = None
