"""A progress bar, and a Ctrl-C that always works, for work that turns out to be long."""

import signal
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """It shows after a second, and only on a terminal."""
    items = _interruptible(items)
    if not (sys.stderr and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, unit=f" {unit}", delay=1.0, leave=False)


def _interruptible(items: Iterable[T]) -> Iterator[T]:
    """numpy swallows an interrupt that comes while it inspects an enum, so it is raised again."""
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    usual = signal.getsignal(signal.SIGINT)
    signal.signal(signal.SIGINT, interrupt if usual is signal.default_int_handler else usual)
    try:
        for item in items:
            yield item
            if interrupted:
                raise KeyboardInterrupt
    finally:
        signal.signal(signal.SIGINT, usual)
