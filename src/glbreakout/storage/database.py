"""The SQLite connection: recovers damaged files, and queues writes while the disk fails."""

import os
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from glbreakout.storage import schema
from glbreakout.storage.errors import NewerVersionError
from glbreakout.storage.files import move_damaged
from glbreakout.storage.migrations import Row, RowsByTable
from glbreakout.storage.notices import Notices, cause
from glbreakout.storage.schema import DB_ERRORS

LOCK_WAIT_SECONDS = 0.2  # short, because a change that fails is tried again
LAST_LOCK_WAIT_SECONDS = 5.0  # on closing, and for another copy of the game to open the file

# Reading a WAL database normally writes an index beside it. Where the disk forbids that, the second
# way still reads the log that a crash left behind, and the third reads a file that has no log.
_READ_ONLY_OPTIONS = ("mode=ro", "mode=ro&readonly_shm=1", "immutable=1")

T = TypeVar("T")


class Change(NamedTuple):
    sql: str
    parameters: Row
    key: Hashable = None  # replaces any pending change with the same key


class Database:
    """While the file can't be used, reads use a copy in memory that has the pending changes."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.save_error: str | None = None  # a warning, for as long as a change is pending
        self._path = path
        self._notices = notices
        self._pending: dict[Hashable, Change] = {}
        self._file: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._error: Exception | None = None  # of the last try
        self._recovered: RowsByTable = {}  # from a damaged file, until a new one holds them
        self._inode: int | None = None  # tells our file from one that has taken its place
        self.save()
        if self._error:
            notices.say(f"{path.name} can't be used for now: {cause(self._error)}.")

    @property
    def is_in_memory(self) -> bool:
        return self._memory is not None

    def read(self, sql: str, parameters: Row) -> list[Row]:
        if self._memory is None:
            try:
                return self._on_file(lambda file: file.execute(sql, parameters).fetchall())
            except DB_ERRORS as error:
                self._fall_back_to_memory(error)
        assert self._memory is not None
        return self._memory.execute(sql, parameters).fetchall()

    def write(self, changes: list[Change]) -> None:
        """All of them, after all that is pending, in one transaction."""
        for change in changes:
            key = change.key or object()
            self._pending.pop(key, None)
            self._pending[key] = change
        if self._memory:
            _commit(self._memory, changes)
        self.save()

    def save(self) -> None:
        """Try to write what is pending."""
        try:
            self._on_file(lambda file: _commit(file, self._pending.values()))
        except DB_ERRORS as error:
            self._fall_back_to_memory(error)
        else:
            if self._memory:
                self._memory.close()
            self._pending, self._memory, self._error, self.save_error = {}, None, None, None

    def close(self) -> None:
        deadline = time.monotonic() + LAST_LOCK_WAIT_SECONDS
        while self._pending:
            self.save()
            if not schema.is_locked(self._error) or time.monotonic() > deadline:
                break
        for connection in filter(None, (self._file, self._memory)):
            connection.close()

    def _on_file(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """A file that turns out to be damaged is replaced, and the job is done on the new one."""
        file = self._file or self._open()
        try:
            return job(file)
        except DB_ERRORS as error:
            if not schema.is_damage(error):
                raise
        with _process_lock(self._path):
            return job(self._replace_damaged_file())

    def _open(self) -> sqlite3.Connection:
        with _process_lock(self._path):
            try:
                self._inode = _inode(self._path)
                _verify_file(self._path)
                return self._connect(self._recovered)
            except DB_ERRORS as error:
                if not schema.is_damage(error):
                    raise
            return self._replace_damaged_file()

    def _connect(self, rows: RowsByTable) -> sqlite3.Connection:
        connection = _connect(_uri(self._path, "mode=rwc"))
        try:
            schema.version_of(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            # A commit then reaches the system, where it outlives us, without waiting for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
            schema.prepare(connection, rows)
            self._inode = _inode(self._path)
        except DB_ERRORS:
            connection.close()
            raise
        self._file, self._recovered = connection, {}
        return connection

    def _replace_damaged_file(self) -> sqlite3.Connection:
        rows = self._close_and_read_rows()
        if _inode(self._path) != self._inode:
            return self._connect({})  # another copy of the game has replaced it already
        aside = move_damaged(self._path)
        self._recovered = rows
        self._notices.say(f"{self._path.name} was damaged and is set aside as {aside.name}.")
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self._path}{suffix}").replace(f"{aside}{suffix}")
        return self._connect(rows)

    def _close_and_read_rows(self) -> RowsByTable:
        file, self._file = self._file, None
        if file is None:
            return self._recovered or _recover_rows(self._path)
        with closing(file):
            return schema.readable_rows(file)

    def _fall_back_to_memory(self, error: Exception) -> None:
        if isinstance(error, sqlite3.ProgrammingError):
            raise error  # the caller's mistake, not the disk's
        self._error = error
        if self._pending:
            self.save_error = f"Progress is not saved to {self._path.name}: {cause(error)}."
        if self._memory is None:
            self._memory = _connect(":memory:")
            schema.prepare(self._memory, self._close_and_read_rows())
            _commit(self._memory, self._pending.values())


def _commit(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        schema.version_of(connection)  # a newer copy of the game may have upgraded the file
        for change in changes:
            connection.execute(change.sql, change.parameters)


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def _uri(path: Path, options: str) -> str:
    # Not Path.as_uri(): it makes a host of a Windows share, which SQLite refuses.
    return f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}"


def _connect(uri: str, lock_wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, timeout=lock_wait, isolation_level=None, uri=True)
    connection.text_factory = bytes
    return connection


def _verify_file(path: Path) -> None:
    """Raise if the file is damaged or newer. Read-only, since even closing it could change it."""
    try:
        with closing(_connect(_uri(path, "mode=ro"))) as connection:
            schema.verify(connection)
    except DB_ERRORS as error:
        if schema.is_damage(error) or isinstance(error, NewerVersionError):
            raise


@contextmanager
def _process_lock(path: Path) -> Iterator[None]:
    """Keep other copies of the game from opening the file while this one makes or replaces it."""
    with ExitStack() as held:
        # An empty database is a portable lock that a crash releases. If it can't be made,
        # neither can anything else in the folder, and there is nothing to guard.
        with suppress(*DB_ERRORS):
            path.parent.mkdir(parents=True, exist_ok=True)
            uri = _uri(path.with_suffix(".lock"), "mode=rwc")
            lock = held.enter_context(closing(_connect(uri, LAST_LOCK_WAIT_SECONDS)))
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def _recover_rows(path: Path) -> RowsByTable:
    """Whatever can be read from a file that cannot be used."""
    for options in _READ_ONLY_OPTIONS:
        with suppress(*DB_ERRORS), closing(_connect(_uri(path, options))) as connection:
            connection.execute("PRAGMA writable_schema = ON")  # lets a truncated file be read
            rows = schema.readable_rows(connection)
            if any(rows.values()):
                return rows
    return {}
