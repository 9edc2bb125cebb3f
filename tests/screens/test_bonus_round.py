from dataclasses import replace

import pytest

from glbreakout.level.sources import read_levels
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.jewel_jam import BONUS_SCALE
from glbreakout.modes.level_set import LevelSet
from glbreakout.screens.play.session import CampaignSession
from glbreakout.sim.serialize import state_hash
from glbreakout.storage.store import Board
from tests.modes.matches import A_SET, NO_SETS, lay_column, run_of
from tests.screens.playing import ONE_BRICK, award, clear_level, level_set, suspended


@pytest.fixture
def clear(game, tmp_path):
    """Clears a one-brick stand-in for this level of the campaign, and gives the score."""
    (entry,) = read_levels(level_set(tmp_path, ONE_BRICK))

    def clear(number, key="campaign"):
        levels = LevelSet(key, [replace(each, level=entry.level) for each in read_levels(None)])
        CampaignSession(game.services, levels, Campaign.begin(entry.level, number))
        clear_level(game)
        return game.world.score

    return clear


def score_a_set(game):
    game.click("Bonus round")
    game.wait(0.6)
    game.click("Start")
    game.wait(1.9)
    lay_column(run_of(game).world, A_SET + NO_SETS[:7])
    game.press("space")


@pytest.mark.parametrize("number", [9, 10, 20, 30, 40, 50])
def test_it_follows_worlds_one_three_and_five(game, clear, number):
    clear(number)
    assert game.labels[0] == ("Bonus round" if number in (10, 30, 50) else "Next level")


def test_other_sets_have_none(game, clear, tmp_path):
    clear(10, key=str(tmp_path))
    assert game.labels[0] == "Next level"


@pytest.mark.parametrize("ending", ["time", "cart"])
def test_its_points_go_to_the_next_level_and_it_costs_no_life(game, clear, ending):
    score = clear(10)
    score_a_set(game)
    jam = run_of(game).world
    if ending == "time":
        jam.last_tick = jam.tick + 5
    else:
        jam.cart = 1.0
    game.until("BonusOver", 1)
    kept = suspended(game.services.store)
    assert (kept.bonus, kept.world.score) == (None, score + 10 * BONUS_SCALE)
    game.press("enter")
    assert (game.run.number, game.world.score, game.world.ruleset.lives) == (
        11,
        score + 10 * BONUS_SCALE,
        3,
    )
    assert game.run.result().points == 0


def test_closing_the_window_before_it_or_during_it_loses_nothing(game, clear):
    score = clear(10)
    assert suspended(game.services.store).bonus.world.tick == 0
    score_a_set(game)
    before = state_hash(run_of(game))
    game.restart()
    assert game.widget("Continue").detail == f"Campaign · Bonus · {score + 10 * BONUS_SCALE:,}"
    game.click("Continue")
    assert (game.screen, state_hash(run_of(game))) == ("JamScreen", before)


def test_ending_the_run_during_it_counts_its_points(game, clear):
    score = clear(10)
    score_a_set(game)
    game.press("p")
    game.click("End this run", "End it")
    (best,) = game.services.store.top_scores(Board("campaign", "campaign", "normal"))
    assert best.points == score + 10 * BONUS_SCALE
    assert not game.services.store.saved_runs()


def test_the_campaign_ends_with_the_stars_of_each_world(game, clear):
    board = Board("campaign", "campaign", "normal")
    for number, stars in ((1, 2), (10, 1), (11, 3)):
        award(game.services.store, number, stars)
    score = clear(60)
    game.click("Finish")
    assert (game.screen, game.top.stars) == ("Finale", [3, 3, 0, 0, 0, 3])
    assert [each.points for each in game.services.store.top_scores(board)] == [score]
    game.wait(3)
    game.click("Enter your name", "Done", "Back")
    assert game.labels == ["Play again", "Change the name", "Main menu"]


def test_no_way_out_of_a_last_level_misses_the_ending(game, clear):
    clear(60, key="another")
    assert game.labels == ["Finish", "Retry"]
    game.press("escape")
    assert (game.screen, game.focused) == ("RunOver", "Enter your name")
