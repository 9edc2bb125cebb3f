"""Runs the database on a thread of its own, so that no frame waits for a write."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from glbreakout.storage.database import Change, Database
from glbreakout.storage.migrations import Row
from glbreakout.storage.notices import Notices

T = TypeVar("T")


class DatabaseWorker:
    """Jobs run in order, so a read sees every write that was asked for before it."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._name, self._notices = path.name, notices
        self._thread = ThreadPoolExecutor(1, "database")
        self._jobs: deque[Future[None]] = deque()
        self._database = self._thread.submit(Database, path, notices).result()
        self._closed = False

    @property
    def save_error(self) -> str | None:
        return self._database.save_error

    def read(self, build: Callable[..., T], sql: str, *parameters: object) -> list[T]:
        """`build` makes a value of each row's columns."""
        found = []
        for row in self._thread.submit(self._database.read, sql, _encoded(parameters)).result():
            try:
                found.append(build(*row))
            except (ValueError, TypeError, OverflowError):
                # SQLite checks a file's structure, not the values in it.
                self._notices.say(f"A damaged entry in {self._name} is not shown.")
        return found

    def write(self, *changes: Change) -> None:
        """In one transaction. A parameter may be a function, which is called on the thread."""

        def job() -> None:
            self._database.write([c._replace(parameters=_encoded(c.parameters)) for c in changes])

        self._jobs.append(self._thread.submit(job))

    def retry(self) -> None:
        """Go back to the file, if the database is in memory and no job is still running."""
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()  # a bug in a job is raised here
        if not self._jobs and self._database.is_in_memory:
            self._jobs.append(self._thread.submit(self._database.save))

    def wait(self) -> None:
        while self._jobs:
            self._jobs.popleft().result()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._jobs.append(self._thread.submit(self._database.close))
            self._thread.shutdown()
            self.wait()


def decoded(stored: bytes) -> str:
    return str(stored, "utf-8", "surrogatepass")


def _encoded(parameters: Row) -> Row:
    values = (value() if callable(value) else value for value in parameters)
    return tuple(v.encode("utf-8", "surrogatepass") if isinstance(v, str) else v for v in values)
