"""Feats, unlocks and the history, as a player meets them."""

import datetime

import pytest

from glbreakout.cli import play
from glbreakout.cli.main import main
from glbreakout.editor.testing.play_test import PlayTest
from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.progress.unlocks import Progress
from glbreakout.screens.heist.menus.history import outcome_of
from glbreakout.sim.bricks import damage
from glbreakout.sim.perks.charms import CHARMS
from glbreakout.sim.perks.jewel_powers import JEWEL_IDS, crown_id
from glbreakout.ui.awards import banner_rect
from tests.modes.heist.heists import skip_to
from tests.screens.playing import break_a_brick as break_a_campaign_brick
from tests.screens.playing import break_everything
from tests.sim.worlds import throw


@pytest.fixture
def command(game, monkeypatch):
    monkeypatch.setattr(play, "open_game", lambda options, play: play(game.services))

    def run(*arguments):
        code = main(["play", *arguments])
        game.frame()
        return code

    return run


def heist(game):
    return game.services.screens.base.runner.run


def clear_room(game, screen):
    world = heist(game).world
    damage.vaporise(world, world.grid.breakable_cells())
    for enemy in world.enemies:
        enemy.health, enemy.hit_at = 0, world.tick
    game.until(screen)
    game.wait(1)


def get_caught(game):
    run = heist(game)
    run.ruleset.lives = 1
    throw(run.world, 3, 89, dy=1)
    game.until("HeistOver")
    game.wait(0.6)


def win(game):
    skip_to(heist(game), 12)
    clear_room(game, "HeistOver")


def score_and_leave(game):
    heist(game).world.score = 100
    game.wait(0.1)
    game.press("escape")
    game.click("Save and leave")


def history(game):
    return [outcome_of(past) for past in game.services.store.heists()]


def test_each_of_five_hopeless_runs_unlocks_something_says_so_and_the_next_has_it(game):
    game.click("Heist", "Start")
    assert heist(game).options.charms == Progress().allowed(HeistOptions()).charms
    told = []
    for _ in range(5):
        get_caught(game)
        told += game.top._unlocked
        game.click("New heist")
        assert set(told) & set(CHARMS) <= set(heist(game).options.charms)
    assert len(set(told)) == 5
    assert history(game) == ["Caught in room 1"] * 5


def test_quitting_at_once_enters_nothing(game):
    game.click("Heist", "Start")
    game.press("escape")
    game.click("Leave")
    assert (history(game), game.services.store.progress()) == ([], Progress())


def test_a_run_that_is_replaced_or_given_up_is_entered(game):
    game.click("Heist", "Start")
    score_and_leave(game)
    assert not history(game)
    game.click("Start")
    game.wait(0.6)
    game.click("Start a new run")
    assert game.services.progress.news == ["firebrand"]
    score_and_leave(game)
    game.click("Continue")
    game.press("escape")
    game.click("End this run")
    game.wait(0.6)
    game.click("End it")
    assert history(game) == ["Gave up in room 1"] * 2


def test_a_win_opens_the_next_rank_and_stays_one_entry_when_it_goes_on_another_day(game):
    game.click("Heist", "Start")
    win(game)
    assert ("rank-2" in game.top._unlocked, history(game)) == (True, ["Won"])
    game.click("Go on without end")
    game.restart()
    game.click("Heist")
    assert game.top.rank == 2
    game.click("Continue")
    game.wait(1)
    game.click("Skip")
    game.wait(1)
    game.press("left", "enter")
    get_caught(game)
    [past] = game.services.store.heists()
    assert (past.has_won, past.was_caught) == (True, True)


def test_a_crown_is_stored_as_it_fuses(game):
    game.click("Heist", "Start")
    run = heist(game)
    run.build.settings += JEWEL_IDS[:2]
    clear_room(game, "OffersScreen")
    run.offers[0] = JEWEL_IDS[2]
    game.press("left", "enter")
    assert game.services.store.progress().awards >= {"crowned", "purist", crown_id((0, 1, 2))}


def test_a_seed_is_played_again_as_it_was_first_dealt(game):
    game.click("Heist", "Start")
    first = heist(game)
    get_caught(game)
    game.services.store.add_awards(["crowned"], datetime.date.today())
    game.press("escape")
    game.click("History", "Caught in room 1", "Play this seed again")
    again = heist(game)
    assert (again.seed, again.options, again.number) == (first.seed, first.options, 1)
    assert again is not first


@pytest.mark.parametrize(("choice", "words"), [("Paddle", "Play a heist"), ("Rank", "at rank 1")])
def test_what_is_locked_does_not_start_and_says_how_to_get_it(game, choice, words):
    game.click("Heist")
    rect = game.widget(choice).rect
    game.click_at(rect.right - 20, rect.centre[1])
    game.click("Start")
    assert (game.screen, words in game.notices) == ("HeistSetup", True)


def test_the_daily_has_everything(game):
    game.click("Heist", "Daily heist")
    options = heist(game).options
    assert (options.daily, options.charms) == (datetime.date.today().isoformat(), tuple(CHARMS))


@pytest.mark.parametrize(
    ("option", "words"),
    [("--paddle=gambler", "the paddle gambler is locked"), ("--rank=2", "rank 2 is locked")],
)
def test_play_refuses_what_is_locked_but_the_bot_has_it(game, command, capsys, option, words):
    assert command(option)
    assert (words in capsys.readouterr().err, game.screen) == (True, "TitleScreen")
    assert not command(option, "--autoplay")
    assert heist(game).options.charms == tuple(CHARMS)


def test_play_offers_only_the_unlocked_charms(game, command):
    command("--mode", "heist")
    assert heist(game).options == Progress().allowed(HeistOptions())


@pytest.mark.parametrize(
    ("option", "entries"), [("--autoplay", []), (f"--perks={','.join(JEWEL_IDS[:3])}", ["Won"])]
)
def test_neither_the_bot_nor_chosen_perks_earn_anything(game, command, option, entries):
    command("--mode", "heist", option)
    win(game)
    assert (game.services.store.progress(), history(game)) == (Progress(), entries)


def test_a_playtest_earns_nothing(game):
    level, _ = LevelSet.open(None).starting_at(1)
    game.services.open(PlayTest, level, print)
    damage.vaporise(game.world, game.world.grid.breakable_cells())
    game.until("TitleScreen")
    assert game.services.store.progress() == Progress()


@pytest.mark.parametrize("size", [(1280, 720), (1140, 720), (960, 720), (600, 1000), (2560, 720)])
def test_a_feat_and_its_unlocks_are_stored_at_once_and_announced_off_the_field(game, size):
    game.resize(*size)
    game.click("New game")
    break_a_campaign_brick(game)
    break_everything(game)
    assert game.services.store.progress().awards >= {"clean-sweep"}
    assert {"clean-sweep", "dynamo", "cannonball"} <= set(game.services.progress.news)
    field = game.scene.view.rect
    box = banner_rect(game.viewport.rect, field)
    assert box.right <= field.x or box.bottom <= field.y or box.y >= field.bottom
    game.wait(20)
    assert not game.services.progress.news
