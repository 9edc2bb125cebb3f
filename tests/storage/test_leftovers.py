"""Temporary files of a killed save go; those of a live one, and the user's own, stay."""

import os

import pytest

from glbreakout.editor.files.level_file import open_level
from glbreakout.storage.files import write_atomically
from glbreakout.storage.settings.file import SettingsFile
from tests.storage.processes import start

PAUSED_WRITE = """
from glbreakout.storage.files import write_atomically
os.fsync = lambda file: input("written\\n")
write_atomically(folder / "theirs", b"whole")
"""
NEXT_USES = {
    "a save": lambda folder: write_atomically(folder / "level.toml", b"bricks = 'G'"),
    "a start": lambda folder: SettingsFile(folder, []).load(),
    "an edit": lambda folder: open_level(folder / "level.toml"),
}


def names(folder):
    return {file.name for file in folder.iterdir()}


@pytest.fixture
def writer(folder):
    """Another process, stopped halfway through a write."""
    (folder / "level.toml").write_text("bricks = 'R'")
    with start(folder, PAUSED_WRITE) as process:
        assert process.stdout.readline() == "written\n"
        assert list(folder.glob(".*.tmp"))
        yield process
        process.kill()


@pytest.mark.parametrize("use", NEXT_USES)
def test_a_killed_writers_files_go_at_the_folders_next_use(folder, writer, use):
    writer.kill()
    writer.wait()
    NEXT_USES[use](folder)
    assert names(folder) == {"level.toml"}


def test_a_live_writer_finishes_however_long_it_takes(folder, writer):
    for file in folder.iterdir():
        os.utime(file, (0, 0))
    for use in NEXT_USES.values():
        use(folder)
    writer.communicate("\n")
    assert (folder / "theirs").read_bytes() == b"whole"
    assert names(folder) == {"level.toml", "theirs"}


def test_files_that_may_be_the_users_stay(folder):
    own = {"a.tmp", ".a.tmp", ".glbreakout-notes.tmp", "a.lock"}
    unprefixed = ".0123456789abcdef.tmp"
    for name in (*own, unprefixed):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    write_atomically(folder / "a.tmp", b"")
    assert names(folder) == {*own, unprefixed}
    SettingsFile(folder, []).load()  # which makes it the data folder
    assert names(folder) == own
