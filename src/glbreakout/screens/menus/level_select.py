"""Picks a level of a set, ten to a page. In the campaign a page is a world."""

from functools import partial

from glbreakout.level.sources import Entry
from glbreakout.level.themes import LEVELS_PER_WORLD, WORLD_TITLES, Theme
from glbreakout.modes.level_set import CAMPAIGN, LevelSet, playable
from glbreakout.render.canvas import CENTRE, Canvas, Finish
from glbreakout.render.colors import DIM, GOLD, MUTED, NIGHT, faded
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.play import session
from glbreakout.screens.play.hud import clock
from glbreakout.sim.rules import DIFFICULTIES
from glbreakout.storage.store import LevelRecord
from glbreakout.ui.form import Page
from glbreakout.ui.services import Services
from glbreakout.ui.thumbnail import thumbnail
from glbreakout.ui.widgets import Button, Choice, Widget, spread

FEW = 3  # levels in a set, up to which their cards are large


class LevelCard(Button):
    def __init__(
        self,
        services: Services,
        levels: LevelSet,
        entry: Entry,
        record: LevelRecord | None,
        locked: bool,
    ) -> None:
        name = entry.level.title if entry.level else "Can't be read"
        super().__init__(
            f"{entry.index}. {name}", partial(session.start_at, services, levels, entry.index)
        )
        self._level, self._record, self._locked = entry.level, record, locked
        if locked:
            self.hint = "Clear the level before it first."
        elif not playable(entry):
            self.hint = entry.error or "It has nothing to clear."
        if self.hint:
            self.act = partial(services.notices.say, self.hint)
        elif record:
            self.hint = f"Best score {record.points:,}  ·  best time {clock(record.seconds)}"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        rect, x = self.rect, self.rect.centre[0]
        picture = Rect(rect.x + 8, rect.y + 8, rect.width - 16, rect.height - 80)
        canvas.box(picture, NIGHT, 5)
        if self._level:
            canvas.shapes += thumbnail(self._level, picture.inset(4), 0.22 if self._locked else 1.0)
        if self._locked:
            canvas.sprite("icon/lock", *picture.centre, 40, MUTED)
        ink = MUTED if self._locked else self.ink(focused)
        canvas.text(self.label, x, rect.bottom - 53, 16, ink, CENTRE, rect.width - 14)
        for place in range(3):
            at = (x + 30 * (place - 1), rect.bottom - 23)
            if self._record and place < self._record.stars:
                canvas.sprite("icon/star", *at, 28, GOLD, Finish.GOLD)
            else:
                canvas.sprite("icon/star", *at, 26, faded(DIM, 0.45))


class LevelSelect(Page):
    def __init__(self, services: Services, levels: LevelSet) -> None:
        super().__init__(services)
        self.heading = levels.title
        self._levels, self._is_campaign = levels, levels.key == CAMPAIGN
        services.store.recognise(levels)
        self._read_progress()
        reached = min(self._reached, len(levels.entries)) - 1 if self._is_campaign else 0
        self._show(reached // LEVELS_PER_WORLD)
        self.focus = 1 + reached % LEVELS_PER_WORLD

    def uncovered(self) -> None:
        self._read_progress()
        self._show(self._page)

    def _read_progress(self) -> None:
        """Stars are for the difficulty in use; a level is open if it was reached on any."""
        progress = {}
        for name in DIFFICULTIES:
            records = self.services.store.records(name)
            ids = enumerate(self._levels.ids, 1)
            progress[name] = {number: records[each] for number, each in ids if each in records}
        self._records = progress[self.services.settings.difficulty]
        self._reached = 1 + max(max(records, default=0) for records in progress.values())

    def _page_title(self, page: int) -> str:
        entries = self._entries(page)
        stars = sum(self._records[e.index].stars for e in entries if e.index in self._records)
        name = f"Levels {entries[0].index} to {entries[-1].index}"
        if self._is_campaign:
            name = f"{page + 1}. {WORLD_TITLES[Theme(page)]}"
        difficulty = self.services.settings.difficulty.title()
        most = 3 * sum(entry.level is not None for entry in entries)
        return f"{name}  ·  {stars} of {most} stars on {difficulty}"

    def _entries(self, page: int) -> list[Entry]:
        return self._levels.entries[page * LEVELS_PER_WORLD : (page + 1) * LEVELS_PER_WORLD]

    def _show(self, page: int) -> None:
        self._page = page
        pages = range(-(-len(self._levels.entries) // LEVELS_PER_WORLD))
        titles = {each: self._page_title(each) for each in pages}
        cards = [
            LevelCard(
                self.services,
                self._levels,
                entry,
                self._records.get(entry.index),
                locked=self._is_campaign and entry.index > self._reached,
            )
            for entry in self._entries(page)
        ]
        self.widgets = [Choice("", titles, lambda: page, self._show), *cards, self.back_button]

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        room = self.frame(scene, canvas)
        if self._is_campaign:
            scene.theme = Theme(self._page)
        self.widgets[0].rect = Rect.around(room.centre[0], room.y + 22, 600, 44)
        cards = self.widgets[1:-1]
        if len(self._levels.entries) > FEW:
            spread(cards, Rect(room.x, room.y + 72, room.width, 212), 5, 12)
        else:
            row = Rect.around(room.centre[0], room.y + 280, room.width * len(cards) / FEW, 330)
            spread(cards, row, len(cards), 12)
