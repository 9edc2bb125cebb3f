"""Parses grids of characters, as people type, paste and export them.

Lines are checked as they were written and only then rewritten, so that an error's column is the
one that an editor shows.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.level.formats.legend import EMPTY
from glbreakout.level.formats.text import common_prefix, quoted
from glbreakout.sim.arrays import Ints

MOST_CELLS = 2048  # on a side
SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", " ": "space"}
QUOTE = '"'
NO_CELL = "\n"  # marks an empty field, being the one character that no line or legend holds
SAMPLE_LENGTH = 256  # how much of a line shows how it is written

# Makes the error for (line, column, cause, hint); both count from 0 in the grid's own text.
ErrorFactory = Callable[[int, int, str, str], UserError]


@dataclass(frozen=True)
class Bounds:
    rows: int = MOST_CELLS
    columns: int = MOST_CELLS
    whose: str = "the limit of"


LIMIT = Bounds()


def read_grid(
    text: str,
    characters: Collection[str],
    error_at: ErrorFactory,
    unknown_hint: Callable[[str], str],
    bounds: Bounds = LIMIT,
) -> Ints:
    """(rows, columns) of each cell's place among the characters, from 1; 0 where there is none.

    The characters stand for cells, and so never separate, indent or quote. A text with no cells
    gives no columns.
    """
    plain = {char: normalized(char, characters) for char in ("" if text.isascii() else set(text))}
    alike = {ord(char): to for char, to in plain.items() if len(to) == 1 and to != char}
    expansions = {char: to for char, to in plain.items() if len(to) > 1}
    text = text.translate(alike) if alike else text

    separator = _separator(text, characters)
    blanks = not_cells(" " if separator == "\t" else " \t", characters)
    lines = text.rstrip(blanks + "\n").split("\n", bounds.rows)
    if len(lines) > bounds.rows:
        cause = f"the grid has more rows than {bounds.whose} {bounds.rows:,}"
        raise error_at(bounds.rows, 0, cause, "remove some rows")
    lines = [line.rstrip(blanks) for line in lines]
    margins = [line[: len(line) - len(line.lstrip(blanks))] for line in lines if line]
    indent = len(common_prefix(margins))

    parser = _RowParser(frozenset(characters), separator, expansions, unknown_hint, bounds)
    rows = []
    for number, line in enumerate(lines):
        try:
            rows.append(parser.cells(line[indent:]))
        except _RowError as error:
            raise error_at(number, indent + error.column, error.cause, error.hint) from None
    return _numbered(rows, characters)


def not_cells(chars: str, characters: Collection[str]) -> str:
    """Those of `chars` that the legend does not use."""
    return "".join(char for char in chars if char not in characters)


def normalized(char: str, characters: Collection[str]) -> str:
    """The NFKC form of an ellipsis, wide letter or no-break space, if a grid can use it."""
    plain = unicodedata.normalize("NFKC", char)
    stands_in = plain in SEPARATORS or not not_cells(plain, characters)
    return plain if stands_in and char not in characters else char


def _separator(text: str, characters: Collection[str]) -> str:
    """The one that most rows use, if any, so that a stray one is what gets blamed."""
    if not any(char in text for char in SEPARATORS):
        return ""
    blanks = not_cells(" \t", characters)
    rows = [line.strip(blanks) for line in text.split("\n", MOST_CELLS)[:MOST_CELLS]]
    votes = Counter(_separator_of(row[:SAMPLE_LENGTH], characters) for row in rows)
    del votes[None]
    if votes:
        return votes.most_common(1)[0][0] or ""
    # A spreadsheet with one brick to a row has its tabs only where they look like margins.
    return "\t" if "\t" in blanks and "\t" in text else ""


def _separator_of(row: str, characters: Collection[str]) -> str | None:
    """What lies between this row's cells, which may be nothing; None if the row does not show."""
    row = "".join(normalized(char, characters) for char in row) if not row.isascii() else row
    candidates = not_cells("".join(SEPARATORS), characters)
    runs = len(re.findall(f"[^\n{candidates}{not_cells(QUOTE, characters)}]{{2,}}", row))
    best = max(candidates.replace(" ", ""), key=row.count, default="")
    if best and row.count(best) > runs:
        return best
    # Spaces come last, as people also put them after commas and in the place of empty cells.
    if " " in candidates and " " in row:
        return " " if row.count(" ") > runs and "  " not in row else ""
    return "" if runs else None


