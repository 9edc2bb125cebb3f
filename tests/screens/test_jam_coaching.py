import pytest

from glbreakout.screens.jam.runner import HINT_AFTER
from glbreakout.sim.bricks.jewel_sets import distinct_traits
from glbreakout.sim.jam.jam import MIDDLE, ROWS, nearest_miss
from tests.modes.matches import NO_SETS, lay_column
from tests.screens.playing import COUNTDOWN


@pytest.fixture
def runner(game):
    game.click("Arcade", "Jewel Jam", "Start")
    game.wait(COUNTDOWN)
    return game.top.runner


def test_a_hint_comes_to_an_idle_player_and_following_it_scores(game, runner):
    jam, board = runner.run.world, game.top.board
    game.wait(HINT_AFTER - 0.5)
    assert not runner.hint
    game.wait(1)
    for row, variety in runner.hint:
        if jam.column[row] != variety:
            x = board.x + (jam.rows[row].index(variety) + 0.5) * board.width / 5
            game.click_at(x, board.y + (row + 0.5) * board.height / ROWS)
    game.press("space")
    assert (jam.sets > 0, runner.hint) == (True, [])


def test_a_miss_is_explained_until_a_row_is_turned(game, runner):
    jam = runner.run.world
    lay_column(jam, NO_SETS)
    game.press("space")
    game.wait(2)
    top = runner.missed_top
    assert top <= jam.row <= top + 2
    assert 2 in distinct_traits(*jam.column[top : top + 3])
    game.press("left")
    assert runner.missed_top is None


def test_the_three_explained_are_those_nearest_to_a_set(runner):
    jam = runner.run.world
    jam.row = 4
    for row, variety in zip(jam.rows[2:7], (9, 10, 20, 10, 20), strict=True):
        row[MIDDLE] = variety
    assert (nearest_miss(jam), distinct_traits(9, 10, 20)) == (2, [2, 1, 3])
