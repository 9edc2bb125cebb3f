"""Notices that a level's file was saved by another program."""

from pathlib import Path

LOOK_SECONDS = 0.2


def stamp_of(file: Path) -> str:
    """It changes when the file is written or replaced, and is empty while there is none."""
    try:
        found = file.stat()
    except OSError:
        return ""
    return f"{found.st_mtime_ns} {found.st_size} {found.st_ino}"


class LevelWatch:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._reported = self._seen = stamp_of(file)
        self._waited = 0.0

    def poll(self, seconds: float) -> bool:
        """True once after each save.

        Text editors empty the file before they write it, or move it aside and put another in its
        place. So a change counts only when the file is there, and has held still between two looks.
        """
        self._waited += seconds
        if self._waited < LOOK_SECONDS:
            return False
        self._waited = 0.0
        before, self._seen = self._seen, stamp_of(self._file)
        if self._seen in ("", self._reported) or self._seen != before:
            return False
        self._reported = self._seen
        return True
