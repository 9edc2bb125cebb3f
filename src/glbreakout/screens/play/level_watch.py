"""Detects that another program has saved a level's file, for hot reloading."""

from pathlib import Path

from glbreakout.core.file_stamp import stamp_of

POLL_SECONDS = 0.2


class LevelWatch:
    def __init__(self, file: Path, stamp: str) -> None:
        """`stamp` is the file's as it was read."""
        self._file = file
        self._reported = self._seen = stamp
        self._waited = 0.0

    def poll(self, seconds: float) -> bool:
        """True once after each save.

        Text editors empty the file before they write it, or move it aside and put another in its
        place. So a change counts only when the file exists and is the same at two polls in a row.
        """
        self._waited += seconds
        if self._waited < POLL_SECONDS:
            return False
        self._waited = 0.0
        before, self._seen = self._seen, stamp_of(self._file)
        if self._seen in ("", self._reported) or self._seen != before:
            return False
        self._reported = self._seen
        return True
