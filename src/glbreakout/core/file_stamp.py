"""Detects that a file was written, from its time, size and inode."""

from pathlib import Path


def stamp_of(file: Path) -> str:
    """It changes when the file is written or replaced, and is empty while there is none."""
    try:
        found = file.stat()
    except OSError:
        return ""
    return f"{found.st_mtime_ns} {found.st_size} {found.st_ino}"
