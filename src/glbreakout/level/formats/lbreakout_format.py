"""Reads LBreakout2 and LBreakoutHD sets, which have no extension and are known by their tags.

A level is 41 lines whose meaning is their position: a name may look like a tag, or be blank.
"""

import re
from codecs import BOM_UTF8
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.level.formats.text import Location, check_size, quoted
from glbreakout.level.model import Level
from glbreakout.level.themes import Theme
from glbreakout.sim.arrays import Ints
from glbreakout.sim.bricks.kinds import BRICK, PAINTS, Kind, brick
from glbreakout.sim.powerups.kinds import Drop

ROWS, COLUMNS = 18, 14
LONGEST_NAME = 30
MOST_LEVELS = 10_000
HEAD_BYTES = 4096  # how much of a file shows that it is a set

VERSION_TAG, LEVEL_TAG, BRICKS_TAG, BONUS_TAG = b"Version:", b"Level:", b"Bricks:", b"Bonus:"
# Lines of a level, from 0.
AUTHOR_LINE, NAME_LINE, BRICKS_LINE = 1, 2, 3
BONUS_LINE = BRICKS_LINE + 1 + ROWS
LEVEL_LINES = BONUS_LINE + 1 + ROWS

_PAINTED = {
    "d": "red",
    "e": "orange",
    "f": "green",
    "g": "blue",
    "h": "yellow",
    "i": "pink",
    "j": "white",
    "k": "grey",
}
BRICKS = {
    ".": brick(Kind.EMPTY),
    " ": brick(Kind.EMPTY),
    "E": brick(Kind.WALL),
    "#": brick(Kind.METAL),
    "@": brick(Kind.CHAOTIC),
    "a": brick(color=PAINTS["cyan"]),
    "b": brick(color=PAINTS["teal"], hits=2),
    "c": brick(color=PAINTS["indigo"], hits=3),
    "v": brick(Kind.INVISIBLE, hits=4),
    "x": brick(Kind.REGENERATING, hits=1),
    "y": brick(Kind.REGENERATING, hits=2),
    "z": brick(Kind.REGENERATING, hits=3),
    "*": brick(Kind.EXPLOSIVE),
    "!": brick(Kind.GROWING),
    **{char: brick(color=PAINTS[paint]) for char, paint in _PAINTED.items()},
    # How LBreakout marks the bricks that have grown.
    **{char: brick(color=PAINTS[_PAINTED[char.lower()]]) for char in "FGHIJK"},
}
# Points are ten times LBreakout's, as a brick's are.
BONUSES = {
    ".": Drop.NONE,
    " ": Drop.NONE,
    "0": Drop.POINTS_2K,
    "1": Drop.POINTS_5K,
    "2": Drop.POINTS_10K,
    "3": Drop.POINTS_20K,
    "4": Drop.POINTS_50K,
    "5": Drop.POINTS_100K,
    "g": Drop.GOLD_SHOWER,
    "+": Drop.WIDEN,
    "l": Drop.LIFE,
    "s": Drop.STICKY,
    "m": Drop.ENERGY,
    "b": Drop.EXTRA_BALL,
    "w": Drop.FLOOR,
    "p": Drop.LASER,
    "<": Drop.SLOW_BALL,
    "j": Drop.JOKER,
    "*": Drop.BOMB,
    "}": Drop.MAGNET,
    "&": Drop.MORE_TIME,
    "?": Drop.MYSTERY,
    "-": Drop.SHRINK,
    "f": Drop.FREEZE,
    ">": Drop.FAST_BALL,
    "d": Drop.DARKNESS,
    "c": Drop.CHAOS,
    "~": Drop.GHOST,
    "!": Drop.DISPEL,
    "{": Drop.BAD_MAGNET,
    "W": Drop.WEAK_BALL,
}


@dataclass(frozen=True)
class _Grid:
    """One of the two grids of a level."""

    what: str
    tag: bytes
    tag_line: int
    characters: bytes


_BRICK_GRID = _Grid("brick", BRICKS_TAG, BRICKS_LINE, "".join(BRICKS).encode())
_BONUS_GRID = _Grid("bonus", BONUS_TAG, BONUS_LINE, "".join(BONUSES).encode())
_BRICK_RECORDS = np.array(list(BRICKS.values()), BRICK)
_DROPS = np.array(list(BONUSES.values()), np.uint8)
_LEVEL_TAGS = (LEVEL_TAG, BRICKS_TAG, BONUS_TAG)
_ANY_TAG = re.compile(rb"(?<![^\r\n])(?:%b)" % b"|".join([VERSION_TAG, *_LEVEL_TAGS]))


def claims(file: Path, data: bytes) -> bool:
    """It takes two different tags, as one alone may be the title of a text grid."""
    return len(set(_ANY_TAG.findall(data[:HEAD_BYTES].removeprefix(BOM_UTF8)))) > 1


