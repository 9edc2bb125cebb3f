"""A paged grid of cards, each with a level's thumbnail."""

from dataclasses import dataclass

from glbreakout.level.model import Level
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import MUTED, NIGHT
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.ui.paged_list import PagedList
from glbreakout.ui.services import Services
from glbreakout.ui.thumbnail import thumbnail
from glbreakout.ui.widgets import Button, Widget, spread

COLUMNS, GAP = 5, 12


@dataclass(eq=False)
class Card(Button):
    level: Level | None = None
    locked: bool = False
    footer_height = 62.0  # below the thumbnail

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        rect, x = self.rect, self.rect.centre[0]
        picture = rect._replace(height=rect.height + 8 - self.footer_height).inset(8)
        canvas.box(picture, NIGHT, 5)
        self.draw_picture(canvas, picture)
        color = MUTED if self.locked else self.text_color(focused)
        canvas.text(self.label, x, picture.bottom + 19, 16, color, CENTRE, rect.width - 14)
        canvas.text(self.detail, x, rect.bottom - 19, 14, MUTED, CENTRE, rect.width - 14)

    def draw_picture(self, canvas: Canvas, picture: Rect) -> None:
        if level := self.level:
            area = picture.inset(4)
            area = area.fit(level.columns / level.rows) if level.square else area
            canvas.shapes += thumbnail(level, area, 0.22 if self.locked else 1.0)
        if self.locked:
            canvas.sprite("icon/lock", *picture.centre, 40, MUTED)


class CardGrid(PagedList):
    footnote = ""

    def __init__(self, services: Services, count: int, selected: int = 0) -> None:
        """It opens with the focus on the card at index `selected`."""
        super().__init__(services)
        self.count, self.focus = count, 1 + selected % self.page_size
        self.show_page(selected // self.page_size)

    def card(self, index: int) -> Card:
        raise NotImplementedError

    def widgets_for(self, indices: range) -> list[Card]:
        return [self.card(index) for index in indices]

    def arrange_cards(self, area: Rect) -> None:
        spread(self.items, Rect(area.x, area.y + 64, area.width, 204), COLUMNS, GAP)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        area = self.frame(scene, canvas)
        x, y = area.centre
        if self.count:
            self.arrange_cards(area)
            canvas.text(self.footnote, x, area.y + 510, 16, MUTED, CENTRE, area.width)
        else:
            canvas.paragraph(self.footnote, Rect(x - 380, y - 70, 760, 200), 21, align=CENTRE)
