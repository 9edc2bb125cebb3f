"""Keeps scores and runs with their level set when its file or folder is moved or renamed."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from glbreakout.core.errors import UserError
from glbreakout.level.identity import fingerprint
from glbreakout.level.sources import Entry
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import MODES
from glbreakout.modes.run import Conditions
from glbreakout.storage.database import Change
from glbreakout.storage.worker import DatabaseWorker, decoded

IN_DATA_FOLDER = "./"  # starts the stored key of a set there, so that the folder can be moved
OWN_LEVELS = IN_DATA_FOLDER + "levels"
KEYED_TABLES = ("scores", "runs", "numbered_records")
# In a folder, version 1 numbered these files, and those that it knew by their content.
SUFFIXES_1 = re.compile(r"\.(txt|csv|tsv|toml|lvl|png|jpe?g|jfif|webp|gif)", re.IGNORECASE)
SKIPPED_SUFFIXES_1 = re.compile(r"\.(hei[cf]|hif|avif|tiff?|bmp)", re.IGNORECASE)

_exists = os.path.exists  # unlike Path.exists, it never raises


class LevelSetTracker:
    """A set's key is its full path. One that is no longer there is known by its levels' ids."""

    def __init__(self, folder: Path, database: DatabaseWorker) -> None:
        self._folder, self._database = Path(os.path.realpath(folder)), database

    def stored(self, key: str) -> str:
        """The key as the database holds it. `key_of` is the inverse."""
        if not Path(key).is_relative_to(self._folder):
            return key
        return IN_DATA_FOLDER + Path(key).relative_to(self._folder).as_posix()

    def key_of(self, stored: bytes) -> str:
        return self._expanded(decoded(stored))

    def recognise(self, levels: LevelSet) -> None:
        if levels.key in MODES or not (ids := _content_ids(levels)):
            return
        key, known = self.stored(levels.key), self._known()
        for old, old_ids in known.items():
            alike = old != key and _is_same_set(old, old_ids, key, ids, is_new=key not in known)
            if alike and not _exists(self._expanded(old)):
                self._rekey(old, key)
        if known.get(key) != ids:
            sql = "INSERT OR REPLACE INTO level_sets VALUES (?, ?)"
            self._database.write(Change(sql, (key, " ".join(ids))))
        self._give_ids_to_records(key, levels)

    def upgrade(self) -> None:
        """Convert version 1's keys and records now, before the player can change the sets."""
        known = self._known()
        played_here = any(self.stored(key).startswith(IN_DATA_FOLDER) for key in known)
        for old, ids in known.items():
            if ids is None and (key := self._upgraded_key(old, played_here)) != old:
                self._rekey(old, key)
        query = "SELECT DISTINCT level_set, mode FROM numbered_records"
        for key, mode in self._database.read(lambda k, m: (self.key_of(k), decoded(m)), query):
            with suppress(UserError):
                self.recognise(LevelSet.open(Path(key), mode))

    def _expanded(self, key: str) -> str:
        return str(self._folder / key) if key.startswith(IN_DATA_FOLDER) else key

    def _known(self) -> dict[str, list[str] | None]:
        """Each set's level ids as last seen, by stored key. Version 1 kept none."""
        query = " UNION ".join(f"SELECT level_set FROM {table}" for table in KEYED_TABLES)
        keys = [key for key in self._database.read(decoded, query) if key not in MODES]
        seen = self._database.read(
            lambda key, ids: (decoded(key), decoded(ids).split()), "SELECT * FROM level_sets"
        )
        return {**dict.fromkeys(keys), **dict(seen)}

    def _upgraded_key(self, key: str, played_here: bool) -> str:
        """Version 1 stored a full path even for the data folder's levels, which may have moved."""
        parts = _parts(key)
        for at in [at for at, part in enumerate(parts) if part == "levels"]:
            home, here = "/".join(parts[:at]), self._folder.joinpath(*parts[at:])
            was_copied = _exists(f"{home}/saves.sqlite")
            could_be_home = home.endswith("/glbreakout") or not _exists(home)
            was_moved = could_be_home and not played_here and not _exists(key)
            if _exists(here) and (was_copied or was_moved):
                return self.stored(str(here))
        return self.stored(key)

    def _rekey(self, old: str, new: str) -> None:
        update = "UPDATE OR IGNORE {} SET level_set = ? WHERE level_set = ?"
        self._database.write(
            *(Change(update.format(table), (new, old)) for table in KEYED_TABLES),
            Change("DELETE FROM level_sets WHERE level_set = ?", (old,)),
        )

    def _give_ids_to_records(self, key: str, levels: LevelSet) -> None:
        query = "SELECT mode, difficulty, level, stars, points, seconds FROM numbered_records"
        rows = self._database.read(lambda *row: row, f"{query} WHERE level_set = ?", key)
        if not rows:
            return
        numbered = dict(enumerate(_as_numbered_by_version_1(levels), 1))
        delete = "DELETE FROM numbered_records WHERE (level_set, mode, difficulty, level) = "
        changes = []
        for mode, difficulty, number, *values in rows:
            if entry := numbered.get(number):
                if entry.level is None:
                    continue  # the record waits until the level is mended
                level_id = levels.id_of(entry, mode.decode(errors="replace"))
                changes.append(record_change(level_id, difficulty, *values, Conditions.OLD_RULES))
            # That of a deleted level goes too, or the next level to be added would inherit it.
            changes.append(Change(f"{delete}(?, ?, ?, ?)", (key, mode, difficulty, number)))
        if changes:
            self._database.write(*changes)


def record_change(level_id: str, difficulty: str | bytes, *values: float) -> Change:
    """Keeps the most stars, the most points and the shortest time, each on its own."""
    sql = """INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (level_id, difficulty, conditions) DO UPDATE SET
            stars = max(stars, excluded.stars),
            points = max(points, excluded.points),
            seconds = min(seconds, excluded.seconds)"""
    return Change(sql, (level_id, difficulty, *values))


def _content_ids(levels: LevelSet) -> list[str]:
    """Ids that do not depend on the mode or the `--columns` that the set was opened with."""
    return [
        entry.picture_digest or (fingerprint(replace(level, square=False)) if level.square else own)
        for entry, own in zip(levels.entries, levels.ids, strict=True)
        if (level := entry.level)
    ]


def _is_same_set(
    old_key: str, old_ids: list[str] | None, key: str, ids: list[str], is_new: bool
) -> bool:
    """Whether the set at `key` is one that has gone from `old_key`. `is_new`: never seen before."""
    if old_ids is None:  # from version 1, so only the name is known
        return is_new and key != OWN_LEVELS and _parts(old_key)[-1] == _parts(key)[-1]
    shared = len(set(old_ids).intersection(ids))
    return 2 * shared >= len(set(old_ids)) and (is_new or 2 * shared >= len(set(ids)))


def _as_numbered_by_version_1(levels: LevelSet) -> list[Entry]:
    read = {entry.file for entry in levels.entries if entry.level}
    return [
        entry
        for entry in levels.entries
        if not levels.file_name(entry)
        or SUFFIXES_1.fullmatch(entry.file.suffix)
        or (entry.file in read and not SKIPPED_SUFFIXES_1.fullmatch(entry.file.suffix))
    ]


def _parts(key: str) -> list[str]:
    """Of a path from any system."""
    return re.split(r"[/\\]", key)
