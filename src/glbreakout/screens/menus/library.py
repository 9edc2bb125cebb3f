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
from glbreakout.ui.card_grid import Card, CardGrid
from glbreakout.ui.services import Services

FILES_TRIED = 5  # of a folder, for its thumbnail: it may hold thousands


def own_levels(services: Services) -> Path:
    return services.folder / "levels"


class LibraryScreen(CardGrid):
    heading = "More levels"
    noun = "Sets"

    def __init__(self, services: Services) -> None:
        self.services = services
        self._sets = self.sets()
        folder = printable(str(own_levels(services)))
        if not self._sets:
            self.footnote = (
                "There are none yet. Make one in the editor, drop a level on this window, or put"
                f" some in {folder}. The sets of LBreakout2 and LBreakoutHD show here once"
                " either is installed."
            )
        self.footnote = self.footnote or f"Your own levels go in {folder}"
        super().__init__(services, len(self._sets))

    def sets(self) -> list[Path | None]:
        """The player's own come first, with each folder in theirs. None is the campaign."""
        own = own_levels(self.services)
        folders = [own, *_folders_in(own)]
        return [*filter(_files_in, folders), *installed_sets()]

    def open(self, levels: LevelSet) -> None:
        self.services.open(LevelSelect, levels)

    def card(self, index: int) -> Card:
        path = self._sets[index]
        if path is None:
            name, hint = "Campaign", "Its levels open as copies."
        elif path == own_levels(self.services):
            name, hint = "Your levels", "The levels that you made or added."
        else:
            name, hint = printable(path.name), printable(str(path))
        return Card(
            name, partial(self._read, path), *_preview(path or asset_folder("levels")), hint
        )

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
