"""A page of cards with thumbnails, made only for the page that shows."""

from collections.abc import Callable

from glbreakout.level.model import Level
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import MUTED, NIGHT
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.ui.form import Page
from glbreakout.ui.services import Services
from glbreakout.ui.thumbnail import thumbnail
from glbreakout.ui.widgets import Button, Choice, Widget, spread

COLUMNS, CARDS_A_PAGE = 5, 10


class Card(Button):
    def __init__(
        self, label: str, act: Callable[[], object], level: Level | None, detail: str, hint: str
    ) -> None:
        super().__init__(label, act, hint, detail)
        self.level = level

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        rect, x = self.rect, self.rect.centre[0]
        picture = Rect(rect.x + 8, rect.y + 8, rect.width - 16, rect.height - 70)
        canvas.box(picture, NIGHT, 5)
        if self.level:
            canvas.shapes += thumbnail(self.level, picture.inset(4))
        canvas.text(self.label, x, rect.bottom - 43, 16, self.ink(focused), CENTRE, rect.width - 14)
        canvas.text(self.detail, x, rect.bottom - 19, 14, MUTED, CENTRE, rect.width - 14)


class CardGrid(Page):
    noun = ""  # what the cards are
    footnote = ""

    def __init__(self, services: Services, count: int) -> None:
        super().__init__(services)
        self._count = count
        self._titles = {
            first: f"{self.noun} {first + 1:,} to {min(first + CARDS_A_PAGE, count):,} of {count:,}"
            for first in range(0, count, CARDS_A_PAGE)
        }
        self._show(0)
        self.focus = 1 if count else 0

    def card(self, place: int) -> Card:
        raise NotImplementedError

    def _show(self, first: int) -> None:
        cards = [self.card(place) for place in range(self._count)[first : first + CARDS_A_PAGE]]
        turn = [Choice("", self._titles, lambda: first, self._show)] if cards else []
        self.widgets = [*turn, *cards, self.back_button]

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        room = self.frame(scene, canvas)
        x, y = room.centre
        if self._count:
            self.widgets[0].rect = Rect.around(x, room.y + 22, 600, 44)
            spread(self.widgets[1:-1], Rect(room.x, room.y + 64, room.width, 204), COLUMNS, 12)
            canvas.text(self.footnote, x, room.y + 510, 16, MUTED, CENTRE, room.width)
        else:
            canvas.paragraph(self.footnote, Rect(x - 380, y - 70, 760, 200), 21, align=CENTRE)
