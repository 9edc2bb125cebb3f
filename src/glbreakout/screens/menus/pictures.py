"""Avalanche's page, and its browser for the player's own pictures."""

import os
import string
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from glbreakout.core.errors import UserError, printable
from glbreakout.core.inputs import Input
from glbreakout.level.formats.pictures.picture import Pictures
from glbreakout.level.formats.pictures.picture_file import SUFFIXES
from glbreakout.level.model import Level
from glbreakout.level.sources import natural_order
from glbreakout.modes.level_set import AVALANCHE, LevelSet
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import DIM, GOLD, faded
from glbreakout.render.viewport import Rect
from glbreakout.screens.menus.level_select import LevelCard, LevelSelect
from glbreakout.screens.play import session
from glbreakout.ui.background import in_background
from glbreakout.ui.card_grid import Card
from glbreakout.ui.search_grid import SearchGrid, searchable
from glbreakout.ui.services import Services
from glbreakout.ui.thumbnail import MOST_CELLS
from glbreakout.ui.widgets import Button

_is_folder = os.path.isdir  # unlike Path.is_dir, it never raises
_decoding = threading.Lock()  # one thumbnail at a time, since a photo can take much memory


class Item(NamedTuple):
    path: Path
    is_folder: bool
    name: str  # for searching


class FolderCard(Card):
    def draw_picture(self, canvas: Canvas, picture: Rect) -> None:
        body = Rect.around(picture.centre[0], picture.centre[1] + 5, 84, 58)
        canvas.box(Rect(body.x, body.y - 11, 38, 30), faded(GOLD, 0.3), 6)
        canvas.box(body, faded(GOLD, 0.55), 7)


class PictureCard(Card):
    def draw_picture(self, canvas: Canvas, picture: Rect) -> None:
        super().draw_picture(canvas, picture)
        if not self.level:
            canvas.text("?" if self.detail else "…", *picture.centre, 36, DIM, CENTRE)


class AvalancheScreen(LevelSelect):
    footnote = "You can also drop any picture on this window."

    def __init__(self, services: Services) -> None:
        self._browser = PictureBrowser(services)  # kept, so that it stays in its folder
        super().__init__(services, LevelSet.open(None, AVALANCHE))

    def widgets_for(self, indices: range) -> list[Card]:
        hint = "Choose a photo or a drawing from your folders."
        own = FolderCard("Your own picture", self._browse, hint, "Browse…")
        own.footer_height = LevelCard.footer_height
        return [*super().widgets_for(indices), own]

    def _browse(self) -> None:
        self._browser.enter(self._browser.folder)
        self.services.screens.push(self._browser)


class PictureBrowser(SearchGrid):
    """Folders are listed and thumbnails are made in the background, so it never stalls."""

    noun = "Items"

    def __init__(self, services: Services) -> None:
        self._listing: Future[list[Item]] | None = None
        self._items: list[Item] = []
        self._thumbnails: dict[Card, Future[Level]] = {}  # still awaited
        super().__init__(
            services, [Button("Up one folder", lambda: self.go_to(self.folder.parent))]
        )
        home = Path.home()
        self.folder = home / "Pictures" if _is_folder(home / "Pictures") else home

    @property
    def is_busy(self) -> bool:
        return bool(self._listing or self._thumbnails)

    def enter(self, folder: Path) -> None:
        self._entered_by = self.services.last_click
        self.go_to(folder)

    def handle(self, event: Input) -> None:
        """A double click on a folder does not open what then lies under the pointer."""
        if not self.is_second_click(event, self._entered_by):
            super().handle(event)

    def go_to(self, folder: Path) -> None:
        self.folder, self.heading = folder, printable(folder.name or str(folder))
        self._show([], "Reading the folder…")
        (self._listing,) = in_background([partial(_items_in, folder)])

    def _show(self, items: list[Item], note: str) -> None:
        self._items, self.note = items, note
        self.offer([item.name for item in items])
        if not items:
            self.focus = 1  # on the way up

    def update(self, seconds: float) -> None:
        if self._listing and self._listing.done():
            listing, self._listing = self._listing, None
            try:
                items = listing.result()
            except OSError as error:
                self._show([], f"This folder can't be read: {(error.strerror or 'error').lower()}.")
            else:
                trail = printable("  ›  ".join(self.folder.parts[1:][-4:]))
                self._show(items, trail if items else "There are no pictures or folders here.")
        for card in [card for card, made in self._thumbnails.items() if made.done()]:
            try:
                card.level = self._thumbnails.pop(card).result()
            except UserError:
                card.detail = "Can't be read"

    def leave(self) -> None:
        while self._thumbnails:
            self._thumbnails.popitem()[1].cancel()

    def widgets_for(self, indices: range) -> list[Card]:
        self.leave()
        self._wanted: dict[Card, Path] = {}
        cards = super().widgets_for(indices)
        if self._wanted:
            jobs = [partial(_thumbnail_of, file) for file in self._wanted.values()]
            self._thumbnails = dict(zip(self._wanted, in_background(jobs), strict=True))
        return cards

    def card_of(self, item: int) -> Card:
        path, is_folder, _ = self._items[item]
        name = printable(path.name or str(path))
        if is_folder:
            card: Card = FolderCard(name, partial(self.enter, path), name)
        else:
            card = PictureCard(printable(path.stem), partial(self._play, path), name)
            self._wanted[card] = path
        return card

    def _play(self, file: Path) -> None:
        try:
            with _decoding:
                levels = LevelSet.open(file)
            session.start_at(self.services, levels)
        except UserError as error:
            self.services.notices.say(str(error))


def _items_in(folder: Path) -> list[Item]:
    """Its folders, then its pictures. Hidden ones are left out."""
    items = []
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # such as a link that leads nowhere
                is_picture = entry.name.lower().endswith(SUFFIXES) and entry.is_file()
                if not entry.name.startswith(".") and (is_picture or entry.is_dir()):
                    items.append(Item(folder / entry.name, not is_picture, searchable(entry.name)))
    items.sort(key=lambda item: (not item.is_folder, natural_order(item.path)))
    if os.name == "nt" and folder == folder.parent:  # no folder holds Windows's drives
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase)
        items[:0] = [
            Item(d, True, d.drive.lower()) for d in drives if d != folder and _is_folder(d)
        ]
    return items


def _thumbnail_of(file: Path) -> Level:
    with _decoding:
        return Pictures(longest_side=MOST_CELLS).read(file, b"")[0]
