"""Outlines and spacing from Debian's fonts-inter, in ems."""

from pathlib import Path

import numpy as np
import shapely
import uharfbuzz as harfbuzz

from art.shapes import Shape, curve, moved, polygon, stretched, union

FOLDER = Path("/usr/share/fonts/opentype/inter")


class _Pen:
    """Collects a glyph's contours; HarfBuzz chooses the method names."""

    def __init__(self) -> None:
        self.contours: list[list[tuple[float, float]]] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.contours.append([point])

    def curveTo(self, *controls: tuple[float, float]) -> None:
        self.contours[-1].extend(curve(np.array([self.contours[-1][-1], *controls]), steps=16)[1:])

    qCurveTo = curveTo

    def lineTo(self, point: tuple[float, float]) -> None:
        self.contours[-1].append(point)

    def closePath(self) -> None:
        """Polygons close themselves."""


class Typeface:
    def __init__(self, name: str) -> None:
        path = FOLDER / f"{name}.otf"
        if not path.exists():
            raise SystemExit(f"{path} is missing: install Debian's fonts-inter.")
        self.font = harfbuzz.Font(harfbuzz.Face(path.read_bytes()))
        self.em = self.font.face.upem

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    def _set(self, text: str, tabular: bool) -> harfbuzz.Buffer:
        line = harfbuzz.Buffer()
        line.add_str(text)
        line.guess_segment_properties()
        harfbuzz.shape(self.font, line, {"tnum": tabular, "calt": False, "liga": False})
        return line

    def advance(self, text: str, tabular: bool = False) -> float:
        return sum(place.x_advance for place in self._set(text, tabular).glyph_positions) / self.em

    def outline(self, text: str, tabular: bool = False) -> Shape:
        """The pen starts at the origin, on the baseline."""
        line, glyphs, x = self._set(text, tabular), [], 0
        for info, place in zip(line.glyph_infos, line.glyph_positions, strict=True):
            glyphs.append(moved(self._glyph(info.codepoint), x + place.x_offset, place.y_offset))
            x += place.x_advance
        return stretched(union(*glyphs), 1 / self.em, -1 / self.em)

    def _glyph(self, number: int) -> Shape:
        pen = _Pen()
        self.font.draw_glyph_with_pen(number, pen)
        rings = [shapely.LinearRing(contour) for contour in pen.contours]
        glyph = shapely.Polygon()
        for ring in sorted(rings, key=lambda ring: -shapely.Polygon(ring).area):
            area = polygon(np.array(ring.coords))
            glyph = glyph | area if ring.is_ccw else glyph - area
        return glyph
