"""Runs slow reads off the frame loop."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def in_background(jobs: Sequence[Callable[[], T]]) -> list[Future[T]]:
    """In order, less those cancelled meanwhile. One that hangs does not stop the game closing."""
    futures: list[Future[T]] = [Future() for _ in jobs]

    def work() -> None:
        for job, future in zip(jobs, futures, strict=True):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:  # raised again where the result is asked for
                    future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return futures
