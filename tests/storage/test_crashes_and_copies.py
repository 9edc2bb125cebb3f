import sys
from contextlib import closing

import pytest

from glbreakout.storage.settings.file import SettingsFile
from glbreakout.storage.settings.settings_format import Settings
from tests.storage.examples import BOARD, RECORD, points_in, score, states_in
from tests.storage.processes import finish, start

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")


def test_a_killed_game_loses_nothing_that_it_had_saved(folder, open_store, notices):
    for levels in (1, 7, 40):
        game = start(
            folder,
            """
            store = Store(folder, notices)
            saved = next(iter(store.saved_runs()), None)
            for level in range(len(store.records("easy")) + 1, 10_000):
                saved = save(store, level.to_bytes(2) * 100_000, saved, points=level)
                store.record_level(str(level), "easy", RECORD)
                store.wait()
                print(level, flush=True)
            """,
        )
        confirmed = [int(game.stdout.readline()) for _ in range(levels)][-1]
        game.kill()
        game.communicate()
        store = open_store()
        level = store.saved_runs()[0].summary.score
        assert level >= confirmed
        assert states_in(store) == [level.to_bytes(2) * 100_000]
        assert set(map(int, store.records("easy"))) >= set(range(1, confirmed + 1))
        store.close()
    assert notices == []


def die_in_mid_write(folder, before, room, write):
    """The system kills a process at the very write that takes a file past `room` bytes."""
    game = start(
        folder,
        f"{before}; signal.signal(signal.SIGXFSZ, signal.SIG_DFL); fill_disk({room}); {write}",
    )
    game.communicate()
    assert game.returncode < 0


@posix_only
def test_dying_halfway_through_a_state_keeps_the_one_before(folder, open_store, notices):
    before = "s = Store(folder, []); s.add_score(BOARD, score(7)); r = save(s, b'old')"
    die_in_mid_write(folder, f"{before}; s.wait()", 500_000, "save(s, bytes(1_000_000), r)")
    assert (folder / "saves.sqlite-wal").stat().st_size == 500_000
    store = open_store()
    assert (states_in(store), points_in(store), notices) == ([b"old"], [7], [])


@posix_only
@pytest.mark.parametrize("room", [0, 600, 10_000, 32_768])
def test_dying_at_the_first_start_leaves_a_usable_folder(folder, open_store, notices, room):
    die_in_mid_write(folder, "pass", room, "save(Store(folder, []), bytes(99_999))")
    with closing(open_store()) as store:
        store.add_score(BOARD, score(1))
    assert (points_in(open_store()), notices) == ([1], [])


@posix_only
def test_dying_halfway_through_the_settings_keeps_the_old_ones(folder, notices):
    before = "file = SettingsFile(folder, []); file.save(Settings(shake=0.1))"
    die_in_mid_write(folder, before, 100, "file.save(Settings(shake=0.2))")
    assert (SettingsFile(folder, notices).load(), notices) == (Settings(shake=0.1), [])


@pytest.mark.parametrize("content", [b"", b"damaged"])
def test_copies_started_together_all_keep_their_scores(folder, open_store, content):
    (folder / "saves.sqlite").write_bytes(content)
    script = """
        print(flush=True)
        first = int(input())
        store = Store(folder, notices)
        for level in range(first, first + 50):
            store.record_level(str(level), "easy", RECORD)
        for points in range(first, first + 3):
            store.rename_score(store.add_score(BOARD, score(points)), str(points))
        store.close()
        print(json.dumps(notices))
        """
    games = {first: start(folder, script) for first in (200, 100, 0)}
    for game in games.values():
        game.stdout.readline()
    for first, game in games.items():
        print(first, file=game.stdin, flush=True)
    said = [notice for game in games.values() for notice in finish(game)]
    assert len(said) == len(list(folder.glob("*damaged-?.sqlite"))) == bool(content)
    store = open_store()
    expected = [first + extra for first in games for extra in (2, 1, 0)]
    assert store.top_scores(BOARD) == [score(points, str(points)) for points in expected]
    assert store.records("easy") == {
        str(first + level): RECORD for first in games for level in range(50)
    }
