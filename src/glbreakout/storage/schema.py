"""The database's tables in each version, and how to check, read, create and upgrade them."""

import sqlite3
from contextlib import suppress

from glbreakout.storage.errors import DamageError, NewerVersionError
from glbreakout.storage.migrations import MIGRATIONS, Row, RowsByTable

# Text is kept as BLOBs of UTF-8, because a file name can hold what SQLite's TEXT cannot.
_BOARD = "mode BLOB NOT NULL, level_set BLOB NOT NULL, difficulty BLOB NOT NULL"
_SCORE = "name BLOB NOT NULL, points INTEGER NOT NULL, level INTEGER NOT NULL, date BLOB NOT NULL"
_RECORD = "stars INTEGER NOT NULL, points INTEGER NOT NULL, seconds REAL NOT NULL"
_BY_NUMBER = (
    f"{_BOARD}, level INTEGER NOT NULL, {_RECORD}, UNIQUE (mode, level_set, difficulty, level)"
)
# The state comes last, so that listing the runs does not read it.
_RUN = "mode BLOB NOT NULL, level_set BLOB NOT NULL, summary BLOB NOT NULL, state BLOB NOT NULL"

# A released version is never edited: add the next one, and a step to MIGRATIONS.
TABLES = {
    1: {
        "scores": f"id INTEGER PRIMARY KEY, {_BOARD}, {_SCORE}",
        "progress": _BY_NUMBER,
        "suspended": f"id INTEGER PRIMARY KEY, {_RUN}, UNIQUE (mode, level_set)",
    },
    2: {
        "scores": f"""
            id INTEGER PRIMARY KEY, token BLOB NOT NULL UNIQUE, {_BOARD}, {_SCORE},
            columns INTEGER NOT NULL, conditions INTEGER NOT NULL""",
        "records": f"""
            level_id BLOB NOT NULL, difficulty BLOB NOT NULL, {_RECORD},
            conditions INTEGER NOT NULL, UNIQUE (level_id, difficulty, conditions)""",
        # Version 1's records, until their set is found and its levels' ids are known.
        "numbered_records": _BY_NUMBER,
        "level_sets": "level_set BLOB NOT NULL UNIQUE, level_ids BLOB NOT NULL",
        "runs": f"id INTEGER PRIMARY KEY, token BLOB NOT NULL UNIQUE, {_RUN}",
        "awards": "award BLOB NOT NULL UNIQUE, date BLOB NOT NULL",
        # `won_start` finds the entry of a win that may yet go on without end.
        "heists": """
            id INTEGER PRIMARY KEY, token BLOB NOT NULL UNIQUE, counts INTEGER NOT NULL,
            won_start BLOB, entry BLOB NOT NULL""",
    },
}
VERSION = max(TABLES)

# SQLite's message about a damaged schema quotes the damage, which Python then fails to decode.
DB_ERRORS = (sqlite3.DatabaseError, OSError, DamageError, NewerVersionError, UnicodeDecodeError)


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, as opposed to the disk or a lock."""
    # A plain SQLITE_ERROR from our fixed queries means a missing column or a garbled header.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamageError | UnicodeDecodeError) or _code(error) in codes


def is_locked(error: Exception | None) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _code(error: Exception | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def version_of(connection: sqlite3.Connection) -> int:
    """A blank database counts as today's. Raises if it is newer."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerVersionError
    return version if version in TABLES else VERSION


def verify(connection: sqlite3.Connection) -> None:
    """Raise unless the database is blank, or ours and sound."""
    ours = {
        _compact(f"CREATE TABLE {table} ({columns})".encode())
        for table, columns in TABLES[version_of(connection)].items()
    }
    query = "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE type = 'table'"
    found = {_compact(sql) for (sql,) in connection.execute(query)}
    if found and not ours <= found:
        raise DamageError("its tables are not the game's")
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
        raise DamageError("it fails its integrity check")


def _compact(sql: bytes | None) -> bytes:
    return b"".join((sql or b"").split())


def prepare(connection: sqlite3.Connection, rows: RowsByTable) -> None:
    """In one transaction: upgrade older tables, add missing ones, and put `rows` in them."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if (version := version_of(connection)) < VERSION:
            old = {name: list(_rows(connection, name)) for name in TABLES[version]}
            rows = _migrated(old, version)
            for table in old:
                connection.execute(f"DROP TABLE {table}")
        for table, columns in TABLES[VERSION].items():
            connection.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
            for row in rows.get(table, ()):
                _insert(connection, table, row)
        # Always written, so that a disk that takes no writes is found before the first score.
        connection.execute(f"PRAGMA user_version = {VERSION}")


def readable_rows(connection: sqlite3.Connection) -> RowsByTable:
    """Each table as far as it can be read, in today's version."""
    with suppress(*DB_ERRORS):
        version = version_of(connection)
        rows: RowsByTable = {table: [] for table in TABLES[version]}
        for table, found in rows.items():
            with suppress(*DB_ERRORS):
                found.extend(_rows(connection, table))
        return _migrated(rows, version)
    return {}


def _rows(connection: sqlite3.Connection, table: str) -> sqlite3.Cursor:
    return connection.execute(f"SELECT * FROM {table}")


def _migrated(rows: RowsByTable, version: int) -> RowsByTable:
    for step in range(version, VERSION):
        rows = MIGRATIONS[step](rows)
    return rows


def _insert(connection: sqlite3.Connection, table: str, row: Row) -> None:
    try:
        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    except sqlite3.DatabaseError as error:
        # A row out of a damaged file may not fit its table.
        if not (is_damage(error) or isinstance(error, sqlite3.IntegrityError)):
            raise
