"""GLSL syntax highlighting and line wrapping, set in fixed columns from a proportional font."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from glbreakout.render.art import Font
from glbreakout.render.canvas import quads
from glbreakout.render.colors import GOLD, rgb

COLUMN_EMS = 0.53
NARROWEST = 0.74  # of a letter's own width
PLAIN = rgb(0xE6E0F2)
TOKENS = {
    r"//.*": rgb(0x9C94B8),
    r"#\w+|\b(?:const|uniform|in|out|flat|return|if|else|for|struct|layout)\b": rgb(0xFF86AC),
    r"\b(?:void|bool|u?int|float|[iub]?vec\d|mat\d|sampler2D)\b": rgb(0x6CD2FF),
    r"\b[A-Z][A-Z_0-9]+\b": GOLD,
    r"\b\d[\w.]*": rgb(0x9CE8B0),
}
TOKEN = re.compile("|".join(f"({pattern})" for pattern in TOKENS))
COLORS = np.array([PLAIN, *TOKENS.values()], np.float32)


class Row(NamedTuple):
    """A line of the file, or as much of one as fits."""

    number: int
    text: str
    colors: bytes  # for each character, a row of INKS
    continued: bool


@lru_cache(maxsize=8)
def rows_of(lines: tuple[str, ...], columns: int) -> tuple[Row, ...]:
    rows = []
    for number, line in enumerate(lines, 1):
        colors = bytearray(len(line))
        for token in TOKEN.finditer(line):
            colors[token.start() : token.end()] = [token.lastindex or 0] * len(token[0])
        hanging = min(len(line) - len(line.lstrip()) + 3, columns // 2)
        start = indent = 0
        while True:
            end = start + columns - indent
            if end < len(line) and (space := line.rfind(" ", start + columns // 3, end + 1)) > 0:
                end = space + 1
            text = " " * indent + line[start:end]
            rows.append(Row(number, text, bytes(indent) + colors[start:end], start > 0))
            if end >= len(line):
                break
            start, indent = end, hanging
    return tuple(rows)


@lru_cache(maxsize=4)
def letters_of(
    font: Font, rows: tuple[Row, ...], x: float, y: float, size: float, leading: float
) -> bytes:
    """Records for a canvas's letters. The first row's middle is at y."""
    placed = [
        (char, column, down, row.colors[column])
        for down, row in enumerate(rows)
        for column, char in enumerate(row.text)
        if char != " "
    ]
    if not placed:
        return b""
    chars, columns, downs, colors = zip(*placed, strict=True)
    advances = {char: font.width(char, 1) for char in set(chars)}
    records = quads(len(chars))
    records[:, :8] = font.layout("".join(chars), 0)[0]
    records[:, :4] *= size
    records[:, 0] = x + (np.array(columns) + 0.5) * COLUMN_EMS * size
    records[:, 1] += y + np.array(downs) * leading + font.cap_height * size / 2
    # A wide letter is squeezed into its column, but not so far that an m reads as an n.
    fitted = COLUMN_EMS * 1.06 / np.maximum([advances[char] for char in chars], COLUMN_EMS)
    records[:, 2] *= np.clip(fitted, NARROWEST, 1)
    records[:, 8:12] = COLORS[list(colors)]
    return records.tobytes()
