"""The window's icon: a lit ruby brick with the ball beneath it, on a night-blue tile."""

import numpy as np
from PIL import Image

from art import fields
from art.relief import Relief, steps
from art.shapes import Shape, around, box, chamfered, disc, moved, polygon, taper

SIDE = 128
LIGHT = np.array([-0.5, -0.62, 0.6])
BALL = (14, 30)


def draw() -> Image.Image:
    axis = np.arange(SIDE) + 0.5 - SIDE / 2

    def cover(shape: Shape) -> np.ndarray:
        return fields.distance_and_coverage(shape, axis, axis, 1)[1][..., None]

    outline = moved(chamfered(-50, -27, 50, 27, 13), 0, -21, -8)
    brick = Relief(SIDE, SIDE).bevel(outline, steps((6, 52), (8, 28))).texels() / 255
    tilt = brick[..., 1:3] * 2 - 1
    facing = np.dstack([tilt, np.sqrt(1 - (tilt**2).sum(-1))]) @ LIGHT
    facing = np.clip(facing, 0, 1)[..., None]
    ruby = (0.1 + 1.3 * facing**2) * (1, 0.03, 0.09) + facing**12 * (0.4, 0.5, 0.45)
    from_ball = np.hypot(*np.meshgrid(axis - BALL[0], axis - BALL[1]))[..., None]

    light = np.full((SIDE, SIDE, 3), (0.008, 0.009, 0.03))  # linear
    for shape, colour in (
        (outline, ruby),
        (taper(np.array([(-44, 52), BALL]), 1, 22), (0.05, 0.25, 0.6)),
        (disc(15, *BALL), (1, 1, 1)),
        (moved(polygon(around(4, 21, 4.5)), -34, -37), (1, 0.95, 0.8)),
    ):
        light += (colour - light) * cover(shape)
    light += np.exp(-((from_ball / 20) ** 2)) * (0.25, 0.5, 0.8)
    tile = cover(box(-63, -63, 63, 63, 24))
    return Image.fromarray(fields.to_bytes(np.clip(light, 0, 1) ** (1 / 2.2), tile))
