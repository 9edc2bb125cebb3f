"""Awards, campaign stars and the history of heists."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.progress.history import PastHeist
from glbreakout.modes.progress.unlocks import Progress
from glbreakout.storage.store import LevelRecord
from tests.storage.examples import DAY

LOST = PastHeist("2027-01-31", 7, "normal", HeistOptions(), ("long-reach",), 2, True, 900, 100)
WON = replace(LOST, rooms=12, was_caught=False)
WENT_ON = replace(LOST, rooms=14)


def fill(store):
    store.add_awards(["crowned"], DAY)
    store.add_heist(LOST, counts=True)


def assert_filled(store):
    assert (store.progress(), store.heists()) == (Progress(frozenset(["crowned"]), 0, 1), [LOST])


def test_stars_are_the_campaigns_alone_each_level_at_its_best(open_store):
    store = open_store()
    for level, difficulty, stars in [
        ("campaign/a", "easy", 3),
        ("campaign/a", "hard", 2),
        ("campaign/b", "hard", 1),
        ("avalanche/a", "easy", 3),
        ("0123abcd", "easy", 3),
    ]:
        store.record_level(level, difficulty, LevelRecord(stars, 1, 1.0))
    assert store.progress().stars == 4


def test_two_windows_both_keep_theirs_and_an_award_keeps_its_first_date(open_store):
    first, second = open_store(), open_store()
    fill(first)
    first.wait()
    second.add_awards(["crowned", "double"], DAY.replace(day=20))
    second.add_heist(WON, counts=False)
    second.wait()
    assert first.award_dates() == {"crowned": "2025-03-14", "double": "2025-03-20"}
    assert (first.heists(), first.count_heists(), first.progress().heists) == ([WON, LOST], 2, 1)


def test_going_on_replaces_the_entry_of_that_win_and_no_other(open_store):
    store, other = open_store(), replace(WON, seed=8)
    for past in (replace(WON, score=1), WON, other):
        store.add_heist(past, counts=True)
    store.add_heist(WENT_ON, counts=True, went_on=True)
    assert store.heists() == [WENT_ON, other, replace(WON, score=1)]


def test_they_wait_for_a_locked_database(folder, open_store):
    store = open_store()
    with closing(sqlite3.connect(folder / "saves.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        fill(store)
        assert_filled(store)
        assert store.save_error
    store.retry()
    store.wait()
    assert store.save_error is None
    assert_filled(open_store())


def test_they_are_rescued_from_a_damaged_file(folder, open_store, notices):
    with closing(open_store()) as store:
        fill(store)
    path = folder / "saves.sqlite"
    path.write_bytes(path.read_bytes().replace(b"level_set BLOB", b"level_zzz BLOB", 1))
    assert_filled(open_store())
    assert "damaged" in notices[0]


@pytest.mark.parametrize(
    ("sound", "garbled"),
    [("long-reach", "long-zzzzz"), ("apprentice", "x"), ('"seed"', '"weed"'), ("{", "[")],
)
def test_a_garbled_entry_is_left_out(folder, open_store, notices, sound, garbled):
    with closing(open_store()) as store:
        fill(store)
        store.add_heist(WON, counts=True)
    with closing(sqlite3.connect(folder / "saves.sqlite")) as file, file:
        sql = "UPDATE heists SET entry = CAST(replace(entry, ?, ?) AS BLOB) WHERE id = 2"
        file.execute(sql, (sound, garbled))
    assert open_store().heists() == [LOST]
    assert notices == ["A damaged entry in saves.sqlite is not shown."]