def read(file: Path, data: bytes) -> list[Level | UserError]:
    check_size(file, data)
    source = _SetParser(file, data.removeprefix(BOM_UTF8).splitlines())
    levels: list[Level | UserError] = []
    strays: list[UserError] = []
    start = source.past_blanks(0)
    if source.has(start, VERSION_TAG):
        start = source.past_blanks(start + 1)
    while start < len(source.lines):
        if len(levels) == MOST_LEVELS:
            cause = f"the set has more levels than the limit of {MOST_LEVELS:,}"
            raise source.error(start, cause, "split it")
        try:
            levels.append(source.level(start, Theme(len(levels) % len(Theme))))
            end = start + LEVEL_LINES
        except UserError as error:
            end = source.next_level(start)
            if source.is_meant_as_level(start, end):
                levels.append(UserError(str(error)))  # a fresh one lets go of the file's text
            else:
                hint = f"delete it, or begin a level with {quoted(LEVEL_TAG.decode())}"
                strays.append(source.error(start, "this line belongs to no level", hint))
        start = source.past_blanks(end)
    if not levels:
        raise Location(file).error("the set has no levels", "add one")
    return levels + strays  # last, where they take no level's number


@dataclass(frozen=True)
class _SetParser:
    """A set's lines, counted from 0. They stay bytes: as text, Latin-1 has more line breaks."""

    file: Path
    lines: list[bytes]

    def has(self, line: int, tag: bytes) -> bool:
        return line < len(self.lines) and self.lines[line].startswith(tag)

    def error(self, line: int, cause: str, hint: str, column: int = 0) -> UserError:
        return Location(self.file, min(line + 1, len(self.lines)), column + 1).error(cause, hint)

    def past_blanks(self, start: int) -> int:
        lines = self.lines
        return next((at for at in range(start, len(lines)) if lines[at].strip()), len(lines))

    def next_level(self, broken: int) -> int:
        """Where the level after a malformed one begins, even if its own first tag is wrong."""
        for at in range(broken + 1, len(self.lines)):
            line, header = self.lines[at], at - BRICKS_LINE
            if line.startswith(LEVEL_TAG):
                may_be_a_name = at <= broken + NAME_LINE and self.has(broken, LEVEL_TAG)
                if not may_be_a_name or self.has(at + BRICKS_LINE, BRICKS_TAG):
                    return at
            elif line.startswith(BRICKS_TAG) and header > broken + BONUS_LINE:
                return header
        return len(self.lines)

    def is_meant_as_level(self, start: int, end: int) -> bool:
        return self.has(start, LEVEL_TAG) or all(
            any(self.has(at, tag) for at in range(start, end)) for tag in (BRICKS_TAG, BONUS_TAG)
        )

    def level(self, start: int, theme: Theme) -> Level:
        self._expect(start, LEVEL_TAG, "begin each level with it")
        cells = _BRICK_RECORDS.take(self._grid(start, _BRICK_GRID))
        cells["drop"] = _DROPS.take(self._grid(start, _BONUS_GRID))
        name, author = self._text(start + NAME_LINE), self._text(start + AUTHOR_LINE)
        return Level(name, cells, author, theme, chance_drops=False)

    def _text(self, line: int) -> str:
        return self.lines[line][:LONGEST_NAME].strip().decode("latin-1")

    def _expect(self, line: int, tag: bytes, hint: str) -> None:
        if not self.has(line, tag):
            fault = "expected" if line < len(self.lines) else "the file ends before"
            raise self.error(line, f"{fault} {quoted(tag.decode())}", hint)

    def _grid(self, start: int, grid: _Grid) -> Ints:
        """(ROWS, COLUMNS) of each cell's place among the grid's characters."""
        before = "an author's line and a name's" if grid is _BRICK_GRID else f"{ROWS} brick rows"
        self._expect(start + grid.tag_line, grid.tag, f"put it after exactly {before}")
        first = start + grid.tag_line + 1
        # Sets in circulation have longer rows, and LBreakout ignores the rest.
        rows = [line[:COLUMNS] for line in self.lines[first : first + ROWS]]
        cells = b"".join(rows)
        if len(cells) < ROWS * COLUMNS or cells.translate(None, grid.characters):
            raise self._grid_error(first, rows, grid)
        places = bytes.maketrans(grid.characters, bytes(range(len(grid.characters))))
        return np.frombuffer(cells.translate(places), np.uint8).reshape(ROWS, COLUMNS)

    def _grid_error(self, first: int, rows: list[bytes], grid: _Grid) -> UserError:
        line = first
        for row in rows:
            if row.startswith(_LEVEL_TAGS):
                break
            if unknown := row.translate(None, grid.characters):
                cause = f"unknown {grid.what} {quoted(chr(unknown[0]))}"
                hint = f"use one of LBreakout's: {grid.characters.decode().replace(' ', '')}"
                return self.error(line, cause, hint, row.index(unknown[0]))
            if len(row) < COLUMNS:
                cause = f"the row has {len(row)} of its {COLUMNS} cells"
                return self.error(line, cause, 'fill it with ".", or delete it', len(row))
            line += 1
        cause = f"the {grid.what} grid has {line - first} of its {ROWS} rows"
        return self.error(line, cause, "add the rest")
