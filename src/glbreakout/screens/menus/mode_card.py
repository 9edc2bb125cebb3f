"""The card of a way to play, and the pictures on it."""

from collections.abc import Callable

from glbreakout.level.model import Level
from glbreakout.render.canvas import CENTRE, LEFT, Canvas
from glbreakout.render.colors import GOLD, MUTED, NIGHT, PLAYER_COLORS, WHITE, faded
from glbreakout.render.effects.perk_looks import draw_perk
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.jam.cart import draw_cart
from glbreakout.screens.menus.game_help import draw_court
from glbreakout.sim.perks.jewel_powers import crown_id
from glbreakout.ui.thumbnail import thumbnail
from glbreakout.ui.widgets import Button, Widget

Picture = Callable[[Scene, Rect], None]
CROWN_PICTURE = (0, 13, 26)  # a set


class ModeCard(Button):
    """Its picture is above the text, or beside it on a wide card. The screen draws the picture."""

    def __init__(self, title: str, blurb: str, act: Callable[[], None], picture: Picture) -> None:
        super().__init__(title, act)
        self.picture, self._blurb = picture, blurb

    @property
    def _is_wide(self) -> bool:
        return self.rect.width > self.rect.height

    @property
    def window(self) -> Rect:
        inside = self.rect.inset(9)
        return inside._replace(width=150) if self._is_wide else inside._replace(height=194)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        window, color = self.window, GOLD if focused else self.text_color(focused)
        canvas.box(window, NIGHT, 6)
        if self._is_wide:
            left, align = window.right + 18, LEFT
            text = Rect(left, window.centre[1] - 5, self.rect.right - left - 10, 46)
            canvas.text(self.label, left, text.y - 17, 27, color, align, text.width)
        else:
            text, align = Rect(window.x + 4, window.bottom + 62, window.width - 8, 140), CENTRE
            canvas.text(self.label, text.centre[0], text.y - 28, 27, color, align, text.width)
        canvas.paragraph(self._blurb, text, 16, MUTED, align)


def level_picture(level: Level, scene: Scene, window: Rect) -> None:
    canvas, area = scene.layer(), window.inset(6)
    if level.square:
        canvas.shapes += thumbnail(level, area.fit(level.columns / level.rows))
        return
    canvas.shapes += thumbnail(level, area._replace(height=area.height * 0.7))
    x, y, unit = area.centre[0], area.bottom - 4, area.width / 100
    canvas.line((x - 20 * unit, y), (x, y), 3.6 * unit, PLAYER_COLORS[0], glow=5 * unit)
    canvas.disc(x + 6 * unit, y - area.height * 0.16, 2.2 * unit, WHITE, glow=8 * unit)


def court_picture(scene: Scene, window: Rect, shared_end: bool = False) -> None:
    draw_court(scene.layer(), window.inset(14), shared_end)


def crown_picture(scene: Scene, window: Rect) -> None:
    """Three jewels, and the crown that they fuse into."""
    canvas, (_, y), unit = scene.layer(), window.centre, window.height / 100
    x = window.right - 48 * unit
    canvas.disc(x, y, 14 * unit, faded(GOLD, 0.3), glow=30 * unit)
    for row, variety in enumerate(CROWN_PICTURE):
        place = window.x + 38 * unit, y + 30 * unit * (row - 1)
        canvas.line((place[0] + 30 * unit, place[1]), (x, y), unit, faded(GOLD, 0.5))
        canvas.jewel(variety, *place, 29 * unit)
    draw_perk(canvas, crown_id(CROWN_PICTURE), x, y, 84 * unit)


def cart_picture(scene: Scene, window: Rect) -> None:
    unit = min(window.width / 180, window.height / 150)
    draw_cart(scene, window.centre[0] - 6 * unit, window.centre[1] + 65 * unit, unit)
