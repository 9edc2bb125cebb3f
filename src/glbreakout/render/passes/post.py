"""Post-processing at high quality: the HDR target, shadows, bloom and the composite."""

import moderngl

from glbreakout.render.programs import Shaders, TextureUnit
from glbreakout.render.viewport import Rect

BLOOM_LEVELS_AT_720 = 5  # one more for each doubling, so that glare is as wide at any size
MOST_BLOOM_LEVELS = 8
SHADOW_ROWS = 270


class PostPass:
    def __init__(self, shaders: Shaders, layer_alone: bool) -> None:
        self._layer_alone = layer_alone
        self._shadow = shaders.program("post/screen.vert", "light/shadow.frag")
        self._down = shaders.program("post/screen.vert", "post/bloom_down.frag")
        self._up = shaders.program("post/screen.vert", "post/bloom_up.frag")
        defines = ["LAYER_ALONE"] * layer_alone
        self._composite = shaders.program("post/screen.vert", "post/composite.frag", defines)
        self.objects = shaders.target()
        self._shadows = shaders.target()
        self._blooms = [shaders.target() for _ in range(MOST_BLOOM_LEVELS)]

    def begin(self, pixels: tuple[int, int]) -> None:
        """What is drawn next goes to the objects' layer, which starts clear."""
        self.objects.draw_into(pixels)
        self.objects.framebuffer.clear()

    def finish(self, screen: Rect, output: moderngl.Framebuffer) -> None:
        self.objects.texture.use(TextureUnit.OBJECTS)
        if not self._layer_alone:
            self._cast_shadows(screen)
            self._bloom()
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

    def _bloom(self) -> None:
        width, height = self.objects.texture.size
        doublings = min(width, height).bit_length() - (720).bit_length()
        chain = self._blooms[: max(BLOOM_LEVELS_AT_720 + doublings, 2)]
        larger = self.objects
        for level, target in enumerate(chain, 1):
            target.draw_into((width >> level, height >> level))
            larger.texture.use(TextureUnit.SOURCE)
            self._down.set(first=level == 1)
            self._down.draw(vertices=3)
            larger = target
        for smaller, target in zip(chain[:0:-1], chain[-2::-1], strict=True):
            target.framebuffer.use()
            smaller.texture.use(TextureUnit.SOURCE)
            self._up.draw(vertices=3)
        chain[0].texture.use(TextureUnit.BLOOM)
