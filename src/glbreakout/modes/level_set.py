"""The levels that a run goes through."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from glbreakout.core.errors import UserError, printable
from glbreakout.level.model import Level
from glbreakout.level.sources import Entry, pick, read_levels
from glbreakout.modes.campaign import is_playable

CAMPAIGN = "campaign"


@dataclass(frozen=True)
class LevelSet:
    key: str  # under which its scores and its suspended run are kept: CAMPAIGN, or a full path
    entries: list[Entry]

    @classmethod
    def open(cls, path: Path | None) -> Self:
        entries = read_levels(path)
        return cls(CAMPAIGN if path is None else str(path.resolve()), entries)

    @classmethod
    def reopen(cls, key: str) -> Self:
        return cls.open(None if key == CAMPAIGN else Path(key))

    @property
    def title(self) -> str:
        return title_of(self.key)

    def after(self, number: int) -> tuple[Level, int] | None:
        """The next level that can be played, and its number."""
        for entry in self.entries[number:]:
            if entry.level is not None and is_playable(entry.level):
                return entry.level, entry.index
        return None

    def starting_at(self, number: int | None) -> tuple[Level, int]:
        """A malformed level that is asked for by number is an error; others are passed over."""
        if number is not None:
            pick(self.entries, number)
        found = self.after((number or 1) - 1)
        if found is None:
            entry = self.entries[(number or 1) - 1]
            empty = f"{entry.file}: there is nothing to clear; add a brick that can be broken"
            raise UserError(entry.error or printable(empty))
        return found


def title_of(key: str) -> str:
    return "Campaign" if key == CAMPAIGN else printable(Path(key).name)
