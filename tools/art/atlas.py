"""Packs sprites into one picture."""

import numpy as np
from PIL import Image

SIDE = 2048


def pack(
    sprites: dict[str, np.ndarray], gutter: int, blank: tuple[int, ...]
) -> tuple[Image.Image, dict[str, list[int]]]:
    """Shelves of (rows, columns, channels) sprites, tallest first, and each one's x, y, w, h."""
    atlas = np.full((SIDE, SIDE, len(blank)), blank, np.uint8)
    places = {}
    x = y = bottom = gutter
    for name in sorted(sprites, key=lambda name: -len(sprites[name])):
        height, width, _ = sprites[name].shape
        if x + width + gutter > SIDE:
            x, y = gutter, bottom
        bottom = max(bottom, y + height + gutter)
        if bottom > SIDE:
            raise SystemExit(f"No room for {name} in {SIDE}x{SIDE} texels.")
        atlas[y : y + height, x : x + width] = sprites[name]
        places[name] = [x, y, width, height]
        x += width + gutter
    rows = -(-bottom // 16) * 16  # so that the first mipmaps halve exactly
    return Image.fromarray(atlas[:rows]), {name: places[name] for name in sprites}
