"""Frames a part of the field at a given scale, and says where each of its pixels lies."""

from dataclasses import dataclass

import numpy as np

from glbreakout.render.viewport import Rect

AT_720P = 7.64  # pixels to a field unit in a window of 1280 by 720


@dataclass(frozen=True)
class Camera:
    """A part of the field, in field units, at `zoom` pixels to the unit."""

    x: float = 0
    y: float = 0
    width: float = 100
    height: float = 90
    zoom: float = 3

    @classmethod
    def on(cls, x, y, width, height, zoom=AT_720P):
        return cls(*Rect.around(x, y, width, height), zoom)

    @property
    def pixels(self):
        return round(self.width * self.zoom), round(self.height * self.zoom)

    @property
    def framing(self):
        """The arguments for Game.render."""
        sides = (side / self.zoom for side in self.pixels)
        return {"size": self.pixels, "region": (self.x, self.y, *sides)}

    def places(self):
        """The x and the y of each pixel's centre, (rows, columns) each."""
        rows, columns = (np.indices(self.pixels[::-1]) + 0.5) / self.zoom
        return self.x + columns, self.y + rows

    def distances(self, x, y):
        across, down = self.places()
        return np.hypot(across - x, down - y)

    def within(self, rect):
        x, y = self.places()
        return (x >= rect.x) & (x < rect.right) & (y >= rect.y) & (y < rect.bottom)


WHOLE_FIELD = Camera()
