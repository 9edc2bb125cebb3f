"""Writing and moving files so that a crash or a clash of names loses nothing."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the process dies, the file is either the old one or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Through a symbolic link, so that a file kept among one's dotfiles stays linked.
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def keep_copy(path: Path, label: str, content: bytes) -> Path:
    """Write to a new file that is named after `path`."""
    with _unused_name(path, label) as copy:
        write_atomically(copy, content)
    return copy


def move_damaged(path: Path) -> Path:
    with _unused_name(path, "damaged") as aside:
        path.replace(aside)
    return aside


@contextmanager
def _unused_name(path: Path, label: str) -> Iterator[Path]:
    """Claim `stem.label-N.suffix` by creating it, so that no other process can pick it too."""
    for number in count(1):
        claimed = path.with_stem(f"{path.stem}.{label}-{number}")
        try:
            claimed.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    try:
        yield claimed
    except OSError:
        claimed.unlink()
        raise
