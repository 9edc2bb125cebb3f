"""A TOML level's grid and legend, changed cell by cell so that existing letters stay."""

from collections.abc import Mapping

import numpy as np

from glbreakout.level.formats.grid import read_grid
from glbreakout.level.formats.toml.grid_editing import edited_grid, plain_grid
from glbreakout.level.formats.toml.toml_document import Value
from glbreakout.level.formats.toml.toml_format import MOST_LEGEND_LINES
from glbreakout.level.formats.toml.toml_writer import (
    LetterAllocator,
    describe_brick,
    describe_drop,
    too_many_bricks,
)
from glbreakout.sim.arrays import Bools, Ints


class EditableGrid:
    """The grid of bricks or of drops, with its legend. A meaning is a packed brick or a Drop."""

    def __init__(self, document: Value, key: str, heading: str, legend: Mapping[str, int]) -> None:
        self.key, self.heading, self.legend = key, heading, dict(legend)
        self.new_lines: dict[str, str] = {}
        self._own = list(document.raw.get(heading, ()))
        typed = document.as_table().get(key)
        self._text = typed.as_type(str) if typed else ""
        self._allocator = LetterAllocator(legend)
        places = read_grid(self._text, legend, document.error_within, str)
        # (rows, columns) of code points, with 0 for a cell that the text leaves out
        self._old = self._cells = np.array([0, *map(ord, legend)], np.int32)[places]
        uses = np.bincount(places.ravel(), minlength=len(legend) + 1)[1:].tolist()
        self._letters = self._best_letters(dict(zip(legend, uses, strict=True)))

    def _best_letters(self, uses: dict[str, int]) -> dict[int, str]:
        """For each meaning the one most used, or else the author's own, or else in their case."""
        built_in = [char for char in uses.keys() - set(self._own) if char.isalpha()]
        small = sum(uses[char] if char.islower() else -uses[char] for char in built_in) > 0
        own = set(self._own)
        ranked = sorted(uses, key=lambda char: (uses[char], char in own, char.islower() == small))
        return {self.legend[char]: char for char in ranked}

    def _letter(self, meaning: int) -> str:
        if meaning not in self._letters:
            if len(self.new_lines) >= MOST_LEGEND_LINES:
                raise too_many_bricks(f"over {MOST_LEGEND_LINES:,}")
            word, source = (describe_brick if self.key == "bricks" else describe_drop)(meaning)
            char = self._letters[meaning] = self._allocator.take(word)
            self.legend[char], self.new_lines[char] = meaning, source
        return self._letters[meaning]

    def _empty(self) -> str:
        return self._letter(0)

    @property
    def is_changed(self) -> bool:
        return not np.array_equal(self._old, self._cells)

    def meanings(self) -> Ints:
        return self._meanings_of(self._cells)

    def _meanings_of(self, cells: Ints) -> Ints:
        codes = list(map(ord, self.legend))
        table = np.zeros(max(codes) + 1, np.int64)
        table[codes] = list(self.legend.values())
        return table.take(cells)

    def resize(self, rows: int, columns: int) -> None:
        kept = self._old[:rows, :columns]
        self._cells = np.zeros((rows, columns), np.int32)
        self._cells[: len(kept), : kept.shape[1]] = kept

    def put(self, where: Bools, meanings: Ints) -> None:
        """`meanings` has one for each true cell. A cell that has its meaning keeps its letter."""
        cells = self._cells[where]
        differs = self._meanings_of(cells) != meanings
        distinct = np.unique(meanings[differs])
        codes = np.array([ord(self._letter(each)) for each in distinct.tolist()], np.int32)
        cells[differs] = codes[np.searchsorted(distinct, meanings[differs])]
        self._cells[where] = cells

    def write_out_new_cells(self) -> None:
        """The text alone gives the level its size, so its last row and column must be there."""
        cells, (rows, columns) = self._cells, self._old.shape
        if cells.shape == (rows, columns):
            return
        for part in (cells[rows:], cells[:, columns:]):
            if not part.all():
                part[part == 0] = ord(self._empty())
        for edge in (cells[-1], cells[:, -1]):
            if not edge.any():
                edge[0] = ord(self._empty())

    def trim(self) -> None:
        """Drops need not cover the bricks: a typed grid grows only to reach a new one."""
        if not self._old.size and self._cells.any():
            self._cells[self._cells == 0] = ord(self._empty())
        elif not self._old.size:
            self._cells = self._old
        else:
            rows, columns = (_reach(self._cells.any(axis)) for axis in (1, 0))
            self._cells = self._cells[
                : max(rows, len(self._old)), : max(columns, self._old.shape[1])
            ]

    def text(self, keep_style: bool) -> str:
        if keep_style and self._text:
            return edited_grid(self._text, self._old, self._cells, set(self.legend), self._empty)
        return plain_grid(self._cells, self._empty)

    def letters_to_remove(self) -> list[str]:
        """Unused lines go only if the legend would otherwise be too long to load."""
        excess = len(self._own) + len(self.new_lines) - MOST_LEGEND_LINES
        if excess <= 0:
            return []
        used = set(map(chr, np.unique(self._cells).tolist())) | {self._letters.get(0)}
        unused = [char for char in self._own if char not in used]
        if len(unused) < excess:
            raise too_many_bricks(f"{MOST_LEGEND_LINES + excess - len(unused):,}")
        return unused[-excess:]


def _reach(used: Bools | np.bool) -> int:
    return int(np.flatnonzero(used).max(initial=-1)) + 1
