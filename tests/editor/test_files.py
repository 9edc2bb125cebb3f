import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from glbreakout.cli.main import main
from glbreakout.editor.files.level_file import open_level
from glbreakout.level.sources import pick, read_levels
from glbreakout.modes import saving
from tests.editor.editing import Editing, level_in, rows_of

TOML = "name = 'Mine'\npar = 45\nenemies = ['mote']\nbricks = '''\nRG.\n'''\n"


@pytest.fixture
def own(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(TOML)
    return file


def drafts(home):
    return list((home / "drafts").glob("*.draft"))


def test_a_toml_level_is_saved_in_place_with_all_that_the_editor_does_not_show(game, own):
    editing = Editing(game, own)
    for column in (2, 1):
        editing.drag((0, column))
        editing.ctrl("s")
    saved = level_in(own)
    assert (rows_of(saved), saved.par_seconds, len(saved.enemies)) == (["RRR"], 45, 1)
    assert not editing.document.unsaved
    editing.ctrl("z")
    assert editing.document.unsaved


def test_a_new_file_is_made_where_it_was_named(game, tmp_path):
    editing = Editing(game, tmp_path / "deep" / "fresh.toml")
    editing.drag((0, 0))
    editing.ctrl("s")
    assert level_in(tmp_path / "deep" / "fresh.toml").name == "fresh"


def test_another_format_is_saved_as_a_new_file(game, tmp_path, home):
    editing = Editing.of(game, tmp_path, "RG.")
    editing.drag((0, 2))
    editing.ctrl("s")
    game.press("enter")
    assert (tmp_path / "start.txt").read_text() == "RG."
    assert rows_of(level_in(home / "levels" / "start.toml")) == ["RGR"]


def test_a_campaign_level_opens_as_a_copy_and_loads_back_the_same(game, editing, home):
    game.click("Open", "Campaign")
    game.press("right", "enter")
    assert editing.editor.file_actions.file is None
    game.click("Save", "Done")
    [saved] = read_levels(home / "levels")
    assert (saved.level.cells == pick(read_levels(None), 2).cells).all()


@pytest.mark.parametrize("typed", ["../../up", "/root", ".hidden", "notes", "con", "?*", "a.txt"])
def test_any_typed_name_gives_a_level_in_the_levels_folder(game, editing, home, typed):
    editing.ctrl("s")
    editing.enter(typed)
    [entry] = read_levels(home / "levels")
    assert (entry.file.suffix, entry.level.name) == (".toml", typed)


def test_another_levels_file_is_replaced_only_on_request(game, editing, home, own):
    (home / "levels").mkdir(parents=True)
    other = Path(shutil.copy(own, home / "levels"))
    for answer, columns in (("Cancel", 3), ("Replace it", 14)):
        editing.ctrl("s")
        editing.enter("mine")
        game.click(answer)
        assert level_in(other).columns == columns


def test_a_toml_file_that_is_no_level_is_never_replaced(game, own):
    other = own.with_name("project.toml")
    other.write_text("[project]\n")
    editing = Editing(game, own)
    editing.ctrl("s", shift=True)
    editing.enter("project")
    assert game.labels == ["Choose another name", "Cancel"]
    assert other.read_text() == "[project]\n"


def test_saving_asks_before_it_undoes_another_programs_change(game, own):
    editing = Editing(game, own)
    own.write_text(TOML.replace("RG.", "BBBB"))
    editing.ctrl("s")
    assert "Replace it" in game.labels
    assert rows_of(level_in(own)) == ["BBBB"]


def test_a_failed_save_keeps_the_work_and_the_editor(game, editing, home):
    home.mkdir(exist_ok=True)
    (home / "levels").write_text("a file where the folder should be")
    editing.drag((0, 0))
    game.click("Leave", "Save", "Done")
    assert "not saved" in game.notices
    assert game.screen == "Editor" and editing.document.unsaved


@pytest.mark.parametrize(
    ("answer", "screen", "rows"),
    [
        ("Save", "TitleScreen", "RGR"),
        ("Don't save", "TitleScreen", "RG."),
        ("Cancel", "Editor", "RG."),
    ],
)
def test_leaving_asks_about_unsaved_work(game, home, own, answer, screen, rows):
    Editing(game, own).drag((0, 2))
    game.press("escape")
    game.click(answer)
    assert (game.screen, rows_of(level_in(own))) == (screen, [rows])
    assert screen == "Editor" or not drafts(home)


def test_a_dropped_file_opens_after_the_question_and_a_bad_one_changes_nothing(game, editing, own):
    editing.drag((0, 0))
    game.drop(own.with_name("missing.toml"))
    assert "missing.toml" in game.notices and editing.filled == {(0, 0)}
    game.drop(own)
    game.click("Don't save")
    assert editing.rows == ["RG."]


def test_closing_the_window_keeps_a_draft_that_saves_to_its_own_file(game, home, own):
    Editing(game, own).drag((0, 2))
    game.restart()
    editing = Editing(game)
    game.click("Restore it")
    assert editing.rows == ["RGR"] and editing.document.unsaved
    editing.ctrl("s")
    game.click("Leave")
    assert (rows_of(level_in(own)), drafts(home)) == (["RGR"], [])


def test_a_draft_that_is_put_off_outlives_other_work_and_goes_when_discarded(game, editing, home):
    editing.drag((3, 3))
    game.restart()
    second = Editing(game)
    game.click("Cancel")
    second.drag((0, 0))
    game.click("Leave", "Don't save")
    assert len(drafts(home)) == 1
    Editing(game)
    game.click("Discard it")
    assert not drafts(home)


def test_a_damaged_draft_is_set_aside_once(game, editing, home):
    editing.drag((0, 0))
    game.restart()
    drafts(home)[0].write_bytes(b"torn")
    for _ in range(2):
        Editing(game)
        game.click("Leave")
    [aside] = drafts(home)
    assert aside.read_bytes() == b"torn" and aside.name.count("damaged") == 1
    assert aside.name in game.notices


def test_a_draft_from_a_newer_game_is_left_alone(game, editing, home, monkeypatch):
    editing.drag((0, 0))
    with monkeypatch.context() as newer:
        newer.setattr(saving, "VERSION", saving.VERSION + 1)
        game.restart()
    before = drafts(home)
    Editing(game)
    game.click("Leave")
    assert "newer" in game.notices and drafts(home) == before != []


def test_a_picture_is_reduced_to_a_palette_and_saved_beside_the_levels(game, tmp_path, home):
    pixels = np.full((80, 90, 4), 255, np.uint8)
    pixels[..., :2] = np.indices((80, 90)).transpose(1, 2, 0) * 2
    pixels[0, 0] = 0
    Image.fromarray(pixels).save(tmp_path / "sky.png")
    editing = Editing(game, tmp_path / "sky.png")
    reduced = editing.level.cells
    assert "reduced" in game.notices
    assert np.abs(reduced["color"].astype(int) - pixels[..., :3]).max() < 16
    game.click("Save", "Done")
    assert (level_in(home / "levels" / "sky.toml").cells == reduced).all()


def test_the_command_refuses_a_bad_level_before_it_opens_a_window(tmp_path, own, capsys):
    (tmp_path / "bad.txt").write_text("RR7")
    for *arguments, cause in (
        (tmp_path / "bad.txt", "bad.txt:1:3"),
        (tmp_path / "new.txt", "ends in .toml"),
        (own, "--level", 2, "there is no level 2"),
    ):
        assert main(["edit", *map(str, arguments)]) == 1
        assert cause in capsys.readouterr().err


def test_a_picture_opens_at_the_width_asked_for(tmp_path):
    Image.new("RGB", (60, 30), "red").save(tmp_path / "photo.png")
    assert open_level(tmp_path / "photo.png", columns=20).level.cells.shape == (10, 20)
