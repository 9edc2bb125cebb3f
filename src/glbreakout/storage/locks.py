"""Lock files that show other processes that a file's writer is alive. A crash releases them.

Each is an empty file beside what it guards, named by a random token.
"""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PREFIX = ".glbreakout-"
TOKEN_BYTES = 8
_NAME = re.compile(rf"{re.escape(PREFIX)}([0-9a-f]{{{2 * TOKEN_BYTES}}})\.(?:lock|tmp)")
# A process that only looks at a lock has it for an instant.
_WAIT_SECONDS = 2.0


@contextmanager
def holding(folder: Path, token: str) -> Iterator[None]:
    """On a disk that has no locks, the work goes on without one."""
    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(try_lock(folder, token, _WAIT_SECONDS))
        yield


def is_held(folder: Path, token: str) -> bool:
    try:
        with try_lock(folder, token):
            return False
    except OSError as error:
        return isinstance(error, TimeoutError)


def tokens_in(folder: Path) -> set[str]:
    """Of the locks and temporary files there."""
    try:
        names = os.listdir(folder)  # noqa: PTH208, as a Path for each of thousands is slow
    except OSError:
        return set()
    return {match[1] for match in map(_NAME.fullmatch, names) if match}


@contextmanager
def try_lock(folder: Path, token: str, seconds: float = 0) -> Iterator[None]:
    """Raises TimeoutError if the owner is alive, and another OSError if that can't be told."""
    from filelock import FileLock  # it imports asyncio, which would slow every start

    file = folder / f"{PREFIX}{token}.lock"
    lock = FileLock(file, timeout=seconds, thread_local=False)
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            file.unlink()
