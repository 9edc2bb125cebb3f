"""Reads a level from LearnOpenGL's Breakout: rows of numbers.

It is known by its extension alone, as other games' grids of digits look the same.
"""

import re
import zlib
from pathlib import Path

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.core.plural import plural
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.formats.text import Location, Warned, decode, default_name, quoted
from glbreakout.level.model import Level
from glbreakout.level.themes import Theme
from glbreakout.sim.bricks.kinds import BRICK, PAINTS, Kind, brick

# By number. The last stands for every higher one too.
BRICKS = np.array(
    [
        brick(Kind.EMPTY),
        brick(Kind.WALL),
        *(brick(color=PAINTS[paint]) for paint in ("blue", "green", "yellow", "orange", "white")),
    ],
    BRICK,
)
LONGEST_LONE_NUMBER = 3  # digits; a longer one, alone in the first row, is cells run together
MOST_LINES_NAMED = 8

_PLACES = {str(number).lstrip("0"): number for number in range(len(BRICKS))}
_NUMBERS = re.compile(r"[0-9\s]*")


def claims(file: Path, data: bytes) -> bool:
    return file.suffix.lower() == ".lvl"


def read(file: Path, data: bytes) -> list[Level | Warned]:
    text = decode(file, data).rstrip()
    if not text:
        raise Location(file).error("the file has no grid", "write rows of numbers, such as 1 2 2 1")
    top = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    first_line = 1 + text.count("\n", 0, top)
    lines = text[top:].split("\n", MOST_CELLS)
    if len(lines) > MOST_CELLS:
        raise Location(file, first_line + MOST_CELLS).error(
            f"the grid has more rows than the limit of {MOST_CELLS:,}", "remove some rows"
        )

    columns = _width(Location(file, first_line), lines)
    numbers = np.zeros((len(lines), columns), np.uint8)
    cut = []  # line numbers
    for row, line in enumerate(lines):
        words, comment = _split(line)
        if comment and len(words) < columns:
            raise _not_a_number(Location(file, first_line + row), line, comment)
        if len(words) > columns:
            cut.append(first_line + row)
        words = words[:columns]
        places = {word: _PLACES.get(word.lstrip("0"), len(BRICKS) - 1) for word in set(words)}
        numbers[row, : len(words)] = [places[word] for word in words]
    theme = Theme(zlib.crc32(numbers.tobytes()) % len(Theme))
    level = Level(default_name(file), BRICKS.take(numbers), theme=theme)
    return [Warned(level, _cut_warning(cut, first_line, columns)) if cut else level]


def _cut_warning(cut: list[int], first_line: int, columns: int) -> str:
    named = ", ".join(map(str, cut[:MOST_LINES_NAMED]))
    more = f" and {len(cut) - MOST_LINES_NAMED:,} more" if cut[MOST_LINES_NAMED:] else ""
    which = plural(f"the row on line {named} is", f"the rows on lines {named}{more} are", len(cut))
    return (
        f"{which} cut to the first row's width of {columns:,};"
        f" fill line {first_line} with zeros or, if it is a header, delete it"
    )


def _split(line: str) -> tuple[list[str], str]:
    """A row's numbers, as far as one past the limit, and the text that ends it."""
    numbers = _NUMBERS.match(line)
    assert numbers is not None
    return numbers[0].split(maxsplit=MOST_CELLS), line[numbers.end() :]


def _width(place: Location, lines: list[str]) -> int:
    """The first row sets it, so a mistake there would silently cut every row short."""
    words, comment = _split(lines[0])
    if len(words) > MOST_CELLS:
        raise place.error(f"the row has more cells than the limit of {MOST_CELLS:,}", "shorten it")
    if comment:
        next_is_longer = len(lines) > 1 and len(_split(lines[1])[0]) > len(words)
        if not words or next_is_longer or re.search("[0-9]", comment):
            raise _not_a_number(place, lines[0], comment)
    if len(words) == 1 and len(words[0]) > LONGEST_LONE_NUMBER:
        raise place.error(
            f"{quoted(words[0])} would be one brick",
            "put spaces between the cells or, if this is another game's grid, give its digits a"
            ' meaning in a .toml level, under [legend]: "1" = "red" and "0" = "empty"',
        )
    return len(words)


def _not_a_number(place: Location, line: str, comment: str) -> UserError:
    return Location(place.file, place.line, 1 + len(line) - len(comment)).error(
        f"{quoted(comment.split(maxsplit=1)[0])} is not a number",
        "write whole numbers with spaces between them or, if this is another game's grid, give"
        " its characters a meaning in a .toml level, under [legend]",
    )
