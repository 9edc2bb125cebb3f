"""The hall of fame, progress through the levels, and suspended runs."""

import datetime
from collections.abc import Callable
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import TypeVar

from glbreakout.storage.database import Database
from glbreakout.storage.files import keep_copy
from glbreakout.storage.notices import Notices
from glbreakout.storage.schema import Row

FILE_NAME = "saves.sqlite"
PLACES = 10

_ON_BOARD = "mode = ? AND level_set = ? AND difficulty = ?"
_IN_SLOT = "mode = ? AND level_set = ?"

T = TypeVar("T")


@dataclass(frozen=True)
class Board:
    """Scores and progress are compared only within one of these."""

    mode: str
    level_set: str
    difficulty: str


@dataclass(frozen=True)
class Score:
    name: str
    points: int
    level: int
    date: datetime.date


@dataclass(frozen=True)
class LevelRecord:
    stars: int
    points: int
    seconds: float


@dataclass(frozen=True)
class Suspended:
    mode: str
    level_set: str
    summary: str


class Store:
    """Each change is saved when its call returns. Disk trouble goes to `notices`, never raised."""

    def __init__(self, folder: Path, notices: list[str]) -> None:
        self._folder = folder
        self._notices = Notices(notices)
        self._database = Database(folder / FILE_NAME, self._notices)

    def close(self) -> None:
        self._database.close()

    def top_scores(self, board: Board) -> list[Score]:
        """Best first; the earlier score wins a tie."""
        return self._read(
            _score,
            f"SELECT name, points, level, date FROM scores WHERE {_ON_BOARD}"
            f" ORDER BY points DESC, date, id LIMIT {PLACES}",
            *astuple(board),
        )

    def qualifies(self, board: Board, points: int) -> bool:
        top = self.top_scores(board)
        return points > 0 and (len(top) < PLACES or points > top[-1].points)

    def add_score(self, board: Board, score: Score) -> int:
        """Return the id that `rename_score` takes."""
        return self._write(
            "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            *astuple(board),
            score.name,
            # sqlite3 would store a numpy number as its raw bytes.
            int(score.points),
            int(score.level),
            score.date.isoformat(),
        )

    def rename_score(self, id: int, name: str) -> None:
        self._write("UPDATE scores SET name = ? WHERE id = ?", name, id)

    def boards(self) -> list[Board]:
        """Those that have scores, sorted."""
        return self._read(
            lambda *row: Board(*map(_text, row)),
            "SELECT DISTINCT mode, level_set, difficulty FROM scores ORDER BY 1, 2, 3",
        )

    def record_level(self, board: Board, level_number: int, record: LevelRecord) -> None:
        """Keep the most stars, the most points and the shortest time, each on its own."""
        self._write(
            """INSERT INTO progress VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (mode, level_set, difficulty, level) DO UPDATE SET
                stars = max(stars, excluded.stars),
                points = max(points, excluded.points),
                seconds = min(seconds, excluded.seconds)""",
            *astuple(board),
            int(level_number),
            int(record.stars),
            int(record.points),
            float(record.seconds),
        )

    def progress(self, board: Board) -> dict[int, LevelRecord]:
        query = f"SELECT level, stars, points, seconds FROM progress WHERE {_ON_BOARD} ORDER BY 1"
        return dict(self._read(_numbered_record, query, *astuple(board)))

    def suspend(self, mode: str, level_set: str, summary: str, state: bytes) -> None:
        # Replacing gives the row a new, highest id, which is what orders the runs.
        query = "INSERT OR REPLACE INTO suspended VALUES (NULL, ?, ?, ?, ?)"
        self._write(query, mode, level_set, summary, state)

    def suspended(self) -> list[Suspended]:
        """Newest first."""
        return self._read(
            lambda *row: Suspended(*map(_text, row)),
            "SELECT mode, level_set, summary FROM suspended ORDER BY id DESC",
        )

    def state_of(self, mode: str, level_set: str) -> bytes | None:
        query = f"SELECT CAST(state AS BLOB) FROM suspended WHERE {_IN_SLOT}"
        return next(iter(self._read(bytes, query, mode, level_set)), None)

    def discard(self, mode: str, level_set: str) -> None:
        self._write(f"DELETE FROM suspended WHERE {_IN_SLOT}", mode, level_set)

    def set_aside(self, mode: str, level_set: str) -> None:
        """Move a state that the game cannot read out of its slot and into a file."""
        state = self.state_of(mode, level_set)
        if state is None:
            return
        try:
            copy = keep_copy(self._folder / "run.bin", "unreadable", state)
        except OSError as error:
            # The database holds the only copy, which the next save would replace.
            self._database.stop_saving(error)
            self._notices.say("The suspended run can't be read, and is left where it is.")
        else:
            self._notices.say(f"The suspended run can't be read, and is kept as {copy.name}.")
        self.discard(mode, level_set)

    def _read(self, build: Callable[..., T], sql: str, *parameters: object) -> list[T]:
        found = []
        for row in self._database.read(sql, _encoded(parameters)):
            try:
                found.append(build(*row))
            except (ValueError, TypeError, OverflowError):
                # SQLite checks a file's structure, not the values in it.
                self._notices.say(f"A damaged entry in {FILE_NAME} is not shown.")
        return found

    def _write(self, sql: str, *parameters: object) -> int:
        return self._database.write(sql, _encoded(parameters))


def _encoded(values: Row) -> Row:
    return tuple(
        value.encode("utf-8", "surrogatepass") if isinstance(value, str) else value
        for value in values
    )


def _text(stored: bytes) -> str:
    return str(stored, "utf-8", "surrogatepass")


def _score(name: bytes, points: int, level: int, date: bytes) -> Score:
    return Score(_text(name), int(points), int(level), datetime.date.fromisoformat(_text(date)))


def _numbered_record(level: int, stars: int, points: int, time: float) -> tuple[int, LevelRecord]:
    return int(level), LevelRecord(int(stars), int(points), float(time))
