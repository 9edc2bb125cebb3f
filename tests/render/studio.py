"""Photographs worlds, and breaks shaders on purpose to show that a test can fail."""

import os
import re
import shutil
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

import numpy as np

from glbreakout.render.effects.tracker import Effects
from glbreakout.render.renderer import Quality, Renderer, View
from glbreakout.render.scene import Comfort, FieldView, Scene
from glbreakout.render.viewport import Rect, Viewport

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

    def field_rect(self, rules):
        """Where the field has to be, in menu units."""
        scale = self.zoom * Viewport(self.pixels).rect.width / self.pixels[0]
        return Rect(*(scale * n for n in (-self.x, -self.y, rules.width, rules.height)))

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


class ShaderCopy:
    """The game's shaders in a scratch folder."""

    def __init__(self, source, folder):
        self.folder = shutil.copytree(source, folder)
        self._saves = count(1)

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def save(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        # Two saves within one tick of the file system's clock would look like one.
        os.utime(self.folder / name, (second := next(self._saves), second))


class Studio:
    """Pictures are arrays of (rows, columns, 3), top row first."""

    def __init__(self, headless, art, shaders):
        self.headless, self.art, self.shaders = headless, art, shaders
        self._renderers = {}

    def renderer(self, quality=Quality.HIGH, view=View.FINAL):
        if (quality, view) not in self._renderers:
            self._renderers[quality, view] = Renderer(
                self.headless.context, self.art, quality, view, self.shaders.folder
            )
        renderer = self._renderers[quality, view]
        renderer.shaders.reload_changed()
        assert renderer.shaders.error is None, renderer.shaders.error
        return renderer

    def scene(self, world, camera=WHOLE_FIELD, effects=None, comfort=None, arrival=1.0):
        view = FieldView(world, effects or Effects(), camera.field_rect(world.rules), 1.0, arrival)
        return Scene(self.art, Viewport(camera.pixels), view.time, comfort or Comfort(), view=view)

    def blank(self, pixels, time=0.0):
        return Scene(self.art, Viewport(pixels), time)

    def picture(self, scene, quality=Quality.HIGH, view=View.FINAL):
        """What the screen shows: sRGB, 0 to 255, as signed numbers that can be subtracted."""
        return np.array(self.headless.picture(self.renderer(quality, view), scene), np.int16)

    def light(self, scene, view=View.FINAL):
        """The field's objects in linear light, before any other pass. Coverage is channel 3."""
        renderer = self.renderer(Quality.HIGH, view)
        self.headless.draw(renderer, scene)
        return read_light(renderer.post.objects)

    @contextmanager
    def broken(self, file, **changes):
        """Each change names a constant and its new value, or a function and what it returns."""
        text = good = self.shaders.read(file)
        for name, value in changes.items():
            text, found = re.subn(
                rf"(\bconst [^;]*?\b{name}(?:\[\w*\])? = )[^;]*;", rf"\g<1>{value};", text
            )
            if not found:
                pattern = rf"(?m)^\w+ {name}\([^)]*\) \{{"
                text, found = re.subn(pattern, rf"\g<0> return {value};", text)
            assert found == 1, f"{file} has no constant or function called {name}"
        self.shaders.save(file, text)
        try:
            yield
        finally:
            self.shaders.save(file, good)

    def release(self):
        for renderer in self._renderers.values():
            renderer.release()


def read_light(target):
    width, height = target.texture.size
    data = np.frombuffer(target.texture.read(), np.float16)
    return data.reshape(height, width, 4)[::-1]
