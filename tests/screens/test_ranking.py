"""Unlike runs are ranked apart, and only a score worth having is announced."""

from PIL import Image

from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.run import Conditions
from glbreakout.screens.play.session import start_at
from tests.screens.playing import (
    ONE_BRICK,
    break_a_brick,
    break_everything,
    break_most_bricks,
    clear_level,
    level_set,
    lose_run,
)


def test_a_run_that_was_ever_slowed_ranks_apart_but_only_its_slow_level_is_marked(game, tmp_path):
    game.drop(path := level_set(tmp_path, ONE_BRICK, "G"))
    game.services.settings.game_speed = 0.5
    clear_level(game)
    game.restart()
    game.click("Continue")
    assert game.services.settings.game_speed == 1
    clear_level(game)
    store = game.services.store
    assert [board.conditions for board in store.boards()] == [Conditions.REDUCED_SPEED]
    marks = [store.records("normal")[each].conditions for each in LevelSet.open(path).ids]
    assert marks == [Conditions.REDUCED_SPEED, Conditions.STANDARD]


def test_a_picture_has_a_board_for_each_width(game, tmp_path):
    Image.new("RGB", (8, 4), "red").save(file := tmp_path / "red.png")
    for columns in (None, 16):
        start_at(game.services, LevelSet.open(file, columns=columns))
        break_everything(game)
        game.click("Finish")
        game.press("escape")
    game.click("Options & more", "Hall of fame")
    titles = [title for title in game.widget("").titles.values() if "red.png" in title]
    assert titles == ["Avalanche · red.png · Normal", "Avalanche · red.png · Normal · 16 columns"]


def test_a_trivial_score_is_kept_without_ceremony_and_a_real_one_is_announced(game):
    game.press("enter")
    break_a_brick(game)
    lose_run(game)
    assert (game.labels, len(game.services.store.boards())) == (["Retry", "Main menu"], 1)
    game.press("enter")
    break_most_bricks(game)
    lose_run(game)
    assert game.focused == "Enter your name"
