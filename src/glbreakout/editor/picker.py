"""The editor's Open dialog: it picks a set, then a level in it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from glbreakout.core.errors import printable
from glbreakout.editor.files.level_file import OpenedLevel, open_entry
from glbreakout.level.sources import Entry
from glbreakout.modes.level_set import CAMPAIGN, LevelSet
from glbreakout.screens.menus.library import LibraryScreen
from glbreakout.ui.card_grid import Card, CardGrid
from glbreakout.ui.services import Services


class SetPicker(LibraryScreen):
    heading = "Open"
    note = "To open any other level, drop its file on the editor."

    def __init__(self, services: Services, chosen: Callable[[OpenedLevel], None]) -> None:
        super().__init__(services)
        self._chosen = chosen

    def sets(self) -> list[Path | None]:
        found = super().sets()
        own = [path for path in found if path and path.is_relative_to(self.services.folder)]
        return [*own, None, *found[len(own) :]]

    def open(self, levels: LevelSet) -> None:
        def close_and_choose(opened: OpenedLevel) -> None:
            self.services.screens.pop_through(self)
            self._chosen(opened)

        self.services.open(LevelPicker, levels, close_and_choose)


class LevelPicker(CardGrid):
    noun = "Levels"

    def __init__(
        self, services: Services, levels: LevelSet, chosen: Callable[[OpenedLevel], None]
    ) -> None:
        self.heading, self._levels, self._chosen = levels.title, levels, chosen
        super().__init__(services, len(levels.entries))

    def card(self, index: int) -> Card:
        entry = self._levels.entries[index]
        level, file = entry.level, printable(entry.file.name)
        if level is None:
            error = entry.error or ""
            say = partial(self.services.notices.say, error)
            return Card(f"{entry.index}. Can't be read", say, error, file)
        label, size = f"{entry.index}. {level.title}", f"{level.columns} × {level.rows}"
        return Card(label, partial(self._choose, entry), file, size, level=level)

    def _choose(self, entry: Entry) -> None:
        self._chosen(open_entry(entry, as_copy=self._levels.key == CAMPAIGN))
