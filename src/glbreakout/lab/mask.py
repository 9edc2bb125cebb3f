"""Loads a picture that was dropped on the lab, as the sparkles' alpha mask."""

from pathlib import Path

import numpy as np
from PIL.Image import Image

from glbreakout.level.formats.pictures.picture import Pictures

LONGEST_SIDE = 1024  # a larger picture is scaled down


def read_mask(file: Path) -> tuple[Image, str]:
    """The picture, and what to tell the user of it."""
    picture = Pictures(longest_side=LONGEST_SIDE).scaled(file)
    opaque = float((np.asarray(picture)[..., 3] == 255).mean())
    if opaque == 0:
        verdict = "has no fully opaque pixel, so it gets no sparkles"
    elif opaque == 1:
        verdict = "has no transparency, so sparkles fall all over it"
    else:
        verdict = f"is {opaque:.1%} fully opaque, and sparkles fall only there"
    return picture, f"{file.name} {verdict}. Reset puts the usual targets back."
