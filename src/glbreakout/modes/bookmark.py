"""A run's place in its level set, which holds when levels are added, removed, renamed or edited."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from glbreakout.level.identity import fingerprint
from glbreakout.level.model import Level
from glbreakout.level.sources import Entry
from glbreakout.modes.level_set import LevelSet


@dataclass(frozen=True)
class Bookmark:
    """Levels are named as in `LevelSet.tags`."""

    tag: str  # of the level in play
    file_name: str | None  # which tells its edited version from a new level
    behind: tuple[str, ...]
    ahead: tuple[str, ...]
    mode_is_implied: bool = False  # as the set was opened, to open it again

    @classmethod
    def at(cls, levels: LevelSet, entry: Entry, to_come: Iterable[Entry]) -> Self:
        tag = levels.tags[entry.index - 1]
        ahead = tuple(levels.tags[each.index - 1] for each in to_come)
        not_behind = {tag, *ahead}
        behind = tuple(each for each in levels.tags if each not in not_behind)
        return cls(tag, levels.file_name(entry), behind, ahead, levels.mode_is_implied)

    @classmethod
    def of(cls, levels: LevelSet, level: Level, number: int) -> Self:
        """For a run that has none yet: at the same level, or else at one of the same name."""
        entries = _nearest_first(levels.entries, number)
        same = (entry for entry in entries if entry.level and is_same(entry.level, level))
        namesakes = (entry for entry in entries if entry.level and entry.level.name == level.name)
        if entry := next(same, None) or next(namesakes, None):
            found = cls.at(levels, entry, levels.entries[entry.index :])
            played = levels.id_of(replace(entry, level=level))
            return found if played == found.level_id else replace(found, tag=played)
        return cls(fingerprint(level), None, levels.tags[: number - 1], levels.tags[number - 1 :])

    @property
    def level_id(self) -> str:
        return self.tag.partition("#")[0]

    def entry_in(self, levels: LevelSet, number: int, name: str) -> Entry | None:
        """The level in play as it now is, which may be edited or malformed. None if it is gone."""
        if self.tag in levels.tags:
            return levels.entries[levels.tags.index(self.tag)]
        others = {*self.behind, *self.ahead} - {""}
        in_file = [entry for entry in levels.entries if levels.file_name(entry) == self.file_name]
        edited = [entry for entry in in_file if levels.tags[entry.index - 1] not in others]
        if len(in_file) > 1:  # then it is known by its name, or else by an unchanged position
            same_size = len(levels.tags) == len(self.behind) + 1 + len(self.ahead)
            namesakes = [each for each in edited if each.level and each.level.name == name]
            edited = namesakes or [each for each in edited if same_size and each.index == number]
        return next(iter(_nearest_first(edited, number)), None)

    def entries_to_come(self, levels: LevelSet, number: int, name: str) -> list[Entry]:
        """Those that were ahead, wherever they now are, and new ones that follow this level."""
        behind, ahead = set(self.behind) - {""}, set(self.ahead) - {""}
        tagged = list(zip(levels.entries, levels.tags, strict=True))
        here = self.entry_in(levels, number, name)
        last_behind = max((entry.index for entry, tag in tagged if tag in behind), default=0)
        place = here.index if here else last_behind
        return [
            entry
            for entry, tag in tagged
            if entry is not here and (tag in ahead or (tag not in behind and entry.index > place))
        ]


def is_same(first: Level, second: Level) -> bool:
    return first is second or fingerprint(first) == fingerprint(second)


def _nearest_first(entries: Iterable[Entry], number: int) -> list[Entry]:
    return sorted(entries, key=lambda entry: abs(entry.index - number))
