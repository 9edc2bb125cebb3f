"""The distance-field font."""

import string
from itertools import product

import numpy as np
from PIL import Image

from art import fields
from art.atlas import pack
from art.shapes import Shape, fitted, moved, polygon
from art.typeface import Typeface

EM = 64  # texels
SPREAD = 8  # texels
LEAST_KERNING = 0.015  # ems
RANGES = [
    (0x20, 0x7E),  # ASCII
    (0xA0, 0x17F),  # Latin-1 and Latin Extended-A
    (0x218, 0x21B),  # Romanian
    (0x384, 0x3CE),  # Greek
    (0x400, 0x45F),  # Cyrillic
]
EXTRAS = "Ґґẞ\u037e–—−‘’‚“”„…•€←→↑↓‹›✓№"


def _replacement(face: Typeface) -> Shape:
    question = fitted(face.outline("?"), 0.35, -0.6, 0.65, -0.13)
    return polygon("0.04,-0.36 0.5,-0.84 0.96,-0.36 0.5,0.12") - question


def _sprite(outline: Shape) -> tuple[np.ndarray, list[float]]:
    """A glyph's texels, and their top-left corner in ems from the pen."""
    shape = moved(outline, scale=EM)
    if shape.is_empty:
        return np.zeros((1, 1, 2), np.uint8), [0, 0]
    left, top = np.floor(shape.bounds[:2]) - SPREAD
    right, bottom = np.ceil(shape.bounds[2:]) + SPREAD
    xs, ys = np.arange(left, right) + 0.5, np.arange(top, bottom) + 0.5
    texels = fields.to_bytes(*fields.distance_and_coverage(shape, xs, ys, SPREAD))
    return texels, [left / EM, top / EM]


def _kerning(face: Typeface) -> dict[str, float]:
    """Digits are left out, so that they stay in their columns."""
    kerning = {}
    for first, second in product(string.ascii_letters + "!\"'(),-./:;?", repeat=2):
        shift = face.advance(first + second) - face.advance(first) - face.advance(second)
        if abs(shift) >= LEAST_KERNING:
            kerning[first + second] = round(shift, 3)
    return kerning


def bake() -> tuple[Image.Image, dict[str, object]]:
    face = Typeface("Inter-SemiBold")
    wanted = [chr(code) for first, last in RANGES for code in range(first, last + 1)]
    sprites, corners, advances = {}, {}, {}
    for character in filter(face.has, [*wanted, *EXTRAS]):
        tabular = character in string.digits
        sprites[character], corners[character] = _sprite(face.outline(character, tabular))
        # Inter's own tabular digits differ by a thousandth of an em.
        advances[character] = round(face.advance("0" if tabular else character, tabular), 4)
    sprites["\ufffd"], corners["\ufffd"] = _sprite(_replacement(face))
    advances["\ufffd"] = 1
    image, places = pack(sprites, gutter=1, blank=(0, 0))
    return image, {
        "em": EM,
        "spread": SPREAD,
        "cap_height": round(-face.outline("H").bounds[1], 4),
        "glyphs": {key: [*places[key], *corners[key], advances[key]] for key in places},
        "kerning": _kerning(face),
    }
