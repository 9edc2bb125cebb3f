"""The API for saved data: the hall of fame, level records, suspended runs, and progress."""

import datetime
import json
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from glbreakout.modes.level_set import CAMPAIGN, LevelSet
from glbreakout.modes.progress.history import PastHeist
from glbreakout.modes.progress.unlocks import Progress
from glbreakout.modes.run import Conditions, Summary
from glbreakout.sim.serialize import deserialize, serialize
from glbreakout.storage.database import Change
from glbreakout.storage.files import keep_copy
from glbreakout.storage.level_sets import LevelSetTracker, record_change
from glbreakout.storage.notices import Notices
from glbreakout.storage.worker import DatabaseWorker, decoded

FILE_NAME = "saves.sqlite"
PLACES = 10


def _new_token() -> str:
    """A row id that is chosen before the write, and is unique across processes."""
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Board:
    """Identifies a leaderboard. Scores are compared only within one."""

    mode: str
    level_set: str
    difficulty: str
    columns: int = 0  # the width asked of its pictures, if any was
    conditions: Conditions = Conditions.STANDARD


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
    conditions: Conditions = Conditions.STANDARD  # of the points and the time


@dataclass(frozen=True)
class SavedRun:
    """One save of a run. The next save has another token."""

    mode: str
    level_set: str
    summary: Summary
    token: str = field(default_factory=_new_token)


