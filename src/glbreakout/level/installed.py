"""Finds the LBreakout sets that this machine already has."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from glbreakout.level.formats import lbreakout_format
from glbreakout.level.sources import files_in, natural_order

GAMES = ("lbreakout2", "lbreakouthd")
# Those of Linux and the BSDs, then Homebrew and MacPorts.
SHARED_DATA = ("/usr/share", "/usr/local/share", "/opt/homebrew/share", "/opt/local/share")
# Each holds a list of folders, or on Windows one.
DATA_VARIABLES = ("XDG_DATA_DIRS", "ProgramFiles", "ProgramFiles(x86)")
OWN_FOLDERS = (".lgames/lbreakout2-levels", ".lbreakouthd/levels")  # in the user's home


def installed_sets() -> list[Path]:
    """The games' sets and the user's own, in natural order."""
    listed = (os.environ.get(name, "").split(os.pathsep) for name in DATA_VARIABLES)
    roots = [*SHARED_DATA, *(root for roots in listed for root in roots if root)]
    shipped = [
        Path(root, between, game, "levels")
        for game in GAMES
        for root in dict.fromkeys(roots)
        for between in ("games", "")
    ]
    own = [Path.home() / folder for folder in OWN_FOLDERS]
    # Apart, so that the user's edit of a shipped set is never taken for a copy of it.
    return sorted([*_distinct_sets(shipped), *_distinct_sets(own)], key=natural_order)


def _distinct_sets(folders: Iterable[Path]) -> list[Path]:
    """The two games ship mostly the same files: equal name, size and start count as one."""
    sets: dict[tuple[str, int, bytes], Path] = {}
    for file in _files(folders):
        with suppress(OSError), file.open("rb") as stream:
            head = stream.read(lbreakout_format.HEAD_BYTES)
            if lbreakout_format.claims(file, head):
                sets.setdefault((file.name, file.stat().st_size, head), file)
    return list(sets.values())


def _files(folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        with suppress(OSError):  # most of them do not exist
            yield from files_in(folder)
