"""Reads a plain grid with an optional title: .txt, .csv, .tsv and any unrecognised file."""

from pathlib import Path

from glbreakout.core.errors import UserError
from glbreakout.level.formats import title
from glbreakout.level.formats.grid import QUOTE, read_grid
from glbreakout.level.formats.legend import BUILT_IN, brick_hint, bricks_from
from glbreakout.level.formats.text import (
    LONGEST_NAME,
    Location,
    Warned,
    decode,
    default_name,
    quoted,
)
from glbreakout.level.model import Level

SUFFIXES = (".txt", ".csv", ".tsv")


def claims(file: Path, data: bytes) -> bool:
    return file.suffix.lower() in SUFFIXES


def read(file: Path, data: bytes) -> list[Level | Warned]:
    text = decode(file, data)
    first, _, rest = text.partition("\n")
    verdict = title.classify(first, rest)
    name = _name(file, first) if verdict.is_title else ""
    rows = rest if verdict.is_title else text

    def error_at(line: int, column: int, cause: str, hint: str) -> UserError:
        if line == 0 and not verdict.is_title and rest.strip():
            hint += " (if this line is a title, put it in double quotes)"
        return Location(file, 1 + verdict.is_title + line, 1 + column).error(cause, hint)

    grid = read_grid(rows, BUILT_IN, error_at, lambda char: brick_hint(char, rows))
    if not grid.size:
        raise Location(file).error("the file has no grid", "write rows of bricks, such as RRGGBB")
    level = Level(name or default_name(file), bricks_from(grid, BUILT_IN))
    return [level if verdict.is_sure else Warned(level, _ambiguity_warning(first, verdict))]


def _ambiguity_warning(first: str, verdict: title.Verdict) -> str:
    either = f"line 1, {quoted(title.bare(first))}, could be a title or a row"
    if verdict.is_title:
        return f"{either}, and is read as a title; put it in double quotes, or a title above it"
    return f"{either}, and is read as a row; if it is a title, put it in double quotes"


def _name(file: Path, line: str) -> str:
    """The title, less the empty fields and the quotes that a spreadsheet puts round it."""
    name = title.bare(line)
    if name == "sep=":  # Excel's note of which separator follows
        return ""
    if name[0] == name[-1] == QUOTE:
        name = name[1:-1].replace(2 * QUOTE, QUOTE)
    if len(name) > LONGEST_NAME:
        raise Location(file).error(
            f"the title is over the limit of {LONGEST_NAME} characters", "shorten it"
        )
    return name
