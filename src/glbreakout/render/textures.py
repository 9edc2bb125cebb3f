"""Loads the sprite atlas and the font onto the GPU."""

import moderngl
from PIL import Image

from glbreakout.core.assets import asset_folder
from glbreakout.render.programs import TextureUnit

SMALLEST_MIPMAP = 3  # beyond this, a atlas's cells would bleed into each other


class Textures:
    def __init__(self, context: moderngl.Context) -> None:
        self.atlas = _load(context, "atlas.png")
        self.atlas.build_mipmaps(max_level=SMALLEST_MIPMAP)
        self.atlas.filter = (moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR)
        self.font = _load(context, "font.png")
        self.font.swizzle = "RRRG"  # its second channel is its alpha

    def use(self) -> None:
        self.atlas.use(TextureUnit.ATLAS)
        self.font.use(TextureUnit.FONT)

    def release(self) -> None:
        self.atlas.release()
        self.font.release()


def _load(context: moderngl.Context, name: str) -> moderngl.Texture:
    with Image.open(asset_folder("textures") / name) as picture:
        return context.texture(picture.size, len(picture.getbands()), picture.tobytes())
