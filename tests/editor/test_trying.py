import numpy as np

from glbreakout.editor.testing import bot_playtest
from glbreakout.level.analysis import warnings
from glbreakout.sim.bricks import damage
from tests.editor.editing import Editing
from tests.screens.playing import break_a_brick, suspended_state


def test_checks_follow_the_drawing_and_agree_with_the_check_command(game, editing):
    checks = editing.editor.checks
    assert "nothing to clear" in checks.result.warnings[0]
    editing.drag((0, 0))
    assert checks.result.warnings == []
    game.click("Wall")
    editing.drag((0, 1), (1, 0))
    assert checks.result.warnings == warnings(editing.level) != []
    assert np.argwhere(checks.result.walled).tolist() == [[0, 0]]


def test_a_large_level_is_checked_too(game, tmp_path):
    editing = Editing.of(game, tmp_path, *["R" * 300] * 300)
    game.click("Wall", "Line")
    editing.drag((100, 0), (100, 299))
    editing.until(lambda: editing.editor.checks.is_current(editing.document))
    assert editing.editor.checks.result.walled.sum() == 100 * 300


def test_a_level_with_nothing_to_clear_is_not_played(game, editing):
    game.press("f5", "f6")
    assert (game.screen, editing.editor.playtester.bot) == ("Editor", None)
    assert "nothing to clear" in editing.editor.message


def test_playing_leaves_the_editor_and_the_saves_as_they_were(game, home):
    game.click("New game")
    break_a_brick(game)
    game.press("p")
    game.click("Save and leave")
    store = game.services.store
    suspended = suspended_state(store)
    saves = {file: file.read_bytes() for file in home.iterdir()}
    editing = Editing(game)
    editing.drag((9, 0), (9, 13))
    drawn = editing.rows

    game.press("f5", "space")
    game.wait(2)
    assert game.world.bricks_broken
    game.press("f5")
    assert (game.screen, editing.rows) == ("Editor", drawn)

    game.press("f5")
    damage.vaporise(game.world, game.world.grid.breakable_cells())
    game.until("Editor")
    assert "cleared it" in editing.editor.message
    assert suspended_state(store) == suspended is not None
    assert {file: file.read_bytes() for file in home.iterdir() if file.is_file()} == saves
    editing.ctrl("z")
    assert not editing.filled


def test_the_bot_playtest_runs_over_many_frames_and_finds_the_sheltered_brick_last(game, tmp_path):
    editing = Editing.of(game, tmp_path, "R.......", "XXXX....", "........", "RRRRRRRR")
    game.press("f6")
    tried = editing.editor.playtester.bot
    assert not tried.is_over
    editing.until(lambda: tried.is_over)
    assert tried.typical_seconds == sorted(tried.clearing_seconds)[2]
    assert tried.heat[0, 0] > tried.heat[3].mean() > 0
    assert not tried.heat[1:3].any()
    editing.drag((2, 2))
    assert editing.editor.playtester.bot is None


def test_a_trial_that_runs_out_of_time_gives_no_typical_time(game, tmp_path, monkeypatch):
    monkeypatch.setattr(bot_playtest, "TIME_LIMIT", 1.0)
    editing = Editing.of(game, tmp_path, *["RRRRRRRR"] * 4)
    game.press("f6")
    editing.until(lambda: editing.editor.playtester.bot.is_over)
    assert editing.editor.playtester.bot.typical_seconds is None
