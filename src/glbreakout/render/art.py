"""Font metrics and the atlas's index: where each glyph and sprite is. It needs no GL."""

import json
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from glbreakout.core.assets import asset_folder

Cell = tuple[float, float, float, float]  # left, top, width, height in texels
REPLACEMENT = 0xFFFD
KERNED = 128  # only ASCII pairs are


class Font:
    def __init__(self) -> None:
        described = json.loads((asset_folder("textures") / "font.json").read_bytes())
        self.cap_height: float = described["cap_height"]
        self._em: float = described["em"]
        self._glyphs = np.array(list(described["glyphs"].values()), np.float32)
        codes = [ord(char) for char in described["glyphs"]]
        self._row_of = np.full(REPLACEMENT + 1, codes.index(REPLACEMENT), np.int16)
        self._row_of[codes] = np.arange(len(codes))
        self._kerning = np.zeros((KERNED + 1, KERNED + 1), np.float32)
        for (first, second), shift in described["kerning"].items():
            self._kerning[ord(first), ord(second)] = shift
        self.layout = lru_cache(maxsize=2048)(self._layout)

    def _layout(self, text: str, tracking: float) -> tuple[NDArray[np.float32], float]:
        """Each letter's centre, half size (ems from the pen) and cell, as (n, 8); and the width."""
        codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
        glyphs = self._glyphs[self._row_of[np.minimum(codes, REPLACEMENT)]]
        plain = np.minimum(codes, KERNED)
        advance = glyphs[:, 6] + tracking
        advance[:-1] += self._kerning[plain[:-1], plain[1:]]
        pen = advance.cumsum()
        letters = np.empty((len(codes), 8), np.float32)
        letters[:, 2:4] = glyphs[:, 2:4] / (2 * self._em)
        letters[:, :2] = glyphs[:, 4:6] + letters[:, 2:4]
        letters[:, 0] += pen - advance
        letters[:, 4:] = glyphs[:, :4]
        return letters[codes != ord(" ")], float(pen[-1] - tracking) if text else 0.0

    def width(self, text: str, size: float, tracking: float = 0.0) -> float:
        return self.layout(text, tracking)[1] * size

    def shortened(self, text: str, size: float, width: float, tracking: float = 0.0) -> str:
        """As much as fits, with an ellipsis if that is not all."""
        if self.width(text, size, tracking) <= width:
            return text
        letters, _ = self._layout(text[:1000].replace(" ", "\N{NO-BREAK SPACE}"), tracking)
        fitting = np.count_nonzero((letters[:, 0] + 1.3) * size <= width)
        return text[:fitting].rstrip() + "…"

    def wrapped(self, text: str, size: float, width: float) -> list[str]:
        lines = [""]
        for word in text.split():
            if lines[-1] and self.width(f"{lines[-1]} {word}", size) > width:
                lines.append(word)
            else:
                lines[-1] = f"{lines[-1]} {word}".lstrip()
        return lines


class Cells(dict[str, Cell]):
    def __missing__(self, name: str) -> Cell:
        raise KeyError(f"no sprite {name}: draw it in tools/art/ and run tools/make_textures.py")


class Art:
    def __init__(self) -> None:
        self.font = Font()
        described = json.loads((asset_folder("textures") / "atlas.json").read_bytes())
        self.cells = Cells({name: tuple(cell) for name, cell in described["cells"].items()})


@cache
def shared_art() -> Art:
    return Art()
