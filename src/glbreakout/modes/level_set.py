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
    mode_is_implied: bool = False  # by its pictures, and may change when a text level joins them
    stamps: dict[Path, str] = field(default_factory=dict)  # of its files as they were read

    @classmethod
    def open(cls, path: Path | None, mode: str = CAMPAIGN, columns: int | None = None) -> Self:
        """With no path, the mode's own levels. `columns` is a picture's width in bricks."""
        entries = read_levels(path, Pictures(columns)) if path else _built_in(mode, columns)
        if mode == AVALANCHE:
            entries = [_changed(entry, square=True) for entry in entries]
        pictures = all(e.skipped or (e.level and e.level.square) for e in entries)
        if implied := mode == CAMPAIGN and pictures:
            mode = AVALANCHE
        key = mode if path is None else str(path.resolve())
        files = {entry.file for entry in entries} | ({path} if path else set())
        return cls(key, entries, mode, columns, path, implied, {f: stamp_of(f) for f in files})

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
        """The ids. Identical levels are told apart by their file, and their order within it."""
        counts = Counter(self.ids)
        seen: Counter[str] = Counter()
        tags = []
        for entry, level_id in zip(self.entries, self.ids, strict=True):
            tag = f"{level_id}#{self.file_name(entry)}"
            seen[tag] += 1
            tags.append(f"{tag}#{seen[tag]}" if level_id and counts[level_id] > 1 else level_id)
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
            square = entry.level.square if mode in (None, self.mode) else mode == AVALANCHE
            return fingerprint(replace(entry.level, square=square))
        return f"{name}@{self.columns}" if self.columns and entry.picture_digest else name

    def file_name(self, entry: Entry) -> str:
        """Within the set: empty if the set is one file, which may be known by several names."""
        return "" if entry.file == self.path else entry.file.name

    def reread(self) -> Self:
        return self.open(self.path, CAMPAIGN if self.mode_is_implied else self.mode, self.columns)

    @property
    def is_stale(self) -> bool:
        """Whether a file has been written, added or removed since it was read."""
        return any(stamp_of(file) != stamp for file, stamp in self.stamps.items())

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
