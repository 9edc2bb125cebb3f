"""Changes cells in a grid's text, and keeps its indentation, separators and short rows."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from glbreakout.level.formats.grid import QUOTE, normalized, not_cells
from glbreakout.level.formats.text import common_prefix
from glbreakout.sim.arrays import Ints

FIELD_SEPARATORS = ",;\t"  # a field between two of these may be empty


@dataclass(frozen=True)
class _Style:
    indent: str
    gap: str  # between two cells
    quote: str  # around each cell
    blanks: str  # the characters that may stand before and after a row

    @property
    def separator(self) -> str:
        return next((char for char in self.gap if char in FIELD_SEPARATORS), "")


def edited_grid(
    text: str, old: Ints, new: Ints, characters: Collection[str], empty: Callable[[], str]
) -> str:
    """`old` is what the text holds, and `new` what it is to hold.

    Both are (rows, columns) of code points, with 0 for a cell that is left out. `empty` gives the
    character for such a cell where it has to be written.
    """
    lines = text.split("\n")
    style = _style_of(lines, old, characters)
    rows, after = lines[: len(old)], lines[len(old) :]
    if not old.size:
        rows, after = [], lines[-1:]
    rows = rows[: len(new)] + [""] * (len(new) - len(rows))
    for number, (line, cells) in enumerate(zip(rows, new, strict=True)):
        before = old[number] if number < len(old) else cells[:0]
        if np.array_equal(before, cells):
            continue
        if np.array_equal(before.nonzero(), cells.nonzero()) and len(before) <= len(cells):
            rows[number] = _with_cells_replaced(line, before, cells, characters)
        else:
            rows[number] = _rewritten_row(line, cells, style, empty)
    return "\n".join(rows + after)


def plain_grid(cells: Ints, empty: Callable[[], str]) -> str:
    filled = cells if cells.all() else np.where(cells, cells, ord(empty()))
    return "".join(_text_of(row) + "\n" for row in filled)


def _text_of(cells: Ints) -> str:
    return cells.astype("<u4").tobytes().decode("utf-32-le")


def _cells_in(typed: str, characters: Collection[str]) -> str:
    """The cells that one typed character stands for: three for an ellipsis, none for a comma."""
    plain = normalized(typed, characters)
    return "" if not_cells(plain, characters) else plain


def _with_cells_replaced(line: str, old: Ints, new: Ints, characters: Collection[str]) -> str:
    before, after = _text_of(old[old != 0]), _text_of(new[new != 0])
    if before in line:
        return line.replace(before, after, 1)
    counts = {typed: len(_cells_in(typed, characters)) for typed in set(line)}
    parts, start = [], 0
    for typed in line:
        end = start + counts[typed]
        parts.append(typed if before[start:end] == after[start:end] else after[start:end])
        start = end
    return "".join(parts)


def _rewritten_row(line: str, cells: Ints, style: _Style, empty: Callable[[], str]) -> str:
    length = len(np.trim_zeros(cells, "b"))
    if style.separator and style.separator in line:
        length = max(length, min(line.count(style.separator) + 1, len(cells)))
    row = _text_of(cells[:length])
    if not style.separator and "\0" in row:
        row = row.replace("\0", empty())
    fields = (style.quote + char + style.quote if char != "\0" else "" for char in row)
    row = style.gap.join(fields) if style.gap or style.quote else row
    content = line.rstrip(style.blanks)
    margin = line[len(content) :] if content else ""
    return style.indent + row + margin if row else ""


def _style_of(lines: list[str], cells: Ints, characters: Collection[str]) -> _Style:
    gap = _gap(lines, cells, characters)
    quoted = QUOTE not in characters and any(QUOTE in line for line in lines)
    blanks = not_cells(" \xa0" if "\t" in gap else " \xa0\t", characters)
    margins = [line[: -len(row)] for line in lines if (row := line.lstrip(blanks))]
    return _Style(common_prefix(margins), gap.replace(QUOTE, ""), QUOTE if quoted else "", blanks)


def _gap(lines: list[str], cells: Ints, characters: Collection[str]) -> str:
    """What lies between the first two cells that are neighbours."""
    for line, row in zip(lines, cells, strict=False):
        if len(neighbours := np.flatnonzero(np.diff(row.nonzero()[0]) == 1)):
            places = [at for at, typed in enumerate(line) for _ in _cells_in(typed, characters)]
            return line[places[neighbours[0]] + 1 : places[neighbours[0] + 1]]
    unused = not_cells(FIELD_SEPARATORS, characters)
    return next((char for char in unused if any(char in line for line in lines)), "")
