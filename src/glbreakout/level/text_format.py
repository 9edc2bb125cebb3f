"""A level that is only a grid, perhaps under a title: .txt, .csv, .tsv and anything unclaimed."""

from pathlib import Path

from glbreakout.core.errors import UserError
from glbreakout.level.grid import QUOTE, SEPARATORS, is_title, read_grid
from glbreakout.level.legend import BUILT_IN, cure_unknown_brick, lay_bricks
from glbreakout.level.model import Level
from glbreakout.level.text import LONGEST_NAME, Place, decode, default_name

SUFFIXES = (".txt", ".csv", ".tsv")


def claims(file: Path, data: bytes) -> bool:
    return file.suffix.lower() in SUFFIXES


def read(file: Path, data: bytes) -> list[Level]:
    text = decode(file, data)
    first, _, rest = text.partition("\n")
    titled = bool(rest.strip()) and is_title(first, BUILT_IN)
    name = _name(file, first) if titled else ""

    def complain(line: int, column: int, cause: str, cure: str) -> UserError:
        if line == 0 and not titled and _has_words(first):
            cure += " (a first line is a title only if most of it is not grid characters)"
        return Place(file, 1 + titled + line, 1 + column).error(cause, cure)

    grid = read_grid(rest if titled else text, BUILT_IN, complain, cure_unknown_brick)
    if not grid.size:
        raise Place(file).error("the file has no grid", "write rows of bricks, such as RRGGBB")
    return [Level(name or default_name(file), lay_bricks(grid, BUILT_IN))]


def _has_words(line: str) -> bool:
    return any(char.isalnum() and char not in BUILT_IN for char in line[:LONGEST_NAME])


def _name(file: Path, title: str) -> str:
    """The title, less the empty fields and the quotes that a spreadsheet puts round it."""
    name = title.strip().strip("".join(SEPARATORS))
    if name == "sep=":  # Excel's note of which separator follows
        return ""
    if name[0] == name[-1] == QUOTE:
        name = name[1:-1].replace(2 * QUOTE, QUOTE)
    if len(name) > LONGEST_NAME:
        raise Place(file).error(
            f"the title is over the limit of {LONGEST_NAME} characters", "shorten it"
        )
    return name
