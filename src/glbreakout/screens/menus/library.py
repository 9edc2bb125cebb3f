"""The page of other level sets: the player's own, and those installed for LBreakout."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from glbreakout.core.assets import asset_folder
from glbreakout.core.errors import UserError, printable
from glbreakout.core.plural import plural
from glbreakout.level.installed import installed_sets
from glbreakout.level.model import Level
from glbreakout.level.sources import NOT_LEVELS, files_in, natural_order, read_levels
from glbreakout.modes.level_set import LevelSet
from glbreakout.screens.menus.level_select import LevelSelect
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.ui.card_grid import Card
from glbreakout.ui.search_grid import SearchGrid, searchable
from glbreakout.ui.services import Services

FILES_TRIED = 5  # of a folder, for its thumbnail: it may hold thousands


def own_levels(services: Services) -> Path:
    return services.folder / "levels"


class LibraryScreen(SearchGrid):
    heading = "Level sets"
    noun = "Sets"
    note = "To play a level from anywhere else, drop its file or its folder on this window."

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._sets = self.sets()
        if not self._sets:
            self.note = (
                "There are none yet. Make one in the editor, drop a level on this window, or put"
                f" some in {printable(str(own_levels(services)))}. The sets of LBreakout2 and"
                " LBreakoutHD show here once either is installed."
            )
        self.offer([searchable(self._describe(path)[0]) for path in self._sets])

    def sets(self) -> list[Path | None]:
        """The player's own come first, with each folder in theirs. None is the campaign."""
        own = own_levels(self.services)
        folders = [own, *_folders_in(own)]
        return [*filter(_files_in, folders), *installed_sets()]

    def open(self, levels: LevelSet) -> None:
        self.services.open(LevelSelect, levels)

    def _describe(self, path: Path | None) -> tuple[str, str]:
        """Its name, and where it is from."""
        own = own_levels(self.services)
        if path is None:
            return "Campaign", "Its levels open as copies"
        if path == own:
            return "Your levels", "The levels that you made or added"
        name = printable(path.name.replace("_", " "))
        if path.parent == own:
            return name, "A folder of your levels"
        return name, "From LBreakoutHD" if "lbreakouthd" in str(path) else "From LBreakout2"

    def card_of(self, item: int) -> Card:
        path = self._sets[item]
        name, origin = self._describe(path)
        level, size = _preview(path or asset_folder("levels"))
        author = f", by {printable(level.author)}" if level and level.author else ""
        return Card(name, partial(self._read, path), f"{origin}{author}.", size, level=level)

    def _read(self, path: Path | None) -> None:
        try:
            self.open(LevelSet.open(path))
        except UserError as error:
            self.services.notices.say(str(error))


def _folders_in(folder: Path) -> list[Path]:
    folders = (path for path in folder.glob("*/") if not NOT_LEVELS.match(path.name))
    return sorted(folders, key=natural_order)


def _files_in(folder: Path) -> list[Path]:
    try:
        return files_in(folder)
    except OSError:
        return []


def _preview(path: Path) -> tuple[Level | None, str]:
    """A set's first level with bricks to see, and how large the set is."""
    files = _files_in(path) if path.is_dir() else [path]
    count_levels = partial(plural, "{} level", "{} levels")
    # A file of another format may hold any number of levels.
    all_toml = {file.suffix for file in files} <= {".toml"}
    size = count_levels(len(files)) if all_toml else plural("{} file", "{} files", len(files))
    for file in files[:FILES_TRIED]:
        with suppress(UserError):
            entries = read_levels(file)
            size = size if files[1:] else count_levels(len(entries))
            if levels := [entry.level for entry in entries if entry.level]:
                return next(filter(_has_bricks_to_see, levels), levels[0]), size
    return None, size if files[1:] else "Can't be read"


def _has_bricks_to_see(level: Level) -> bool:
    kinds = level.cells["kind"]
    return bool(((kinds != Kind.EMPTY) & (kinds != Kind.INVISIBLE)).any())
