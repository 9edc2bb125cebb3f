"""A page that shows a long list a few items at a time."""

from collections.abc import Sequence

from glbreakout.core.inputs import Input, Press, Scrolled
from glbreakout.render.canvas import Canvas
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.ui.form import Page
from glbreakout.ui.widgets import Choice, Widget


class PagedList(Page):
    """A subclass sets `count` and calls `show_page`. Only that page's widgets are made."""

    noun = ""  # what the items are, for the pager
    page_size = 10
    pager_from = 1  # the fewest items for which the pager shows
    beside_back: Sequence[Widget] = ()  # to its left and its right
    count = 0
    page = 0

    def widgets_for(self, indices: range) -> Sequence[Widget]:
        raise NotImplementedError

    def page_title(self, page: int) -> str:
        indices = self.indices(page)
        return f"{self.noun} {indices.start + 1:,} to {indices.stop:,} of {self.count:,}"

    def indices(self, page: int) -> range:
        return range(page * self.page_size, min((page + 1) * self.page_size, self.count))

    def show_page(self, page: int) -> None:
        pages = range(-(-self.count // self.page_size))
        self.page = max(min(page, len(pages) - 1), 0)
        titles = {each: self.page_title(each) for each in pages}
        self._pager = Choice("", titles, lambda: self.page, self.show_page)
        self.items = self.widgets_for(self.indices(self.page))
        focused = self.widgets[self.focus] if self.focus < len(self.widgets) else None
        pagers = [self._pager] if self.count >= self.pager_from else []
        self.widgets = [*pagers, *self.items, *self.beside_back, self.back_button]
        if focused and focused in self.beside_back:
            self.focus = self.widgets.index(focused)
        self.focus = min(self.focus, len(self.widgets) - 1)

    def handle(self, event: Input) -> None:
        match event:
            case Scrolled(down) if down and self.count > self.page_size:
                self.show_page(self.page + (1 if down > 0 else -1))
            case Press(key="page_up" | "page_down" as key):
                self.show_page(self.page + (1 if key == "page_down" else -1))
            case _:
                super().handle(event)

    def frame(self, scene: Scene, canvas: Canvas) -> Rect:
        area = super().frame(scene, canvas)
        self._pager.rect = Rect.around(area.centre[0], area.y + 22, 600, 44)
        x, y = self.back_button.rect.centre
        for widget, side in zip(self.beside_back, (-1, 1), strict=False):
            widget.rect = Rect.around(x + 272 * side, y, 300, 42)
        return area
