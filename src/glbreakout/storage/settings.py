"""The settings file, which the game shares with whoever edits it by hand."""

import io
from dataclasses import dataclass
from pathlib import Path

from glbreakout.storage.errors import DamageError, NewerVersionError
from glbreakout.storage.files import keep_copy, move_damaged, write_atomically
from glbreakout.storage.notices import Notices, cause
from glbreakout.storage.settings_format import (
    Settings,
    Values,
    from_toml,
    settings_of,
    to_toml,
    values_of,
)

FILE_NAME = "settings.toml"
MOST_BYTES = 16 * 1024
MOST_COMPLAINTS = 5


@dataclass
class _Contents:
    raw: bytes
    values: Values
    complaints: list[str]


class SettingsFile:
    """Disk trouble and bad values go to `notices`, never raised."""

    def __init__(self, folder: Path, notices: list[str]) -> None:
        self._path = folder / FILE_NAME
        self._notices = Notices(notices)
        self._last_seen: Values = {}  # as of the last load or save, to tell what the game changed

    def load(self) -> Settings:
        self._last_seen = values_of(Settings())
        try:
            if contents := self._read():
                self._last_seen = contents.values
                self._complain(contents.complaints)
        except (OSError, NewerVersionError) as error:
            self._say_not_saving(error)
        return settings_of(self._last_seen)

    def save(self, settings: Settings) -> None:
        """Write what the game changed, and keep what was changed in the file meanwhile."""
        values = values_of(settings)
        try:
            if contents := self._read():
                changed = {k: v for k, v in values.items() if v != self._last_seen.get(k)}
                self._update(contents, contents.values | changed)
            else:
                self._write(values)
            self._last_seen = values
        except (OSError, NewerVersionError) as error:
            self._say_not_saving(error)

    def _read(self) -> _Contents | None:
        """None if there is no file, or no longer one because it was damaged."""
        try:
            with self._path.open("rb") as file:
                raw = file.read(MOST_BYTES + 1)
            if len(raw) > MOST_BYTES:
                raise DamageError(f"it is over {MOST_BYTES // 1024} KB")
            text = io.TextIOWrapper(io.BytesIO(raw), encoding="utf-8-sig").read()
            return _Contents(raw, *from_toml(text))
        except FileNotFoundError:
            return None
        except UnicodeDecodeError:
            reason = "it is not UTF-8 text"
        except DamageError as error:
            reason = str(error)
        aside = move_damaged(self._path)
        self._notices.say(f"{FILE_NAME} is set aside as {aside.name}: {reason}.")
        return None

    def _update(self, contents: _Contents, values: Values) -> None:
        if values == contents.values:
            return
        rewritten = to_toml(contents.values).encode()
        would_lose_text = contents.complaints or not _comments(contents.raw) <= _comments(rewritten)
        if would_lose_text and contents.raw != rewritten:
            copy = keep_copy(self._path, "edited", contents.raw)
            self._notices.say(f"{FILE_NAME} as you typed it is kept as {copy.name}.")
        self._write(values)

    def _write(self, values: Values) -> None:
        write_atomically(self._path, to_toml(values).encode(errors="replace"))

    def _complain(self, complaints: list[str]) -> None:
        for complaint in complaints[:MOST_COMPLAINTS]:
            self._notices.say(f"{FILE_NAME}: {complaint}.")
        if more := len(complaints[MOST_COMPLAINTS:]):
            self._notices.say(f"{FILE_NAME}: and {more} more like these.")

    def _say_not_saving(self, error: Exception) -> None:
        self._notices.say(f"Nothing is being saved to {FILE_NAME}: {cause(error)}.")


def _comments(toml: bytes) -> set[bytes]:
    return {line.partition(b"#")[2].strip() for line in toml.splitlines()}
