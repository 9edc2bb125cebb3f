"""A progress bar, for work that turns out to be long."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """It shows after a second, and only on a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, unit=f" {unit}", delay=1.0, leave=False)