def _numbered(rows: list[str], characters: Collection[str]) -> Ints:
    columns = max(map(len, rows))
    padded = "".join(row.ljust(columns, NO_CELL) for row in rows)
    codes = np.frombuffer(padded.encode("utf-32-le"), "<u4").reshape(len(rows), columns)
    known = [ord(char) for char in characters]
    numbers = np.zeros(max(*known, ord(NO_CELL)) + 1, np.int32)
    numbers[known] = np.arange(1, len(known) + 1)
    return numbers[codes]


@dataclass
class _RowError(Exception):
    column: int
    cause: str
    hint: str


@dataclass(frozen=True)
class _RowParser:
    """Splits the lines of one grid into cells."""

    characters: frozenset[str]
    separator: str  # or none
    expansions: dict[str, str]  # characters that stand for several cells, as an ellipsis does
    unknown_hint: Callable[[str], str]
    bounds: Bounds

    def cells(self, line: str) -> str:
        """One character for each cell of the line."""
        most = self.bounds.columns
        start = line if self.separator else line[: most + 1]  # enough to show that it is too long
        cells = self._separated(start) if self.separator else self._unseparated(start)
        if len(cells) > most:
            cause = f"the row has more cells than {self.bounds.whose} {most:,}"
            raise _RowError(self._column_of(most, start), cause, "shorten it")
        return cells

    @property
    def _padding(self) -> str:
        """What may lie round a field, as the spaces of "R, G, B" do."""
        return not_cells(" \t", self.characters)

    def _unseparated(self, line: str) -> str:
        others = set(line) - self.characters
        if unknown := others.difference(self.expansions):
            column = next(column for column, char in enumerate(line) if char in unknown)
            raise self._character_error(line[column], column)
        for char in others:
            line = line.replace(char, self.expansions[char])
        return line

    def _separated(self, line: str) -> str:
        gap = self.separator
        quote = "" if gap == " " else not_cells(QUOTE, self.characters)
        padding = "" if gap == " " else self._padding
        fields = line.split(gap, self.bounds.columns + 1)[: self.bounds.columns + 1]
        cells = {field: _unquoted(field.strip(padding), quote) for field in set(fields)}
        wrong = {
            field
            for field, cell in cells.items()
            if cell not in self.characters and (cell or gap == " ")
        }
        if wrong and line:
            index = next(index for index, field in enumerate(fields) if field in wrong)
            raise self._field_error(fields[index], self._column_of(index, line), quote)
        marks = {field: cell or NO_CELL for field, cell in cells.items()}
        return "".join(map(marks.__getitem__, fields)) if line else ""

    def _column_of(self, cell: int, line: str) -> int:
        if self.separator:
            return sum(len(field) + 1 for field in line.split(self.separator, cell)[:cell])
        ends = np.cumsum([len(self.expansions.get(char, char)) for char in line])
        return int(np.searchsorted(ends, cell, side="right"))

    def _field_error(self, field: str, column: int, quote: str) -> _RowError:
        if not field.strip(" "):
            return _space_for_empty(column)
        column += len(field) - len(field.lstrip(self._padding))
        field = field.strip(self._padding) or field
        for offset, char in enumerate(field):
            if char in SEPARATORS and char not in self.characters:
                return self._character_error(char, column + offset)
        cell = _unquoted(field, quote)
        if len(self.expansions.get(cell, cell)) == 1:
            return self._character_error(cell, column + field.index(cell))
        name = SEPARATORS[self.separator]
        return _RowError(
            column,
            f"{quoted(cell)} is more than one cell",
            f"put a {name} between all cells or none, and write an empty cell as {quoted(EMPTY)}",
        )

    def _character_error(self, char: str, column: int) -> _RowError:
        if char == " " and not self.separator:
            return _space_for_empty(column)
        if char in SEPARATORS:
            where = f"{SEPARATORS[self.separator]}s" if self.separator else "nothing"
            return _RowError(
                column,
                f"a {SEPARATORS[char]} in a grid whose cells have {where} between them",
                "use one separator between all cells, or none",
            )
        if not char.isprintable():
            cause = f"unseen character U+{ord(char):04X}"
            return _RowError(column, cause, "delete it, and save the file as plain UTF-8 text")
        code = "" if char.isascii() else f" (U+{ord(char):04X})"
        return _RowError(column, f"unknown character {quoted(char)}{code}", self.unknown_hint(char))


def _unquoted(field: str, quote: str) -> str:
    """Spreadsheets may put a field in quotes."""
    return field[1:-1] if len(field) > 1 and field[0] == field[-1] == quote else field


def _space_for_empty(column: int) -> _RowError:
    hint = f"write an empty cell as {quoted(EMPTY)}, and indent all rows alike"
    return _RowError(column, "a space is not a cell", hint)
