"""The levels that a run goes through."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from glbreakout.core.assets import asset_folder
from glbreakout.core.errors import UserError, printable
from glbreakout.level.grid import MOST_CELLS
from glbreakout.level.model import Level
from glbreakout.level.picture import Pictures
from glbreakout.level.sources import Entry, pick, read_levels
from glbreakout.modes.campaign import is_playable

# Each names a mode, and its built-in set.
CAMPAIGN, AVALANCHE = "campaign", "avalanche"
DUEL, SQUASH, JEWEL_JAM = "duel", "squash", "jewel-jam"


@dataclass(frozen=True)
class LevelSet:
    key: str  # under which its scores and suspended run are kept: a built-in set, or a full path
    entries: list[Entry]
    mode: str = CAMPAIGN
    columns: int | None = None  # as asked for

    @classmethod
    def open(cls, path: Path | None, mode: str = CAMPAIGN, columns: int | None = None) -> Self:
        """With no path, the mode's own levels. `columns` is a picture's width in bricks."""
        entries = read_levels(path, Pictures(columns)) if path else BUILT_IN[mode](columns)
        if mode == AVALANCHE:
            entries = [_changed(entry, square=True) for entry in entries]
        elif mode == CAMPAIGN and all(e.skipped or (e.level and e.level.square) for e in entries):
            mode = AVALANCHE  # a picture implies it
        return cls(mode if path is None else str(path.resolve()), entries, mode, columns)

    @classmethod
    def reopen(cls, key: str, mode: str, columns: int | None) -> Self:
        return cls.open(None if key in BUILT_IN else Path(key), mode, columns)

    @property
    def title(self) -> str:
        return title_of(self.key)

    def after(self, number: int) -> tuple[Level, int] | None:
        """The next level that can be played, and its number."""
        for entry in self.entries[number:]:
            if entry.level is not None and is_playable(entry.level):
                return entry.level, entry.index
        return None

    def reread(self, number: int) -> tuple[Self, Level, int]:
        """The set as it now is, with this level and its number, which new files may have moved."""
        file = self.entries[number - 1].file
        earlier = sum(entry.file == file for entry in self.entries[: number - 1])
        levels = self.reopen(self.key, self.mode, self.columns)
        kin = [entry for entry in levels.entries if entry.file == file]
        if earlier >= len(kin):
            raise UserError(printable(f"{file}: it no longer has this level"))
        level = pick(levels.entries, kin[earlier].index)
        if not is_playable(level):
            raise _nothing_to_clear(file)
        return levels, level, kin[earlier].index

    def starting_at(self, number: int | None) -> tuple[Level, int]:
        """A malformed level that is asked for by number is an error; others are passed over."""
        if number is not None:
            pick(self.entries, number)
        found = self.after((number or 1) - 1)
        if found is None:
            entry = self.entries[(number or 1) - 1]
            raise UserError(entry.error) if entry.error else _nothing_to_clear(entry.file)
        return found


def _nothing_to_clear(file: Path) -> UserError:
    return UserError(
        printable(f"{file}: there is nothing to clear; add a brick that can be broken")
    )


def title_of(key: str) -> str:
    return printable(Path(key).name) if Path(key).is_absolute() else key.replace("-", " ").title()


def full_title(mode: str, key: str) -> str:
    return title_of(key) if mode in (key, CAMPAIGN) else f"{title_of(mode)} · {title_of(key)}"


def _built_in_pictures(columns: int | None) -> list[Entry]:
    unscaled = Pictures(columns, longest_side=MOST_CELLS)
    entries = read_levels(asset_folder("levels") / AVALANCHE, unscaled)
    return [_changed(entry, name=_built_in_name(entry.file)) for entry in entries]


BUILT_IN: dict[str, Callable[[int | None], list[Entry]]] = {
    CAMPAIGN: lambda _: read_levels(None),
    AVALANCHE: _built_in_pictures,
    DUEL: lambda _: read_levels(asset_folder("levels") / "arenas" / DUEL),
    SQUASH: lambda _: read_levels(asset_folder("levels") / "arenas" / SQUASH),
    JEWEL_JAM: lambda _: [],
}


def _built_in_name(file: Path) -> str:
    return title_of(file.stem.partition("-")[2])


def _changed(entry: Entry, **changes: Any) -> Entry:
    return replace(entry, level=entry.level and replace(entry.level, **changes))
