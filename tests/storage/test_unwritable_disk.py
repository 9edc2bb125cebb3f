import sys

import pytest

from glbreakout.storage.settings import SettingsFile
from glbreakout.storage.settings_format import Settings
from tests.storage.examples import BOARD, SLOT, points_in, score
from tests.storage.processes import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")

PLAY = """
file = SettingsFile(folder, [])
settings = file.load()
settings.muted = True
file.save(settings)
file.save(settings)
store.rename_score(store.add_score(BOARD, score(9)), "new")
store.record_level(BOARD, 2, LevelRecord(1, 1, 1.0))
store.suspend("duel", "built-in", "", b"state")
print(json.dumps({
    "names": [entry.name for entry in store.top_scores(BOARD)],
    "levels": list(store.progress(BOARD)),
    "runs": [run.mode for run in store.suspended()],
    "shake": settings.shake,
    "notices": sorted(notice.partition(":")[0] for notice in [*notices, file.trouble]),
}))
store.close()
"""
NOT_SAVING = ["Nothing is being saved to saves.sqlite", "settings.toml is not saved"]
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
        store.record_level(BOARD, 1, LevelRecord(1, 1, 1.0))
        store.suspend(*SLOT, "", b"state")
        print(0, flush=True)
        {ending}
        """,
    )
    assert run(folder, trouble + PLAY) == {
        "names": ["new", "old"],
        "levels": [1, 2],
        "runs": ["duel", "campaign"],
        "shake": 0.1,
        "notices": NOT_SAVING,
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
    assert (seen["names"], seen["levels"], seen["notices"]) == (["new"], [2], NOT_SAVING)


def test_damaged_files_that_cannot_be_moved_are_not_overwritten(folder):
    for name in ("saves.sqlite", "settings.toml"):
        (folder / name).write_bytes(b"\xff damaged")
    seen = run(folder, "folder.chmod(0o555); obey_permissions()" + OPEN + PLAY)
    assert seen["notices"] == NOT_SAVING
    assert [path.read_bytes() for path in folder.iterdir()] == [b"\xff damaged"] * 2


def test_a_state_that_cannot_be_copied_out_stays_in_the_database(folder, open_store):
    store = open_store()
    store.suspend(*SLOT, "", bytes(500_000))
    store.close()
    script = "fill_disk(100_000); store.set_aside(*SLOT); print(len(store.suspended()))"
    assert run(folder, OPEN + script) == 0
    assert open_store().state_of(*SLOT) == bytes(500_000)
    assert not list(folder.glob("run.*"))


def test_a_notice_that_was_shown_does_not_come_back(folder, open_store, notices):
    (folder / "file").touch()
    store, settings = open_store(folder / "file"), SettingsFile(folder / "file", notices)
    settings.load()
    assert len(notices) == 2
    notices.clear()
    store.add_score(BOARD, score(1))
    settings.save(Settings())
    assert notices == []
