import sys

import pytest

from glbreakout.storage.settings.file import SettingsFile
from glbreakout.storage.settings.settings_format import Settings
from tests.storage.examples import BOARD, points_in, save, score, states_in
from tests.storage.processes import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")

PLAY = """
file = SettingsFile(folder, [])
settings = file.load()
settings.muted = True
file.save(settings)
file.save(settings)
store.rename_score(store.add_score(BOARD, score(9)), "new")
store.record_level("2", "easy", RECORD)
save(store, b"state", mode="duel")
print(json.dumps({
    "names": [entry.name for entry in store.top_scores(BOARD)],
    "levels": sorted(map(int, store.records("easy"))),
    "runs": [run.mode for run in store.saved_runs()],
    "shake": settings.shake,
    "warnings": [warning.partition(":")[0] for warning in (store.save_error, file.save_error)],
}))
store.close()
"""
NOT_SAVING = ["Progress is not saved to saves.sqlite", "settings.toml is not saved"]
READ_ONLY = """
for path in folder.iterdir():
    path.chmod(0o444)
folder.chmod(0o555)
obey_permissions()
"""
OPEN = "\nstore = Store(folder, notices)\n"


@pytest.mark.parametrize("ending", ["store.close()", "os._exit(0)"], ids=["quit", "crashed"])
@pytest.mark.parametrize(
    "trouble",
    [READ_ONLY + OPEN, "fill_disk()" + OPEN, OPEN + "fill_disk()"],
    ids=["read-only", "full", "fills up"],
)
def test_play_goes_on_with_what_was_saved(folder, open_store, notices, trouble, ending):
    run(
        folder,
        f"""
        SettingsFile(folder, notices).save(Settings(shake=0.1))
        store = Store(folder, notices)
        store.add_score(BOARD, score(7, "old"))
        store.record_level("1", "easy", RECORD)
        save(store, b"state")
        store.wait()
        print(0, flush=True)
        {ending}
        """,
    )
    assert run(folder, trouble + PLAY) == {
        "names": ["new", "old"],
        "levels": [1, 2],
        "runs": ["duel", "campaign"],
        "shake": 0.1,
        "warnings": NOT_SAVING,
    }
    for path in (folder, *folder.iterdir()):
        path.chmod(0o700)
    assert points_in(open_store()) == [7]
    assert SettingsFile(folder, notices).load() == Settings(shake=0.1)
    assert notices == []
    assert not list(folder.glob("*.tmp"))


@pytest.mark.parametrize(
    "trouble", [READ_ONLY, "fill_disk()", "folder /= 'file'; folder.touch()"], ids=range(3)
)
def test_a_first_game_is_played_with_nowhere_to_save(folder, trouble):
    seen = run(folder, trouble + OPEN + PLAY)
    assert (seen["names"], seen["levels"], seen["warnings"]) == (["new"], [2], NOT_SAVING)


def test_damaged_files_that_cannot_be_moved_are_not_overwritten(folder):
    for name in ("saves.sqlite", "settings.toml"):
        (folder / name).write_bytes(b"\xff damaged")
    seen = run(folder, "folder.chmod(0o555); obey_permissions()" + OPEN + PLAY)
    assert seen["warnings"] == NOT_SAVING
    assert [path.read_bytes() for path in folder.iterdir()] == [b"\xff damaged"] * 2


def test_a_state_that_cannot_be_copied_out_stays_in_the_database(folder, open_store):
    store = open_store()
    save(store, bytes(500_000))
    store.close()
    script = "fill_disk(100_000); store.set_aside(*store.saved_runs()); print(len(notices))"
    assert run(folder, OPEN + script) == 1
    assert states_in(open_store()) == [bytes(500_000)]
    assert not list(folder.glob("run.*"))


@pytest.mark.parametrize("next_try", ["store.retry()", "store.add_score(BOARD, score(1))"])
def test_all_that_a_full_disk_refused_is_written_once_there_is_room(folder, open_store, next_try):
    script = f"""
store.record_level("1", "easy", RECORD)
saved = save(store, b"level 2")
store.wait()
fill_disk()
for level in (2, 3, 4):
    store.record_level(str(level), "easy", RECORD)
    saved = save(store, b"level %d" % (level + 1), replaces=saved)
store.rename_score(store.add_score(BOARD, score(9)), "new")
store.wait()
while_full = store.save_error
fill_disk(10**9)
{next_try}
store.wait()
print(json.dumps([bool(while_full), store.save_error]), flush=True)
os._exit(0)
"""
    assert run(folder, OPEN + script) == [True, None]

    store = open_store()
    assert sorted(store.records("easy")) == ["1", "2", "3", "4"]
    assert states_in(store) == [b"level 5"]
    assert store.top_scores(BOARD)[0] == score(9, "new")
