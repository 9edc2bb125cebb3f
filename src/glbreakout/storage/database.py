"""A SQLite file that carries on in memory when the disk lets it down."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from glbreakout.storage import schema
from glbreakout.storage.errors import NewerVersionError
from glbreakout.storage.files import move_damaged
from glbreakout.storage.notices import Notices, cause
from glbreakout.storage.schema import TROUBLE, Row, RowsByTable

LOCK_WAIT_SECONDS = 5.0

# Reading a WAL database normally writes an index beside it. Where the disk forbids that, the second
# way still reads the log that a crash left behind, and the third reads a file that has no log.
_WAYS_TO_READ = ("mode=ro", "mode=ro&readonly_shm=1", "immutable=1")

T = TypeVar("T")


class Database:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._in_memory = False
        self._inode: int | None = None  # tells our file from one that has taken its place
        with _one_copy_at_a_time(path):
            try:
                self._inode = _inode(path)
                _inspect(path)
                self._open({})
            except TROUBLE as error:
                self._recover(error, _rescue(path))

    def read(self, sql: str, parameters: Row) -> list[Row]:
        return self._run(lambda: self._connection.execute(sql, parameters).fetchall())

    def write(self, sql: str, parameters: Row) -> int:
        """Commit one statement, and return the id of the row that it inserted."""

        def commit() -> int:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                # A newer copy of the game may have upgraded the file since it was opened.
                schema.refuse_newer(self._connection)
                return self._connection.execute(sql, parameters).lastrowid or 0

        return self._run(commit)

    def stop_saving(self, error: Exception) -> None:
        self._move_to_memory(error, self._close_with_rows())

    def close(self) -> None:
        self._connection.close()

    def _run(self, job: Callable[[], T]) -> T:
        """Try the file, then a replacement if it was damaged, then memory."""
        for may_replace in (True, False):
            try:
                return job()
            except (sqlite3.ProgrammingError, sqlite3.IntegrityError, sqlite3.DataError):
                raise  # the caller's mistake, not the disk's
            except TROUBLE as error:
                if self._in_memory:
                    raise
                if may_replace and schema.is_damage(error):
                    with _one_copy_at_a_time(self._path):
                        self._recover(error, self._close_with_rows())
                else:
                    self.stop_saving(error)
        return job()

    def _close_with_rows(self) -> RowsByTable:
        with closing(self._connection):
            return schema.readable_rows(self._connection)

    def _open(self, rows: RowsByTable) -> None:
        connection = _connect(_address(self._path, "mode=rwc"))
        try:
            schema.refuse_newer(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            # A commit then reaches the system, where it outlives us, without waiting for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
            schema.create(connection, rows)
            self._inode = _inode(self._path)
        except TROUBLE:
            connection.close()
            raise
        self._connection = connection

    def _recover(self, error: Exception, rows: RowsByTable) -> None:
        if not schema.is_damage(error):
            self._move_to_memory(error, rows)
            return
        try:
            self._replace_damaged_file(rows)
        except TROUBLE as further_error:
            self._move_to_memory(further_error, rows)

    def _replace_damaged_file(self, rows: RowsByTable) -> None:
        if _inode(self._path) != self._inode:
            self._open({})  # another copy of the game has replaced it already
            return
        aside = move_damaged(self._path)
        self._notices.say(f"{self._path.name} was damaged and is set aside as {aside.name}.")
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self._path}{suffix}").replace(f"{aside}{suffix}")
        self._open(rows)

    def _move_to_memory(self, error: Exception, rows: RowsByTable) -> None:
        self._connection = _connect(":memory:")
        self._in_memory = True
        schema.create(self._connection, rows)
        self._notices.say(f"Nothing is being saved to {self._path.name}: {cause(error)}.")


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def _address(path: Path, options: str) -> str:
    # Not Path.as_uri(): it makes a host of a Windows share, which SQLite refuses.
    return f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}"


def _connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=LOCK_WAIT_SECONDS, isolation_level=None, uri=True)
    connection.text_factory = bytes
    return connection


def _inspect(path: Path) -> None:
    """Raise if the file is damaged or newer. Read-only, since even closing it could change it."""
    try:
        with closing(_connect(_address(path, "mode=ro"))) as connection:
            schema.verify(connection)
    except TROUBLE as error:
        if schema.is_damage(error) or isinstance(error, NewerVersionError):
            raise


@contextmanager
def _one_copy_at_a_time(path: Path) -> Iterator[None]:
    """Keep other copies of the game from opening the file while this one makes or replaces it."""
    with ExitStack() as held:
        # An empty database is a portable lock that a crash releases. If it can't be made,
        # neither can anything else in the folder, and there is nothing to guard.
        with suppress(*TROUBLE):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(
                closing(_connect(_address(path.with_suffix(".lock"), "mode=rwc")))
            )
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def _rescue(path: Path) -> RowsByTable:
    """Whatever can be read from a file that cannot be used."""
    for options in _WAYS_TO_READ:
        with suppress(*TROUBLE), closing(_connect(_address(path, options))) as connection:
            connection.execute("PRAGMA writable_schema = ON")  # lets a truncated file be read
            rows = schema.readable_rows(connection)
            if any(rows.values()):
                return rows
    return {}
