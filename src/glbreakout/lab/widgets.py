"""The lab's widgets: tabs, a compact slider, and the base class of its panes."""

from collections.abc import Callable, Sequence

from glbreakout.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from glbreakout.render.colors import DIM, GOLD, ICE, MUTED, NIGHT, WHITE, faded
from glbreakout.render.viewport import Rect
from glbreakout.ui.widgets import Button, Slider, Widget


class SmallButton(Button):
    @property
    def text_size(self) -> float:
        return 15


class Tabs(Widget):
    """A row of titles, one of them chosen. Each is as wide as its title needs."""

    def __init__(
        self,
        label: str,
        titles: Callable[[], Sequence[str]],
        get: Callable[[], int],
        put: Callable[[int], object],
        hint: str,
        size: float = 15,
    ) -> None:
        super().__init__(label, hint)
        self._titles, self._get, self._put, self._size = titles, get, put, size

    def tabs(self) -> list[tuple[str, Rect]]:
        inner, tabs = self.rect.inset(3), []
        x, total = inner.x, sum(len(title) + 4 for title in self._titles())
        for title in self._titles():
            width = inner.width * (len(title) + 4) / total
            tabs.append((title, inner._replace(x=x, width=width)))
            x += width
        return tabs

    def activate(self) -> None:
        self.adjust(1)

    def adjust(self, step: int) -> bool:
        self._put((self._get() + step) % len(self._titles()))
        return True

    def click(self, x: float) -> None:
        self._put(sum(x >= tab.x for _, tab in self.tabs()[1:]))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        for index, (title, tab) in enumerate(self.tabs()):
            chosen = index == self._get()
            if chosen:
                canvas.box(tab, faded(GOLD, 0.92), 7)
            color = NIGHT if chosen else self.text_color(focused)
            canvas.text(title, *tab.centre, self._size, color, CENTRE, tab.width - 8)


class CompactSlider(Slider):
    """A slider with its name above it, and a notch at its default value, to which Enter returns."""

    def __init__(
        self,
        label: str,
        limits: tuple[float, float],
        get: Callable[[], float],
        put: Callable[[float], object],
        hint: str,
        step: float,
        default: float,
        shown: str = "{:g}",
    ) -> None:
        limits = (min(limits[0], default), max(limits[1], default))
        super().__init__(label, limits, get, put, hint, step, shown)
        self._default = default

    @property
    def _track(self) -> Rect:
        return Rect(self.rect.x + 14, self.rect.bottom - 14, self.rect.width - 28, 4)

    def activate(self) -> None:
        self._put(self._default)

    def _along(self, value: float) -> float:
        low, high = self._limits
        return self._track.x + self._track.width * (value - low) / (high - low)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        track, value, y = self._track, self._get(), self.rect.y + 14
        color = GOLD if value == self._default else ICE
        canvas.text(self.label, track.x, y, 13, self.text_color(focused), LEFT, track.width - 36)
        canvas.text(self._shown.format(value), track.right, y, 13, color, RIGHT)
        canvas.box(track, DIM, 2)
        canvas.box(track._replace(width=self._along(value) - track.x), color, 2)
        canvas.box(Rect.around(self._along(self._default), track.centre[1], 2, 11), MUTED, 1)
        canvas.disc(self._along(value), track.centre[1], 6, WHITE if focused else color)


class Pane(Widget):
    """A large widget that uses all four directions. Enter captures them, or releases them."""

    held = False
    held_hint = ""

    def activate(self) -> None:
        self.held = not self.held

    def click(self, x: float) -> None:
        pass

    def nudge(self, across: int, down: int) -> None:
        raise NotImplementedError

    def drag_to(self, x: float, y: float) -> None:
        raise NotImplementedError

    def scroll(self, down: float, x: float, y: float) -> None:
        """The wheel turned with the pointer here."""
        raise NotImplementedError

    def draw_border(self, canvas: Canvas, focused: bool) -> None:
        color = ICE if self.held else GOLD if focused else faded(DIM, 0.7)
        canvas.box(self.rect, color, 10, stroke=1.6 if focused else 1, glow=9 * focused)
