"""The editor's compact widgets: a number, a tick box, a list to step through, and a tab."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from glbreakout.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from glbreakout.render.colors import DIM, GOLD, MUTED, PANEL, WHITE, faded
from glbreakout.render.viewport import Rect
from glbreakout.ui.services import Services
from glbreakout.ui.text_entry import TextEntry
from glbreakout.ui.widgets import Button, Choice, Widget

T = TypeVar("T")


def _padding(widget: Widget) -> float:
    return widget.rect.height * 0.4


def _value_box(widget: Widget) -> Rect:
    x, y, width, height = widget.rect
    share = 0.46 if widget.label else 0.0
    return Rect(x + width * share, y, width * (1 - share), height)


def _draw_row(widget: Widget, canvas: Canvas, focused: bool, label_width: float) -> None:
    Widget.draw(widget, canvas, focused)
    x, y, size = widget.rect.x + _padding(widget), widget.rect.centre[1], max(widget.text_size, 15)
    canvas.text(widget.label, x, y, size, widget.text_color(focused), LEFT, label_width)


def _draw_stepper(widget: Widget, canvas: Canvas, focused: bool, value: str) -> None:
    box, side = _value_box(widget), widget.rect.height / 2
    _draw_row(widget, canvas, focused, box.x - widget.rect.x - _padding(widget) + 4)
    (x, y), arrows = box.centre, GOLD if focused else MUTED
    canvas.text(value, x, y, max(widget.text_size, 15), GOLD, CENTRE, box.width - 3.2 * side)
    canvas.sprite("icon/arrow", box.x + side, y, side * 0.85, arrows, turn=3.1416)
    canvas.sprite("icon/arrow", box.right - side, y, side * 0.85, arrows)


@dataclass(eq=False)
class Number(Widget):
    """Stepped by its arrows, or typed. It is a whole number if its step is an int."""

    services: Services
    label: str
    limits: tuple[float, float]
    get: Callable[[], float]
    put: Callable[..., object]
    hint: str = ""
    step: float = 1
    unit: str = ""
    zero: str = ""  # shown in place of 0

    def adjust(self, step: int) -> bool:
        """To the next multiple of its step."""
        stepped = round(self.get() / self.step + step * 0.501) * self.step
        self.put(min(max(round(stepped, 4), self.limits[0]), self.limits[1]))
        return True

    def click(self, x: float) -> None:
        box = _value_box(self)
        aside = x - box.centre[0]
        if 0 < box.width / 2 - abs(aside) < self.rect.height * 1.1:
            self.adjust(1 if aside > 0 else -1)
        else:
            self.activate()

    def activate(self) -> None:
        self.services.open(TextEntry, self.label, f"{self.get():g}", self._typed)

    def _typed(self, text: str) -> None:
        least, most = self.limits
        is_whole = isinstance(self.step, int)
        try:
            value = int(text.replace(",", "")) if is_whole else float(text.replace(",", ".")) + 0.0
        except ValueError:
            value = least - 1
        if least <= value <= most:
            self.put(value)
        else:
            self.services.notices.say(
                f"{self.label} must be a number from {least:,g} to {most:,g}."
            )

    def draw(self, canvas: Canvas, focused: bool) -> None:
        value = self.get()
        shown = f"{round(value, 2):,g}{self.unit}" if value or not self.zero else self.zero
        _draw_stepper(self, canvas, focused, shown)


class Stepper(Choice[T]):
    """A Choice that is legible in a low row."""

    @property
    def _box(self) -> Rect:
        return _value_box(self)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        _draw_stepper(self, canvas, focused, self.titles[self.get()])


@dataclass(eq=False)
class TickBox(Widget):
    label: str
    get: Callable[[], bool]
    put: Callable[[bool], object]
    hint: str = ""

    def activate(self) -> None:
        self.put(not self.get())

    def draw(self, canvas: Canvas, focused: bool) -> None:
        _draw_row(self, canvas, focused, self.rect.width - 50)
        x, y = self.rect.right - 20, self.rect.centre[1]
        canvas.box(Rect.around(x, y, 17, 17), GOLD if self.get() else DIM, 4, stroke=1.3)
        if self.get():
            canvas.sprite("icon/check", x, y, 15, GOLD)


class TextRow(Button):
    """Its `detail` is the text."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        _draw_row(self, canvas, focused, self.rect.width / 3)
        x, y = self.rect.right - _padding(self), self.rect.centre[1]
        canvas.text(self.detail, x, y, 15, GOLD, RIGHT, self.rect.width * 0.6)


@dataclass(eq=False)
class Tab(Button):
    is_open: Callable[[], bool] = lambda: False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, is_open = self.rect, self.is_open()
        if focused:
            canvas.box(rect, PANEL, 7)
            canvas.box(rect, faded(GOLD, 0.7), 7, stroke=1.2)
        thickness = 2 if is_open else 1
        rule = Rect(rect.x, rect.bottom - thickness, rect.width, thickness)
        canvas.box(rule, GOLD if is_open else faded(DIM, 0.6))
        color = GOLD if is_open else WHITE if focused else MUTED
        canvas.text(self.label, *rect.centre, rect.height / 2, color, CENTRE, rect.width - 8)
