"""A grid of cards that typing narrows down."""

import unicodedata
from collections.abc import Sequence

from glbreakout.core.actions import Action
from glbreakout.core.inputs import Input, Press, Typed
from glbreakout.render.canvas import Canvas
from glbreakout.render.colors import GOLD, MUTED
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.ui.card_grid import Card, CardGrid
from glbreakout.ui.services import Services
from glbreakout.ui.text_entry import LONGEST_TEXT, TextEntry
from glbreakout.ui.widgets import Button, Widget


class SearchBox(Button):
    query = ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        x, y = self.rect.x + 24, self.rect.centre[1]
        text, color = (self.query, GOLD) if self.query else ("Type to search", MUTED)
        canvas.disc(x - 1, y - 2, 7.5, color, stroke=2)
        canvas.line((x + 4.5, y + 3.5), (x + 10, y + 9), 2.4, color)
        canvas.text(text, x + 22, y, 19, color, width=self.rect.width - 58)


class SearchGrid(CardGrid):
    """A subclass calls `offer` with its items' names, and makes the card of each."""

    takes_text = True
    note = ""  # under the cards, or in their place if there are none to search

    def __init__(self, services: Services, beside_back: Sequence[Widget] = ()) -> None:
        hint = "Type part of a name, or choose this to pick letters."
        self._box = SearchBox("Search", self._pick_letters, hint)
        self.beside_back = [self._box, *beside_back]
        self._names: list[str] = []
        super().__init__(services, 0)

    def card_of(self, item: int) -> Card:
        """`item` is an index into the names."""
        raise NotImplementedError

    def card(self, index: int) -> Card:
        return self.card_of(self._matches[index])

    def offer(self, names: list[str]) -> None:
        """The names are as `searchable` gives them."""
        self._names = names
        self.search("")

    def search(self, query: str) -> None:
        words, self._box.query = searchable(query).split(), query
        self._matches = list(range(len(self._names)))
        for word in words:
            self._matches = [item for item in self._matches if word in self._names[item]]
        self.count = len(self._matches)
        self.show_page(0)
        self.focus = 1 if self.count else 0
        nothing_found = f"No name has “{query.strip()}” in it. Backspace erases, and Esc clears."
        self.footnote = nothing_found if self._names and not self.count else self.note

    def _pick_letters(self) -> None:
        self.services.open(TextEntry, "Search", self._box.query, self.search)

    def handle(self, event: Input) -> None:
        query = self._box.query
        match event:
            case Typed(char) if char.isprintable() and (query or not char.isspace()):
                self.search((query + char)[:LONGEST_TEXT])
            case Press(menu=Action.ERASE) if query:
                self.search(query[:-1])
            case Press(key="space") if query:
                pass  # it comes again as a typed letter
            case Press(menu=Action.BACK, repeat=False) if query:
                self.search("")
            case _:
                super().handle(event)

    def frame(self, scene: Scene, canvas: Canvas) -> Rect:
        area = super().frame(scene, canvas)
        self._box.rect = Rect(area.x, area.y, 353, 44)
        self._pager.rect = Rect(area.x + 365, area.y, area.width - 365, 44)
        return area


def searchable(name: str) -> str:
    """Without case or accents."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
