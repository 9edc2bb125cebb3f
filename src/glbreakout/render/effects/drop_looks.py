"""How drops look."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from glbreakout.render.art import Art
from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import BAD, GOOD, NIGHT, TEXT, rgb
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop

POINTS_TOKEN = rgb(0xC88A14)


def draw_token(canvas: Canvas, drop: int, x: float, y: float, size: float) -> None:
    """A drop as it looks on the field, for the menus."""
    records = token_table(canvas.art)[drop].copy()
    records[:, :2] = x, y
    records[:, 2:4] *= size
    canvas.sprites += records.tobytes()


@lru_cache(maxsize=1)
def token_table(art: Art) -> NDArray[np.float32]:
    """Indexed by Drop: a rim, a token and an icon, of size 1 about the origin."""
    table = np.zeros((max(Drop) + 1, 3, 16), np.float32)
    for drop, power_up in POWER_UPS.items():
        canvas = Canvas(art)
        token = "token/good" if power_up.good else "token/bad"
        paint = POINTS_TOKEN if power_up.points else GOOD if power_up.good else BAD
        size = 1.0 if power_up.good else 1.16
        canvas.sprite(token, 0, 0, size * 1.1, TEXT if power_up.good else NIGHT)
        canvas.sprite(token, 0, 0, size, paint, Finish.LACQUER)
        icon = f"drop/{drop.name.lower()}"
        canvas.sprite(icon if icon in art.cells else "drop/mystery", 0, 0, 0.7, TEXT)
        table[drop] = np.frombuffer(canvas.sprites, np.float32).reshape(3, 16)
    table[:, 1, 8:11] *= 0.8  # dark enough for the icon to stand out
    return table
