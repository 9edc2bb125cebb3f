"""Saving from the editor changes only what was edited."""

import pytest

from tests.editor.editing import Editing
from tests.level.formats.hand_written import CASTLE

PAINTED = CASTLE.replace("R..R", "RR.R")


@pytest.fixture
def castle(tmp_path):
    file = tmp_path / "castle.toml"
    file.write_text(CASTLE)
    return file


def test_a_save_with_no_edit_does_not_touch_the_file(game, castle):
    before = castle.stat()
    Editing(game, castle).ctrl("s")
    assert (castle.read_text(), castle.stat().st_mtime_ns) == (CASTLE, before.st_mtime_ns)


def test_a_painted_cell_is_one_character_and_undo_takes_it_back(game, castle):
    editing = Editing(game, castle)
    editing.drag((1, 1))
    editing.ctrl("s")
    assert castle.read_text() == PAINTED
    editing.ctrl("z")
    editing.ctrl("s")
    assert castle.read_text() == CASTLE


def test_a_read_only_file_is_refused_and_save_as_keeps_its_text(game, castle):
    castle.chmod(0o444)
    editing = Editing(game, castle)
    editing.drag((1, 1))
    editing.ctrl("s")
    assert "the file is read-only; the level is not saved, so use Save as" in game.notices
    assert castle.read_text() == CASTLE and editing.document.unsaved
    editing.ctrl("s", shift=True)
    editing.enter("keep")
    assert castle.with_name("keep.toml").read_text() == PAINTED


def test_the_text_outlives_a_file_that_is_deleted_meanwhile(game, castle):
    editing = Editing(game, castle)
    castle.unlink()
    editing.drag((1, 1))
    editing.ctrl("s")
    assert castle.read_text() == PAINTED


def test_a_restored_draft_is_saved_into_the_files_own_text(game, castle):
    Editing(game, castle).drag((1, 1))
    game.restart()
    editing = Editing(game)
    game.click("Restore it")
    editing.ctrl("s")
    assert castle.read_text() == PAINTED
