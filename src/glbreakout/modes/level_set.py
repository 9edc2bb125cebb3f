"""The levels that a run goes through."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from glbreakout.core.assets import asset_folder
from glbreakout.core.errors import UserError, printable
from glbreakout.core.file_stamp import stamp_of
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.formats.pictures.picture import Pictures
from glbreakout.level.identity import fingerprint
from glbreakout.level.model import Level
from glbreakout.level.sources import Entry, pick, read_levels
from glbreakout.sim.enemies.kinds import ENEMIES

CAMPAIGN, AVALANCHE = "campaign", "avalanche"  # the modes that a level's file can imply


@dataclass(frozen=True)
class LevelSet:
    key: str  # under which its scores and suspended run are kept: a full path, or the mode
    entries: list[Entry]
    mode: str = CAMPAIGN
    columns: int | None = None  # as asked for
    path: Path | None = None  # likewise
    stamps: dict[Path, str] = field(default_factory=dict)  # of its files as they were read

    @classmethod
    def open(cls, path: Path | None, mode: str = CAMPAIGN, columns: int | None = None) -> Self:
        """With no path, the mode's own levels. `columns` is a picture's width in bricks."""
        entries = read_levels(path, Pictures(columns)) if path else _built_in(mode, columns)
        if mode == AVALANCHE:
            entries = [_changed(entry, square=True) for entry in entries]
        elif mode == CAMPAIGN and all(e.skipped or (e.level and e.level.square) for e in entries):
            mode = AVALANCHE  # a picture implies it
        key = mode if path is None else str(path.resolve())
        stamps = {file: stamp_of(file) for file in {entry.file for entry in entries}}
        return cls(key, entries, mode, columns, path, stamps)

    @classmethod
    def reopen(cls, key: str, mode: str, columns: int | None) -> Self:
        return cls.open(None if key == mode else Path(key), mode, columns)

    @property
    def title(self) -> str:
        return title_of(self.key)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(map(self.id_of, self.entries))

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """The ids, with "#2" and so on added to tell identical levels apart."""
        seen: Counter[str] = Counter()
        tags = []
        for level_id in self.ids:
            seen[level_id] += 1
            tags.append(level_id + f"#{seen[level_id]}" * (level_id != "" and seen[level_id] > 1))
        return tuple(tags)

    def id_of(self, entry: Entry, mode: str | None = None) -> str:
        """What its records are filed under, wherever it lies. Empty if it is malformed.

        A built-in level is known by its file's name less the number, so that it can be reworked.
        """
        if entry.level is None:
            return ""
        if self.key == self.mode:
            name = f"{self.key}/{_unnumbered(entry.file)}"
        elif entry.picture_digest:
            name = entry.picture_digest
        else:
            return fingerprint(replace(entry.level, square=(mode or self.mode) == AVALANCHE))
        return f"{name}@{self.columns}" if self.columns and entry.picture_digest else name

    def file_name(self, entry: Entry) -> str:
        """Within the set: empty if the set is one file, which may be known by several names."""
        return "" if entry.file == self.path else entry.file.name

    def reread(self) -> Self:
        return self.open(self.path, self.mode, self.columns)

    def starting_at(self, number: int | None) -> tuple[Level, int]:
        """A malformed level that is asked for by number is an error; others are passed over."""
        if number is not None:
            pick(self.entries, number)
        entries = self.entries[(number or 1) - 1 :]
        for entry in entries:
            if level := playable(entry):
                return level, entry.index
        raise UserError(why_unplayable(entries[0]))


def playable(entry: Entry) -> Level | None:
    """A level that is malformed, or has nothing to clear, is passed over."""
    return entry.level if entry.level and is_playable(entry.level) else None


def is_playable(level: Level) -> bool:
    return level.breakable > 0 or any(ENEMIES[enemy_type].boss for enemy_type in level.enemies)


def why_unplayable(entry: Entry) -> str:
    nothing = f"{entry.file}: there is nothing to clear; add a brick that can be broken"
    return entry.error or printable(nothing)


def title_of(key: str) -> str:
    return printable(Path(key).name) if Path(key).is_absolute() else key.replace("-", " ").title()


def full_title(mode: str, key: str) -> str:
    return title_of(key) if mode in (key, CAMPAIGN) else f"{title_of(mode)} · {title_of(key)}"


def _built_in(mode: str, columns: int | None) -> list[Entry]:
    """The campaign's levels are in levels/ itself, and another mode's in the folder of its name."""
    root = asset_folder("levels")
    folder = root if mode == CAMPAIGN else next(root.rglob(mode), None)
    entries = read_levels(folder, Pictures(columns, longest_side=MOST_CELLS)) if folder else []
    return [
        _changed(entry, name=title_of(_unnumbered(entry.file))) if entry.picture_digest else entry
        for entry in entries
    ]


def _unnumbered(file: Path) -> str:
    return file.stem.lstrip("0123456789-")


def _changed(entry: Entry, **changes: Any) -> Entry:
    return replace(entry, level=entry.level and replace(entry.level, **changes))
