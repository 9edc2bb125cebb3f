"""Retry is one press, earns nothing twice, and loses nothing that was earned."""

import pytest

from glbreakout.sim.serialize import state_hash
from glbreakout.storage.store import Board
from tests.modes.matches import run_of
from tests.screens.playing import (
    COUNTDOWN,
    MANY_BRICKS,
    ONE_BRICK,
    board_of,
    break_a_brick,
    clear_level,
    level_set,
    lose_life,
    lose_run,
    stars,
    suspended,
)


@pytest.fixture
def levels(game, tmp_path):
    game.drop(path := level_set(tmp_path, ONE_BRICK, MANY_BRICKS))
    return path


@pytest.mark.parametrize("press", ["key", "pad", "click"])
def test_from_pause_it_takes_back_what_the_level_gave_and_not_what_it_cost(game, levels, press):
    clear_level(game)
    game.press("enter")
    brought = game.world.score
    break_a_brick(game)
    lose_life(game)
    game.press("p")
    {
        "key": lambda: game.press("t"),
        "pad": lambda: game.tap("y"),
        "click": lambda: game.click("Retry"),
    }[press]()
    assert (game.screen, game.run.number, game.world.bricks_left) == ("PlayScreen", 2, 60)
    assert (game.world.score, game.world.ruleset.lives) == (brought, 2)
    assert suspended(game.services.store, levels).score == brought

    game.world.ruleset.add_life(game.world)
    game.press("p", "t")
    assert game.world.ruleset.lives == 2


def test_on_a_runs_first_level_it_begins_a_new_run_and_keeps_the_score(game):
    game.press("enter")
    break_a_brick(game)
    lose_life(game)
    points = game.world.score
    game.press("p", "t")
    store = game.services.store
    assert (game.world.score, game.world.ruleset.lives, store.saved_runs()) == (0, 3, [])
    assert [s.points for s in store.top_scores(Board("campaign", "campaign", "normal"))] == [points]


def test_a_cleared_level_is_replayed_for_its_stars_while_the_run_waits(game, levels):
    lose_life(game)
    clear_level(game)
    score = game.world.score
    assert stars(game.services.store, levels) == {"1": 2}
    game.press("t")
    lose_run(game)
    game.press("t")
    clear_level(game)
    assert stars(game.services.store, levels) == {"1": 3}
    game.click("Next level")
    assert (game.run.number, game.world.score, game.world.ruleset.lives) == (2, score, 2)
    assert len(game.services.screens) == 2


def test_replaying_the_last_level_still_leads_to_the_ending(game, tmp_path):
    game.drop(path := level_set(tmp_path, ONE_BRICK))
    for button in ("Retry", "Finish"):
        clear_level(game)
        game.click(button)
    assert (game.top.heading, game.focused) == ("You win!", "Enter your name")
    assert len(game.services.store.top_scores(board_of(path))) == 1


def test_its_key_does_nothing_in_play_and_retries_after_game_over(game):
    game.press("enter")
    run = game.run
    game.press("t")
    assert game.run is run
    lose_run(game)
    game.press("t")
    assert (game.screen, game.world.ruleset.lives) == ("PlayScreen", 3)


@pytest.mark.parametrize(
    "labels", [["New game"], *(["Arcade", each, "Start"] for each in ("Duel", "Jewel Jam"))]
)
def test_every_mode_counts_down_after_a_pause_and_can_be_retried(game, labels):
    game.click(*labels)
    game.wait(COUNTDOWN)
    game.press("space", "p")
    run, before = run_of(game), state_hash(run_of(game))
    game.press("p")
    game.wait(1.7)
    assert state_hash(run) == before
    game.wait(0.2)
    assert state_hash(run) != before
    game.press("p", "t")
    assert run_of(game) is not run
