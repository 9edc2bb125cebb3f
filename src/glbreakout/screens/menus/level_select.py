"""The level selection page. In the campaign, each page of ten levels is a world."""

from functools import partial

from glbreakout.level.themes import LEVELS_PER_WORLD, WORLD_TITLES, Theme
from glbreakout.modes.level_set import CAMPAIGN, LevelSet, playable
from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import DIM, GOLD, faded
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.labels import DIFFICULTY_TITLES, condition_titles
from glbreakout.screens.menus.hall_of_fame import HallScreen
from glbreakout.screens.play import session
from glbreakout.sim.rules import DIFFICULTIES
from glbreakout.storage.store import Board
from glbreakout.ui.card_grid import COLUMNS, GAP, Card, CardGrid
from glbreakout.ui.services import Services
from glbreakout.ui.text import format_time
from glbreakout.ui.widgets import Button, Choice, spread

FEW = 4  # levels in a set, up to which their cards are large


class LevelCard(Card):
    """A card with the stars that were earned on its level."""

    footer_height = 72.0
    stars = 0

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        for star in range(3):
            x, y = self.rect.centre[0] + 30 * (star - 1), self.rect.bottom - 23
            if star < self.stars:
                canvas.sprite("icon/star", x, y, 28, GOLD, Finish.GOLD)
            else:
                canvas.sprite("icon/star", x, y, 26, faded(DIM, 0.45))


class LevelSelect(CardGrid):
    page_size = LEVELS_PER_WORLD

    def __init__(self, services: Services, levels: LevelSet) -> None:
        self.heading = levels.title
        self._levels, self._is_campaign = levels, levels.key == CAMPAIGN
        services.store.recognise(levels)
        self._read_progress(services)
        reached = min(self._reached, len(levels.entries)) - 1 if self._is_campaign else 0
        hint = "Easy has more lives and lets you rewind. Hard is faster."
        self.beside_back = (
            Choice(
                "",
                DIFFICULTY_TITLES,
                lambda: services.settings.difficulty,
                self._set_difficulty,
                hint,
                id="difficulty",
            ),
            Button("Hall of fame", self._open_hall),
        )
        super().__init__(services, len(levels.entries), reached)

    def _set_difficulty(self, difficulty: str) -> None:
        self.services.settings.difficulty = difficulty
        self.services.save_settings()
        self.uncovered()

    def _open_hall(self) -> None:
        levels, difficulty = self._levels, self.services.settings.difficulty
        self.services.open(HallScreen, Board(levels.mode, levels.key, difficulty))

    def uncovered(self) -> None:
        self._read_progress(self.services)
        self.show_page(self.page)

    def _read_progress(self, services: Services) -> None:
        """Stars are for the difficulty in use; a level is unlocked if it was reached on any."""
        progress = {}
        for name in DIFFICULTIES:
            records = services.store.records(name)
            ids = enumerate(self._levels.ids, 1)
            progress[name] = {number: records[each] for number, each in ids if each in records}
        self._records = progress[services.settings.difficulty]
        self._reached = 1 + max(max(records, default=0) for records in progress.values())

    def page_title(self, page: int) -> str:
        entries = [self._levels.entries[index] for index in self.indices(page)]
        stars = sum(self._records[e.index].stars for e in entries if e.index in self._records)
        name = f"Levels {entries[0].index} to {entries[-1].index}"
        if self._is_campaign:
            name = f"{page + 1}. {WORLD_TITLES[Theme(page)]}"
        difficulty = DIFFICULTY_TITLES[self.services.settings.difficulty]
        most = 3 * sum(entry.level is not None for entry in entries)
        return f"{name}  ·  {stars} of {most} stars on {difficulty}"

    def card(self, index: int) -> Card:
        entry = self._levels.entries[index]
        name = entry.level.title if entry.level else "Can't be read"
        start = partial(session.start_at, self.services, self._levels, entry.index)
        card = LevelCard(f"{entry.index}. {name}", start, level=entry.level)
        card.locked = self._is_campaign and entry.index > self._reached
        if record := self._records.get(entry.index):
            card.stars = record.stars
            card.hint = f"Best score {record.points:,}  ·  best time {format_time(record.seconds)}"
            if marks := condition_titles(record.conditions):
                card.hint += f"  ({', '.join(marks)})"
        if card.locked or not playable(entry):
            unplayable = entry.error or "It has nothing to clear."
            card.hint = "Clear the level before it first." if card.locked else unplayable
            card.act = partial(self.services.notices.say, card.hint)
        return card

    def arrange_cards(self, area: Rect) -> None:
        if self.count > FEW:
            spread(self.items, Rect(area.x, area.y + 72, area.width, 212), COLUMNS, GAP)
        else:
            row = Rect.around(
                area.centre[0], area.y + 280, min(300 * len(self.items), area.width), 310
            )
            spread(self.items, row, len(self.items), GAP)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        super().arrange(scene, canvas)
        if self._is_campaign:
            scene.theme = Theme(self.page)
