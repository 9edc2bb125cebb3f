"""Decides whether the first line of a text level is its title or its top row."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from glbreakout.level.formats.grid import MOST_CELLS, QUOTE, SEPARATORS, normalized
from glbreakout.level.formats.legend import BUILT_IN, EMPTY

ROWS_COMPARED = 64
LONGEST_LINE = 4 * MOST_CELLS  # characters of a line that are looked at
LEAST_RUN = 4  # times that one unknown character occurs in a row of another game's cells

_SEPARATOR = f"[{''.join(SEPARATORS)}]"
_IN_QUOTES = re.compile(r'"(?:[^"]|""){2,}"')
_ONE_WORD = re.compile(r"([*~^!$]*)[A-Za-z]{2}[A-Za-z!?][A-Za-z]*(?:\1|[!?.]{0,3})")
_VOWEL = "[^bcdfghj-np-tv-xz]"  # or any letter of another alphabet
_OPENS_LIKE_A_WORD = re.compile(f"(?:s.?.?|.h.|.?.?){_VOWEL}")


@dataclass(frozen=True)
class Verdict:
    is_title: bool
    is_sure: bool = True


TITLE, LIKELY_TITLE = Verdict(True), Verdict(True, is_sure=False)
ROW, LIKELY_ROW = Verdict(False), Verdict(False, is_sure=False)


def classify(first: str, rest: str) -> Verdict:
    """What the first line is, from how it is spelt and how it differs from the rows below."""
    lines = rest.lstrip("\n").split("\n", ROWS_COMPARED)[:ROWS_COMPARED]
    below = [line[:LONGEST_LINE] for line in lines if line.strip()]
    first = first[:LONGEST_LINE]
    if not rest.strip() or not bare(first):
        return ROW
    if _IN_QUOTES.fullmatch(bare(first)) and not any(
        _IN_QUOTES.fullmatch(bare(row)) for row in below
    ):
        return TITLE
    line, rows = _cells(first), [_cells(row) for row in below]
    grid, fits = "".join(rows), len(line) in map(len, rows)
    marks = [char for char in line if char not in SEPARATORS and char != QUOTE]
    unknown = Counter(char for char in marks if char not in BUILT_IN)
    separated = _is_separated(first) and any(map(_is_separated, below))
    words = [word for word in re.findall(r"[^\W\d_]+", line) if _is_word(word)]
    if 2 * unknown.total() > len(marks):
        if words and not (separated and fits):
            return TITLE
        return _classify_symbols(line, unknown, grid, fits, separated)
    lengths = [len(field) for field in _fields(first) if field]
    has_a_bad_field = 2 * lengths.count(1) > len(lengths) and any(map(_is_separated, below))
    if not words or separated or has_a_bad_field or line.startswith(2 * EMPTY):
        return ROW
    return _classify_words(line, words, grid, fits)


def bare(line: str) -> str:
    """The line without the empty fields that a spreadsheet puts round a title."""
    fields = re.sub(f'(?<={_SEPARATOR})""(?={_SEPARATOR}|$)', "", line.strip())
    return fields.strip("".join(SEPARATORS))


def _classify_symbols(
    line: str, unknown: Counter[str], grid: str, fits: bool, separated: bool
) -> Verdict:
    """A line that is mostly unknown characters and has no word: "1-1" or "--RR--"."""
    only_signs = not any(char.isalnum() for char in unknown)
    has_run = len(unknown) == 1 and unknown.total() >= LEAST_RUN
    as_wide_as_a_row = fits and len(line) > 2
    if (
        any(char in grid for char in unknown)
        or (has_run and (fits or (only_signs and " " not in line)))
        or (as_wide_as_a_row and (only_signs or separated))
    ):
        return ROW
    repeats = only_signs and max(unknown.values()) > 1
    return LIKELY_TITLE if as_wide_as_a_row or has_run or repeats or separated else TITLE


def _classify_words(line: str, words: list[str], grid: str, fits: bool) -> Verdict:
    """A line that has words but is mostly the legend's characters: "Tower" or "ROYB"."""
    capitalised = any(word.istitle() for word in words)
    lower_case_grid = grid != grid.upper()
    if capitalised:
        case_differs = not lower_case_grid or grid == grid.lower()
    else:
        case_differs = not lower_case_grid and any(word.islower() for word in words)
    unknown = [char for char in line if char not in BUILT_IN]
    if unknown:  # as a row, it would be an error
        if case_differs or (capitalised and not fits):
            return TITLE
        if fits or 2 * EMPTY in line or max(map(len, words)) < 3:
            return ROW
        return TITLE if len(unknown) > 1 else LIKELY_TITLE
    if not _ONE_WORD.fullmatch(line):
        return ROW
    if case_differs and capitalised:
        return LIKELY_TITLE if fits else TITLE
    if case_differs:
        return LIKELY_ROW if fits else LIKELY_TITLE
    return ROW if fits else LIKELY_ROW


def _is_word(letters: str) -> bool:
    """Whether it is pronounceable, and is not a pattern such as ROROROR."""
    word = letters.lower()
    varied = 2 * len(set(word)) > len(word) and not re.search(r"(.)\1\1", word)
    return (
        len(set(word)) > 1
        and bool(_OPENS_LIKE_A_WORD.match(word))
        and (varied or letters.istitle())
    )


def _fields(line: str) -> list[str]:
    line = unicodedata.normalize("NFKC", line).strip(" ")
    fields = re.split("[,;\t]", line)
    return [field.strip(f" {QUOTE}") for field in (fields if fields[1:] else line.split(" "))]


def _is_separated(line: str) -> bool:
    """Whether it is single characters with separators between them."""
    fields = _fields(line)
    return max(map(len, fields)) <= 1 and len(fields) > 1 and len(bare(line)) > 1


def _cells(line: str) -> str:
    """One character for each cell that the line would have as a row."""
    if _is_separated(line):
        return "".join(field or EMPTY for field in _fields(line))
    return "".join(normalized(char, BUILT_IN) for char in bare(line))
