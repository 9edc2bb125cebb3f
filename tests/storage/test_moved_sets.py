"""Scores, runs and version 1's records go to the set that earned them, and to no other."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from glbreakout.modes.level_set import LevelSet
from glbreakout.storage import schema
from tests.screens.playing import stars
from tests.storage.examples import save


def write_levels(folder, **grids):
    folder.mkdir(parents=True, exist_ok=True)
    for name, grid in grids.items():
        (folder / f"{name}.txt").write_text(grid)
    return folder.resolve()


def write_version_1(home, *records):
    """Each record is a set's path, a level's number and its stars."""
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "saves.sqlite")) as file, file:
        for table, columns in schema.TABLES[1].items():
            file.execute(f"CREATE TABLE {table} ({columns})")
        file.execute("PRAGMA user_version = 1")
        for path, number, count in records:
            row = b"campaign", bytes(path), b"normal", number, count
            file.execute("INSERT INTO progress VALUES (?, ?, ?, ?, ?, 1000, 9.0)", row)


@pytest.mark.parametrize(
    ("file", "mode", "columns"), [("a.png", "avalanche", 4), ("a.txt", "avalanche", None)]
)
def test_a_run_follows_its_set_whatever_options_it_was_started_with(
    open_store, tmp_path, file, mode, columns
):
    levels = write_levels(tmp_path / "before", a="RRGG")
    Image.new("RGB", (8, 6), "red").save(levels / "a.png")
    store = open_store()
    store.recognise(LevelSet.open(levels / file, mode, columns))
    save(store, b"state", mode=mode, level_set=str(levels / file))

    moved = levels.rename(levels.with_name("after")) / file
    store.recognise(LevelSet.open(moved))

    assert [run.level_set for run in store.saved_runs()] == [str(moved)]


def test_a_new_level_does_not_inherit_the_stars_of_one_deleted_before_the_upgrade(
    open_store, home, tmp_path
):
    levels = write_levels(tmp_path / "mine", a="RR")
    write_version_1(home, (levels, 1, 2), (levels, 2, 3))
    store = open_store(home)

    store.recognise(LevelSet.open(write_levels(levels, b="GG")))

    assert stars(store, levels) == {"a": 2}


def test_a_level_that_is_malformed_at_the_upgrade_gets_its_stars_once_mended(
    open_store, home, tmp_path
):
    levels = write_levels(tmp_path / "mine", a="RRzRR")
    write_version_1(home, (levels, 1, 2))
    store = open_store(home)

    store.recognise(LevelSet.open(write_levels(levels, a="RRGRR")))

    assert stars(store, levels) == {"a": 2}


@pytest.mark.parametrize("own_levels_were_played", [False, True])
def test_an_absent_folder_called_levels_keeps_its_stars_from_the_players_own(
    open_store, home, tmp_path, own_levels_were_played
):
    own = write_levels(home / "levels", a="RR", b="GG")
    stick = write_levels(tmp_path / "stick/levels", c="BB", d="YY")
    write_version_1(home, (stick, 2, 3), *[(own, 1, 1)] * own_levels_were_played)
    # Where the stick's mount point goes with it, only the player's own records tell the two apart.
    shutil.rmtree(stick.parent if own_levels_were_played else stick)
    store = open_store(home)
    store.recognise(LevelSet.open(own))

    store.recognise(LevelSet.open(write_levels(stick, c="BB", d="YY")))

    assert stars(store, own) == ({"a": 1} if own_levels_were_played else {})
    assert stars(store, stick) == {"d": 3}


def test_an_absent_set_keeps_its_stars_from_a_namesake_that_has_its_own(open_store, home, tmp_path):
    here = write_levels(tmp_path / "desktop/pack", a="RR", b="GG")
    write_version_1(home, (tmp_path.resolve() / "stick/pack", 2, 3), (here, 1, 1))

    assert stars(open_store(home), here) == {"a": 1}


def test_a_large_set_does_not_take_the_run_of_an_absent_level_that_it_also_holds(
    open_store, tmp_path
):
    single = write_levels(tmp_path / "stick", a="RR") / "a.txt"
    pack = write_levels(tmp_path / "pack", a="RR", b="GG", c="BB", d="YY", e="WW")
    store = open_store()
    store.recognise(LevelSet.open(pack))
    store.recognise(LevelSet.open(single))
    save(store, b"state", level_set=str(single))

    single.unlink()
    store.recognise(LevelSet.open(pack))

    assert [run.level_set for run in store.saved_runs()] == [str(single)]


def test_a_store_that_opened_under_a_lock_reads_the_file_again_once_it_is_free(open_store, folder):
    with closing(open_store()) as first:
        save(first, b"old", mode="duel")
    with closing(sqlite3.connect(folder / "saves.sqlite")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        store = open_store()
    with closing(open_store()) as other_window:
        save(other_window, b"new", mode="squash")

    store.retry()

    assert [run.mode for run in store.saved_runs()] == ["squash", "duel"]
