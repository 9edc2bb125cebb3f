"""Post-processing at high quality: the HDR target, shadows, bloom and the composite."""

from itertools import pairwise

import moderngl

from glbreakout.render.programs import Shaders, TextureUnit
from glbreakout.render.viewport import Rect

BLOOM_LEVELS_AT_720 = 5  # one more for each doubling, so that glare is as wide at any size
MOST_BLOOM_LEVELS = 8
SHADOW_ROWS = 270


class BloomChain:
    def __init__(self, shaders: Shaders) -> None:
        self._down = shaders.program("post/screen.vert", "post/bloom_down.frag")
        self._up = shaders.program("post/screen.vert", "post/bloom_up.frag")
        self._levels = self._targets = [shaders.target() for _ in range(MOST_BLOOM_LEVELS)]

    def downsample(self, source: moderngl.Texture, levels: int) -> list[moderngl.Texture]:
        """The source's bright parts at half its size, a quarter, and so on."""
        self._levels = self._targets[:levels]
        for level in self._levels:
            level.draw_into((source.width // 2, source.height // 2))
            source.use(TextureUnit.SOURCE)
            self._down.set(first=level is self._levels[0])
            self._down.draw(vertices=3)
            source = level.texture
        return [level.texture for level in self._levels]

    def upsample(self) -> moderngl.Texture:
        """Add each level to the next larger one, and give the largest."""
        for smaller, larger in pairwise(reversed(self._levels)):
            larger.framebuffer.use()
            smaller.texture.use(TextureUnit.SOURCE)
            self._up.draw(vertices=3)
        return self._levels[0].texture


class PostPass:
    def __init__(self, shaders: Shaders, layer_alone: bool) -> None:
        self._layer_alone = layer_alone
        self._shadow = shaders.program("post/screen.vert", "light/shadow.frag")
        defines = ["LAYER_ALONE"] * layer_alone
        self._composite = shaders.program("post/screen.vert", "post/composite.frag", defines)
        self.objects = shaders.target()
        self._shadows = shaders.target()
        self._bloom = BloomChain(shaders)

    def begin(self, pixels: tuple[int, int]) -> None:
        """What is drawn next goes to the objects' layer, which starts clear."""
        self.objects.draw_into(pixels)
        self.objects.framebuffer.clear()

    def finish(self, screen: Rect, output: moderngl.Framebuffer) -> None:
        self.objects.texture.use(TextureUnit.OBJECTS)
        if not self._layer_alone:
            self._cast_shadows(screen)
            doublings = min(self.objects.texture.size).bit_length() - (720).bit_length()
            self._bloom.downsample(self.objects.texture, max(BLOOM_LEVELS_AT_720 + doublings, 2))
            self._bloom.upsample().use(TextureUnit.BLOOM)
        output.use()
        self._composite.set(screen=tuple(screen))
        self._composite.draw(vertices=3)

    def _cast_shadows(self, screen: Rect) -> None:
        width, height = self.objects.texture.size
        shrink = max(min(width, height) // SHADOW_ROWS, 2)
        self._shadows.draw_into((width // shrink, height // shrink))
        self._shadow.set(screen=tuple(screen))
        self._shadow.draw(vertices=3)
        self._shadows.texture.use(TextureUnit.SHADOWS)
