"""The pictures of textures/, on the GPU."""

import moderngl
from PIL import Image

from glbreakout.core.assets import asset_folder
from glbreakout.render.programs import Unit

SMALLEST_MIPMAP = 3  # beyond this, a sheet's cells would bleed into each other


class Textures:
    def __init__(self, context: moderngl.Context) -> None:
        self.sheet = _load(context, "sheet.png")
        self.sheet.build_mipmaps(max_level=SMALLEST_MIPMAP)
        self.sheet.filter = (moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR)
        self.font = _load(context, "font.png")
        self.font.swizzle = "RRRG"  # its second channel is its alpha

    def use(self) -> None:
        self.sheet.use(Unit.SHEET)
        self.font.use(Unit.FONT)

    def release(self) -> None:
        self.sheet.release()
        self.font.release()


def _load(context: moderngl.Context, name: str) -> moderngl.Texture:
    with Image.open(asset_folder("textures") / name) as picture:
        return context.texture(picture.size, len(picture.getbands()), picture.tobytes())


class Target:
    """A texture to draw into, which follows the size that is asked of it."""

    def __init__(self, context: moderngl.Context, dtype: str = "f2") -> None:
        self._context, self._dtype = context, dtype
        self._make((1, 1))

    def draw_into(self, size: tuple[int, int]) -> None:
        size = (max(size[0], 1), max(size[1], 1))
        if size != self.texture.size:
            # The old one goes last: moderngl binds it again after making the new one.
            old = self.framebuffer, self.texture
            self._make(size)
            for each in old:
                each.release()
        self.framebuffer.use()

    def release(self) -> None:
        self.framebuffer.release()
        self.texture.release()

    def _make(self, size: tuple[int, int]) -> None:
        self.texture = self._context.texture(size, 4, dtype=self._dtype)
        self.texture.repeat_x = self.texture.repeat_y = False
        self.framebuffer = self._context.framebuffer(self.texture)
        self.framebuffer.clear()  # new memory may hold NaN, which blending never covers up
