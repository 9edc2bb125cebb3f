"""A render target: a texture and its framebuffer, resized on demand."""

import moderngl
import numpy as np
from numpy.typing import NDArray

TABLE_WIDTH = 1024  # every OpenGL 3.3 allows textures this wide


class RenderTarget:
    """A texture to draw into, which follows the size that is asked of it."""

    def __init__(self, context: moderngl.Context, dtype: str = "f2") -> None:
        self._context, self._dtype = context, dtype
        self._make((1, 1))

    def draw_into(self, size: tuple[int, int]) -> None:
        self._resize(size)
        self.framebuffer.use()

    def write_table(self, rows: NDArray[np.float32]) -> None:
        """Fill it with data for texelFetch: these (n, 4) texels, TABLE_WIDTH to a line."""
        width = min(len(rows), TABLE_WIDTH)
        lines = -(-len(rows) // width)
        self._resize((width, lines))
        self.texture.write(np.resize(rows, (lines * width, 4)))

    def _resize(self, size: tuple[int, int]) -> None:
        size = (max(size[0], 1), max(size[1], 1))
        if size != self.texture.size:
            # The old one goes last: moderngl binds it again after making the new one.
            old = self.framebuffer, self.texture
            self._make(size)
            for each in old:
                each.release()

    def read_floats(self) -> NDArray[np.float32]:
        """(height, width, 4), top row first."""
        texels = np.frombuffer(self.texture.read(), self._dtype)
        return texels.reshape(*self.texture.size[::-1], 4)[::-1].astype(np.float32)

    def release(self) -> None:
        self.framebuffer.release()
        self.texture.release()

    def _make(self, size: tuple[int, int]) -> None:
        self.texture = self._context.texture(size, 4, dtype=self._dtype)
        self.texture.repeat_x = self.texture.repeat_y = False
        self.framebuffer = self._context.framebuffer(self.texture)
        self.framebuffer.clear()  # new memory may hold NaN, which blending never covers up
