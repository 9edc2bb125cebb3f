"""A slip of the hand loses no run, and skips no result."""

from glbreakout.sim.serialize import state_hash
from tests.screens.playing import award, break_a_brick, lose_life, suspended


def test_a_double_click_does_not_answer_the_question_that_it_raises(game):
    game.press("enter")
    break_a_brick(game)
    before = state_hash(game.run)
    game.press("escape", "escape")
    award(game.services.store, 9)
    game.click("Campaign", "1. First Light")
    place = game.widget("Start a new run").rect.centre
    game.press("escape")
    game.click_at(*place)  # on the eighth level's card
    game.click_at(place[0] + 1, place[1])
    assert game.screen == "Question"
    assert state_hash(suspended(game.services.store)) == before
    game.wait(0.6)
    game.click_at(*place)
    assert game.screen == "PlayScreen"


def test_enter_pressed_twice_does_not_end_a_run(game):
    game.press("enter")
    break_a_brick(game)
    game.press("p", "up")
    assert game.focused == "End this run"
    game.press("enter", "enter")
    assert game.screen == "PauseScreen"
    assert suspended(game.services.store)


def test_a_result_waits_for_the_hammering_to_stop(game):
    game.press("enter")
    while game.screen == "PlayScreen":
        lose_life(game)
    game.top.age = 0.0
    for _ in range(9):
        game.press("space")
        game.wait(0.18)
        assert game.screen == "RunOver"
    game.wait(0.3)
    game.press("space")
    assert game.screen == "PlayScreen"
