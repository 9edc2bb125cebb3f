"""The button of an editor command, which shows its keyboard shortcut."""

from collections.abc import Callable

from glbreakout.core.inputs import Press
from glbreakout.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from glbreakout.render.colors import DIM, GOLD, MUTED, faded
from glbreakout.ui.widgets import Button, Widget

SIGNS = {"equal": "+", "minus": "−", "kp_add": "+", "kp_subtract": "−", "delete": "Del"}
STACKED_HEIGHT = 38.0  # a button this high has its shortcut under its label


def shortcut_of(event: Press) -> str:
    """As it is written on screen, such as "Ctrl+Shift+S"."""
    if event.key in SIGNS:
        return SIGNS[event.key]
    return "Ctrl+" * event.ctrl + "Shift+" * event.shift + (event.letter or event.key).title()


class CommandButton(Button):
    def __init__(
        self,
        label: str,
        shortcut: str,
        act: Callable[[], object],
        hint: str = "",
        is_possible: Callable[[], object] = lambda: True,
        is_on: Callable[[], object] = lambda: False,
        repeats: bool = False,  # while its key is held
    ) -> None:
        super().__init__(label, act, hint)
        self.shortcut, self.is_possible, self.repeats = shortcut, is_possible, repeats
        self.caption: Callable[[], str] = lambda: label
        self._is_on = is_on

    def activate(self) -> None:
        if self.is_possible():
            self.act()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        rect, (x, y), label = self.rect, self.rect.centre, self.caption()
        color, key_color = (self.text_color(focused), MUTED) if self.is_possible() else (DIM, DIM)
        if self._is_on():
            color = key_color = GOLD
            canvas.box(rect, faded(GOLD, 0.07), 9)
            canvas.box(rect, faded(GOLD, 0.6), 9, stroke=1.2)
        if rect.height >= STACKED_HEIGHT:
            canvas.text(label, x, y - 7, 16, color, CENTRE, rect.width - 10)
            canvas.text(self.shortcut, x, y + 11, 12, key_color, CENTRE, rect.width - 8)
        else:
            available = rect.width - 26 - canvas.art.font.width(self.shortcut, 13)
            canvas.text(label, rect.x + 11, y, 15.5, color, LEFT, available)
            canvas.text(self.shortcut, rect.right - 10, y, 13, key_color, RIGHT)
