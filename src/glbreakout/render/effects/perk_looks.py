"""How a perk looks in the menus: a jewel, a crown of three, or a charm in its setting."""

from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import GOLD
from glbreakout.sim.perks.jewel_powers import varieties_of


def draw_perk(canvas: Canvas, perk_id: str, x: float, y: float, size: float) -> None:
    """Any perk, within a square of this size about x, y. It adds sprites and sparkles only."""
    varieties = varieties_of(perk_id)
    canvas.sprite("token/helper", x, y, size, GOLD, Finish.GOLD)
    for row, variety in enumerate(varieties):
        down = (row - (len(varieties) - 1) / 2) * size * 0.26
        canvas.jewel(variety, x, y + down, size * (0.45 if len(varieties) == 1 else 0.25))
