import shutil
from contextlib import closing

import pytest

from glbreakout.modes import saving
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet
from glbreakout.sim.serialize import state_hash
from glbreakout.storage.store import Board, Store
from tests.screens.driver import Driver
from tests.screens.playing import (
    MANY_BRICKS,
    ONE_BRICK,
    break_a_brick,
    break_everything,
    clear_level,
    level_set,
    lose_run,
    stars,
    suspended,
    suspended_state,
)
from tests.storage.examples import save


def play_on(game):
    for key in ("left", "space", "right", "space", "left"):
        game.hold(key, 0.7)
    return state_hash(game.world)


def count_down(game):
    """Up to the first frame of play."""
    tick = game.world.tick
    for frames in range(300):
        game.frame()
        if game.world.tick > tick:
            return frames / 60
    raise AssertionError("play never resumed")


@pytest.mark.parametrize("meanwhile", ["nothing", "edited", "malformed", "deleted"])
def test_a_resumed_run_ends_as_the_uninterrupted_one(game, art, tmp_path, monkeypatch, meanwhile):
    monkeypatch.setattr("secrets.randbelow", lambda _: 5)
    levels = level_set(tmp_path, "R%&*M$~^?!\n" + MANY_BRICKS)
    uninterrupted = Driver(tmp_path / "other", art)
    for each in (game, uninterrupted):
        each.drop(levels)
        break_a_brick(each)
    with closing(uninterrupted.services):
        uninterrupted.frame()
        expected = play_on(uninterrupted)

    cells = game.world.grid.cells.copy()
    game.services.close()
    if meanwhile == "deleted":
        shutil.rmtree(levels)
    elif meanwhile != "nothing":
        (levels / "1.txt").write_text("GG" if meanwhile == "edited" else "GGzGG")
    game.open()
    game.click("Continue")
    if meanwhile == "edited":
        game.click("Finish the old one")
    assert game.world.bricks_broken
    assert game.world.balls.count_flying()
    assert (game.scene.view.world.grid.cells == cells).all()
    assert 1 < count_down(game) < 3
    assert play_on(game) == expected


def test_each_level_is_on_disk_as_it_starts_in_case_of_a_crash(game, home, tmp_path):
    levels = level_set(tmp_path, ONE_BRICK, MANY_BRICKS)
    game.drop(levels)
    clear_level(game)
    game.press("enter")
    game.services.store.wait()

    with closing(Store(home, [])) as disk:
        kept = suspended(disk, levels)
    assert (kept.number, kept.world.tick, kept.world.score) == (2, 0, game.world.score)


def test_another_file_played_to_its_end_leaves_the_campaign_run_alone(game, tmp_path):
    game.press("enter")
    break_a_brick(game)
    before = state_hash(game.run)
    game.drop(level_set(tmp_path, MANY_BRICKS))
    lose_run(game)
    game.restart()
    game.click("Continue")
    assert state_hash(game.run) == before


def test_the_campaign_can_be_continued_while_a_later_run_is_suspended(game, tmp_path):
    game.press("enter")
    break_a_brick(game)
    before = state_hash(game.run)
    game.drop(level_set(tmp_path, MANY_BRICKS))
    game.restart()
    game.click("Campaign", "1. First Light", "Continue the saved run")
    assert state_hash(game.run) == before


def test_a_damaged_run_is_set_aside_with_a_message(game, home):
    game.press("enter")
    damaged = saving.snapshot(game.run)[:-300]
    game.press("escape", "escape")
    save(game.services.store, damaged)
    game.restart()
    game.click("Continue")
    (kept,) = home.glob("run*")
    assert kept.read_bytes() == damaged
    assert kept.name in game.notices
    assert game.screen == "TitleScreen"
    assert "Continue" not in game.labels


def test_a_run_from_a_newer_version_is_left_alone(game, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(saving, "VERSION", saving.VERSION + 1)
        game.press("enter")
        break_a_brick(game)
        game.press("escape", "escape")
    state = suspended_state(game.services.store)
    game.click("Continue")
    assert "newer" in game.notices
    assert game.screen == "TitleScreen"
    game.restart()
    assert suspended_state(game.services.store) == state


@pytest.mark.parametrize("finish", [break_everything, lose_run, lambda game: game.press("p")])
def test_a_level_can_be_replayed_for_stars_without_touching_the_run(game, finish):
    store = game.services.store
    game.press("enter")
    break_a_brick(game)
    game.press("escape", "escape")
    saved = suspended_state(store)
    game.click("Campaign", "1. First Light")
    game.wait(1)
    game.click("Play just this level")
    break_a_brick(game)
    finish(game)
    game.restart()
    store, board = game.services.store, Board("campaign", "campaign", "normal")
    assert suspended_state(store) == saved
    assert ("First Light" in stars(store)) == (finish is break_everything)
    assert not store.top_scores(board)


def test_par_is_longer_for_the_slower_ball_of_easy(game):
    level = LevelSet.open(None).entries[0].level
    pars = [Campaign.begin(level, 1, name).par_seconds for name in ("easy", "normal", "hard")]
    assert pars[0] > pars[1] == pars[2] == level.par_seconds
