"""Finds things in pictures of the game."""

import numpy as np


def brick_share(picture):
    """How much of the picture is bright, saturated paint."""
    _, saturation, value = np.moveaxis(np.asarray(picture.convert("RGB").convert("HSV")), 2, 0)
    return ((saturation > 120) & (value > 150)).mean()
