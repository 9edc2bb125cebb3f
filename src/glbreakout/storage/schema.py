"""The tables of the database, and whether a file holds them."""

import sqlite3
from contextlib import suppress
from typing import Any

from glbreakout.storage.errors import DamageError, NewerVersionError

# Any change to the tables needs a new version and an upgrade, or old files count as damaged.
VERSION = 1

# Text is kept as BLOBs of UTF-8, because a file name can hold what SQLite's TEXT cannot.
_BOARD = "mode BLOB NOT NULL, level_set BLOB NOT NULL, difficulty BLOB NOT NULL"
_TABLES = {
    "scores": f"""
        id INTEGER PRIMARY KEY, {_BOARD},
        name BLOB NOT NULL, points INTEGER NOT NULL, level INTEGER NOT NULL, date BLOB NOT NULL""",
    "progress": f"""
        {_BOARD}, level INTEGER NOT NULL,
        stars INTEGER NOT NULL, points INTEGER NOT NULL, seconds REAL NOT NULL,
        UNIQUE (mode, level_set, difficulty, level)""",
    # The state comes last, so that listing the runs does not read it.
    "suspended": """
        id INTEGER PRIMARY KEY, mode BLOB NOT NULL, level_set BLOB NOT NULL,
        summary BLOB NOT NULL, state BLOB NOT NULL,
        UNIQUE (mode, level_set)""",
}

Row = tuple[Any, ...]
RowsByTable = dict[str, list[Row]]


# SQLite's message about a damaged schema quotes the damage, which Python then fails to decode.
TROUBLE = (sqlite3.DatabaseError, OSError, DamageError, NewerVersionError, UnicodeDecodeError)


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, as opposed to the disk or a lock."""
    # A plain SQLITE_ERROR from our fixed queries means a missing column or a garbled header.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamageError | UnicodeDecodeError) or primary_code in codes


def refuse_newer(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
        raise NewerVersionError


def verify(connection: sqlite3.Connection) -> None:
    """Raise unless the database is blank, or ours and sound."""
    refuse_newer(connection)
    found = {
        _squeezed(sql)
        for (sql,) in connection.execute(
            "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE type = 'table'"
        )
    }
    ours = {
        _squeezed(f"CREATE TABLE {table} ({columns})".encode())
        for table, columns in _TABLES.items()
    }
    if found and not ours <= found:
        raise DamageError("its tables are not the game's")
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
        raise DamageError("it fails its integrity check")


def _squeezed(sql: bytes | None) -> bytes:
    return b"".join((sql or b"").split())


def create(connection: sqlite3.Connection, rows: RowsByTable) -> None:
    """Add whichever tables are missing, and put `rows` in them."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        refuse_newer(connection)
        for table, columns in _TABLES.items():
            connection.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
            for row in rows.get(table, ()):
                marks = ", ".join("?" * len(row))
                try:
                    connection.execute(f"INSERT INTO {table} VALUES ({marks})", row)
                except sqlite3.DatabaseError as error:
                    # A row out of a damaged file may not fit its table.
                    if not (is_damage(error) or isinstance(error, sqlite3.IntegrityError)):
                        raise
        # Always written, so that a disk that takes no writes is found before the first score.
        connection.execute(f"PRAGMA user_version = {VERSION}")


def readable_rows(connection: sqlite3.Connection) -> RowsByTable:
    """Each table as far as it can be read."""
    rows: RowsByTable = {table: [] for table in _TABLES}
    for table, found in rows.items():
        with suppress(*TROUBLE):
            refuse_newer(connection)
            found.extend(connection.execute(f"SELECT * FROM {table}"))
    return rows
