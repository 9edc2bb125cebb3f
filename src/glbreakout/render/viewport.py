"""Rectangles, the viewport, and conversion between pixels, menu units and field units."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pyglm import glm

LEAST_WIDTH, LEAST_HEIGHT = 960.0, 720.0


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def fit(self, aspect: float) -> "Rect":
        """The largest rectangle of this width over height, centred inside."""
        width = min(self.width, self.height * aspect)
        return Rect.around(*self.centre, width, width / aspect)

    def projection(self) -> glm.mat4x4:
        """From this rectangle's units, y down, to clip space."""
        return glm.ortho(self.x, self.right, self.bottom, self.y, -1.0, 1.0)


@dataclass(frozen=True)
class Viewport:
    """Any window is at least 960 by 720 menu units, and one of those exactly."""

    pixels: tuple[int, int]

    @cached_property
    def rect(self) -> Rect:
        width, height = self.pixels
        scale = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
        return Rect(0.0, 0.0, width / scale, height / scale)

    def point(self, across: float, down: float) -> tuple[float, float]:
        """In menu units, a place given as shares of the window, which hold at any pixel ratio."""
        place = glm.inverse(self.rect.projection()) * glm.vec4(2 * across - 1, 1 - 2 * down, 0, 1)
        return place.x, place.y

    def in_field_units(self, field: Rect, field_width: float) -> Rect:
        """The whole window as the field measures it, if the field is drawn at `field`."""
        scale, whole = field_width / field.width, self.rect
        return Rect(-field.x * scale, -field.y * scale, whole.width * scale, whole.height * scale)