class Store:
    """Changes are written in the background. A disk error goes to `save_error`, never raised."""

    def __init__(self, folder: Path, notices: list[str]) -> None:
        self._folder = folder
        self._notices = Notices(notices)
        self._database = DatabaseWorker(folder / FILE_NAME, self._notices)
        self._sets = LevelSetTracker(folder, self._database)
        self._sets.upgrade()

    @property
    def save_error(self) -> str | None:
        """A warning, for as long as the disk has refused a change."""
        return self._database.save_error

    def retry(self) -> None:
        self._database.retry()

    def wait(self) -> None:
        """Until every change so far is on disk, or has been refused."""
        self._database.wait()

    def close(self) -> None:
        self._database.close()

    def recognise(self, levels: LevelSet) -> None:
        """Call when a set is opened. If it was moved or renamed, its scores and runs follow it."""
        self._sets.recognise(levels)

    def top_scores(self, board: Board) -> list[Score]:
        """Best first; the earlier score wins a tie."""
        return self._database.read(
            _score,
            "SELECT name, points, level, date FROM scores WHERE mode = ? AND level_set = ?"
            " AND difficulty = ? AND columns = ? AND conditions = ?"
            f" ORDER BY points DESC, date, id LIMIT {PLACES}",
            *self._columns(board),
        )

    def qualifies(self, board: Board, points: int) -> bool:
        top = self.top_scores(board)
        return points > 0 and (len(top) < PLACES or points > top[-1].points)

    def add_score(self, board: Board, score: Score) -> str:
        """Returns the token that `rename_score` takes."""
        token = _new_token()
        # sqlite3 would store a numpy number as its raw bytes.
        values = score.name, int(score.points), int(score.level), score.date.isoformat()
        sql = """INSERT OR IGNORE INTO scores
            (token, mode, level_set, difficulty, columns, conditions, name, points, level, date)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
        self._database.write(Change(sql, (token, *self._columns(board), *values)))
        return token

    def rename_score(self, token: str, name: str) -> None:
        self._database.write(Change("UPDATE scores SET name = ? WHERE token = ?", (name, token)))

    def boards(self) -> list[Board]:
        """Those that have scores, sorted."""

        def build(mode: bytes, key: bytes, name: bytes, columns: int, conditions: int) -> Board:
            variant = int(columns), Conditions(conditions)
            return Board(decoded(mode), self._sets.key_of(key), decoded(name), *variant)

        query = "SELECT DISTINCT mode, level_set, difficulty, columns, conditions FROM scores"
        return self._database.read(build, f"{query} ORDER BY 1, 2, 3, 4, 5")

    def record_level(self, level_id: str, difficulty: str, record: LevelRecord) -> None:
        values = int(record.stars), int(record.points), float(record.seconds)
        self._database.write(record_change(level_id, difficulty, *values, int(record.conditions)))

    def records(self, difficulty: str) -> dict[str, LevelRecord]:
        """By level id. Stars count under any conditions, and the rest under the most usual."""
        query = "SELECT level_id, stars, points, seconds, conditions FROM records"
        rows = self._database.read(_record, f"{query} WHERE difficulty = ? ORDER BY 5", difficulty)
        records: dict[str, LevelRecord] = {}
        for level_id, record in rows:
            first = records.get(level_id, record)
            records[level_id] = replace(first, stars=max(first.stars, record.stars))
        return records

    def save_run(
        self, run: SavedRun, state: Callable[[], bytes], replaces: SavedRun | None = None
    ) -> None:
        """`state` is called on another thread.

        If another window has played on from `replaces` meanwhile, its save has another token, and
        both are kept.
        """
        summary = json.dumps(serialize(run.summary))
        row = run.token, run.mode, self._sets.stored(run.level_set), summary, state
        insert = Change("INSERT OR REPLACE INTO runs VALUES (NULL, ?, ?, ?, ?, ?)", row, run.token)
        self._database.write(insert, *([_deletion(replaces)] if replaces else []))

    def saved_runs(self) -> list[SavedRun]:
        """Newest first."""

        def build(mode: bytes, key: bytes, summary: bytes, token: bytes) -> SavedRun:
            parsed = deserialize(Summary, json.loads(summary))
            return SavedRun(decoded(mode), self._sets.key_of(key), parsed, decoded(token))

        query = "SELECT mode, level_set, summary, token FROM runs ORDER BY id DESC"
        return self._database.read(build, query)

    def state_of(self, run: SavedRun) -> bytes | None:
        """None if another window has ended it or played on."""
        query = "SELECT CAST(state AS BLOB) FROM runs WHERE token = ?"
        return next(iter(self._database.read(bytes, query, run.token)), None)

    def discard(self, run: SavedRun) -> None:
        self._database.write(_deletion(run))

    def set_aside(self, run: SavedRun) -> None:
        """Move a state that the game cannot read out of the database and into a file."""
        if (state := self.state_of(run)) is None:
            return
        try:
            copy = keep_copy(self._folder / "run.bin", "unreadable", state)
        except OSError:
            self._notices.say("The suspended run can't be read, and is left where it is.")
        else:
            self._notices.say(f"The suspended run can't be read, and is kept as {copy.name}.")
            self.discard(run)

    def progress(self) -> Progress:
        read = self._database.read
        awards = read(decoded, "SELECT award FROM awards")
        query = "SELECT max(stars) FROM records WHERE instr(level_id, ?) = 1 GROUP BY level_id"
        stars = read(int, query, f"{CAMPAIGN}/")
        heists = read(int, "SELECT count(*) FROM heists WHERE counts")
        return Progress(frozenset(awards), sum(stars), sum(heists))

    def add_awards(self, awards: Iterable[str], date: datetime.date) -> None:
        """One that is already there keeps its date."""
        sql = "INSERT OR IGNORE INTO awards VALUES (?, ?)"
        self._database.write(*(Change(sql, (award, date.isoformat())) for award in awards))

    def award_dates(self) -> dict[str, str]:
        query = "SELECT award, date FROM awards"
        return dict(self._database.read(lambda id, date: (decoded(id), decoded(date)), query))

    def add_heist(self, heist: PastHeist, counts: bool, went_on: bool = False) -> None:
        """It `counts` towards unlocks. One that `went_on` after its win replaces that entry."""
        start = json.dumps(serialize([heist.seed, heist.difficulty, heist.options]))
        won_start = start if heist.has_won and not went_on else None
        row = _new_token(), counts, won_start, json.dumps(serialize(heist))
        drop_win = "DELETE FROM heists WHERE id = (SELECT max(id) FROM heists WHERE won_start = ?)"
        insert = Change("INSERT OR IGNORE INTO heists VALUES (NULL, ?, ?, ?, ?)", row)
        self._database.write(*[Change(drop_win, (start,))] * went_on, insert)

    def heists(self, first: int = 0, count: int = -1) -> list[PastHeist]:
        """Newest first. With no `count`, all the rest."""
        query = "SELECT entry FROM heists ORDER BY id DESC LIMIT ? OFFSET ?"
        return self._database.read(_past_heist, query, count, first)

    def count_heists(self) -> int:
        return sum(self._database.read(int, "SELECT count(*) FROM heists"))

    def _columns(self, board: Board) -> tuple[str, str, str, int, int]:
        key = self._sets.stored(board.level_set)
        return board.mode, key, board.difficulty, board.columns, int(board.conditions)


def _deletion(run: SavedRun) -> Change:
    return Change("DELETE FROM runs WHERE token = ?", (run.token,), run.token)


def _past_heist(entry: bytes) -> PastHeist:
    return deserialize(PastHeist, json.loads(entry))


def _score(name: bytes, points: int, level: int, date: bytes) -> Score:
    return Score(decoded(name), int(points), int(level), datetime.date.fromisoformat(decoded(date)))


def _record(
    level_id: bytes, stars: int, points: int, seconds: float, conditions: int
) -> tuple[str, LevelRecord]:
    record = LevelRecord(int(stars), int(points), float(seconds), Conditions(conditions))
    return decoded(level_id), record
