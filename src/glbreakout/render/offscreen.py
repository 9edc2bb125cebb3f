"""Draws scenes with no display."""

import sys
from types import TracebackType
from typing import Self

import moderngl
from moderngl_window.context.headless.window import Window
from PIL import Image

from glbreakout.core.errors import UserError
from glbreakout.render.renderer import Renderer
from glbreakout.render.scene import Scene
from glbreakout.render.target import RenderTarget


class OffscreenContext:
    """A GL context of its own. Keep one at a time: with two, the older reads the newer's pixels."""

    def __init__(self) -> None:
        backend = "egl" if sys.platform == "linux" else None
        try:
            self._window = Window(size=(1, 1), gl_version=(3, 3), backend=backend)
        except Exception as error:  # glcontext raises nothing more particular
            packages = "on Debian or Ubuntu, install libegl1, libgl1 and libgl1-mesa-dri"
            cure = packages if backend else "update the graphics driver"
            raise UserError(f"no OpenGL 3.3 driver could be started ({error}); {cure}") from None
        self.context: moderngl.Context = self._window.ctx
        self._output = RenderTarget(self.context, "f1")

    def draw(self, renderer: Renderer, scene: Scene) -> None:
        self._output.draw_into(scene.viewport.pixels)
        renderer.draw(scene, self._output.framebuffer)

    def picture(self, renderer: Renderer, scene: Scene) -> Image.Image:
        self.draw(renderer, scene)
        data = self._output.framebuffer.read(components=4)
        # The last argument turns it over: OpenGL's first row is the bottom one.
        return Image.frombytes("RGB", scene.viewport.pixels, data, "raw", "RGBX", 0, -1)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._window.destroy()
