"""The offers, the fusion and the doors."""

from itertools import combinations

import pytest

from glbreakout.modes.heist.build import PERK_IDS, Build
from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.heist.run import Heist, Stage
from glbreakout.modes.level_set import LevelSet
from glbreakout.screens.heist.build_view import wanted_jewels
from glbreakout.screens.heist.session import HeistSession
from glbreakout.screens.play.introduction import boss_of
from glbreakout.sim.enemies.kinds import ENEMIES
from glbreakout.sim.perks.descriptions import gains_of, sentence_of, title_of
from glbreakout.sim.perks.jewel_powers import JEWEL_IDS
from tests.screens.heist.heisting import FULL, PAIR, STRANGER, THIRD, begin, clear_room, pick, words

CHARMS = ("feather", "gunpowder", "tremor")
DEVICES = {
    "keys": lambda game: game.press("left", "right", "enter"),
    "gamepad": lambda game: game.tap("dpad_left", "dpad_right", "a"),
    "mouse": lambda game: pick(game, 1),
}


@pytest.mark.parametrize("choose_second", DEVICES.values(), ids=DEVICES)
def test_any_device_takes_an_offer_and_opens_a_door(game, choose_second):
    run = begin(game)
    clear_room(game, CHARMS)
    choose_second(game)
    assert (game.screen, run.build.taken[-1]) == ("DoorsScreen", "gunpowder")
    door, name = run.doors[1], game.labels[1]
    game.wait(0.5)
    choose_second(game)
    assert (game.screen, run.number, run.door, run.level.title) == ("HeistScreen", 2, door, name)
    assert game.scene.view.arrival < 0.2


@pytest.mark.parametrize("mash", ["space", "a", "click"])
def test_mashing_launch_takes_no_offer(game, mash):
    run = begin(game)
    clear_room(game, settle=False)
    for _ in range(15):
        if mash == "click":
            game.click_at(*game.top.cards[1].rect.centre)
        else:
            (game.press if mash == "space" else game.tap)(mash)
        game.wait(0.6)
        game.frame(1.0)  # a stall
    assert (game.screen, run.picks) == ("OffersScreen", 1)


def test_steering_as_the_room_ends_selects_no_offer(game):
    run = begin(game)
    clear_room(game, settle=False)
    game.press("right")
    game.wait(1)
    game.inputs.key_down("right", repeat=True)
    game.press("space")
    assert run.stage == Stage.OFFERS


def test_a_reroll_is_spent_and_a_skip_takes_nothing(game):
    run = begin(game)
    clear_room(game)
    before, taken = game.labels, list(run.build.taken)
    game.click("Reroll")
    game.wait(0.5)
    assert game.labels != before
    assert not game.widget("Reroll").enabled
    game.click("Skip")
    assert (game.screen, run.build.taken) == ("DoorsScreen", taken)


def test_the_offers_say_what_was_earned_and_why(game):
    begin(game)
    clear_room(game)
    assert len(game.top.cards) == 4
    assert "Under par" in words(game)
    assert "No life lost: a reroll" in words(game)


def test_the_offers_say_what_was_missed(game):
    run = begin(game)
    run.ruleset.clock, run.ruleset.lives_lost = 10**5, 1
    clear_room(game)
    assert len(game.top.cards) == 3
    assert "Over par" in words(game)
    assert "No life lost" not in words(game)


def test_a_double_haul_asks_twice(game):
    run = begin(game)
    run.door = type(run.door)(0, reward="double")
    clear_room(game, CHARMS)
    assert game.top.heading == "Take two"
    pick(game, 0)
    assert game.top.heading == "Take one more"
    pick(game, 1)
    assert (game.screen, run.build.taken[-2:]) == ("DoorsScreen", ["feather", "tremor"])


def test_full_settings_ask_what_to_give_up_and_can_be_kept(game):
    run = begin(game, perks=FULL)
    clear_room(game, [STRANGER])
    pick(game, 0)
    game.press("escape")
    assert (game.screen, run.build.settings) == ("OffersScreen", list(FULL))
    pick(game, 0)
    pick(game, 2)
    assert game.screen == "DoorsScreen"
    assert run.build.settings == [*FULL[:2], FULL[3], STRANGER]


def test_a_jewel_that_completes_a_set_shows_its_crown(game):
    run = begin(game, perks=PAIR)
    clear_room(game, ["feather", THIRD])
    crown, said = run.build.crown_with(THIRD), words(game).lower()
    assert said.count("completes a set") == 1
    assert all(each.lower() in said for each in (title_of(crown), *gains_of(crown)))


def test_the_wanted_jewels_are_just_those_that_would_fuse():
    for settings in list(combinations(JEWEL_IDS, 4))[::397]:
        build = Build([*settings, settings[0]])
        assert set(wanted_jewels(build)) == set(filter(build.crown_with, JEWEL_IDS))


@pytest.mark.parametrize("skips", [False, True])
def test_the_fusion_ends_by_itself_or_is_skipped(game, skips):
    begin(game, perks=PAIR)
    clear_room(game, [THIRD])
    pick(game, 0)
    game.click_at(5, 5)  # the second half of a double click
    game.wait(1.5)
    assert game.screen == "FusionScreen"
    assert "Prismatic Crown" in words(game)
    game.press("space") if skips else game.wait(1.6)
    assert game.screen == "DoorsScreen"


def test_the_fusion_keeps_to_the_comfort_settings(game):
    begin(game, perks=PAIR)
    clear_room(game, [THIRD])
    pick(game, 0)
    game.wait(0.95)
    settings, scenes = game.services.settings, []
    for strength in (1.0, 0.0):
        settings.flash = settings.shake = settings.particles = strength
        scenes.append(game.services.scene(game.viewport).layers)
    full, calm = scenes
    assert len(calm) == len(full) - 1  # the flash
    assert len(calm[0].shapes) < len(full[0].shapes) / 4
    assert calm[0].sprites != full[0].sprites  # the shaken crown


def test_only_new_players_are_taught_to_read_a_jewel(game):
    begin(game)
    clear_room(game, [STRANGER])
    assert "COLOUR = EFFECT" in words(game)
    for _ in range(3):
        game.services.progress.run_ended(game.run)
    begin(game, daily="2027-01-31")
    clear_room(game, [STRANGER])
    assert "COLOUR = EFFECT" not in words(game)


@pytest.mark.parametrize("size", [(1280, 720), (600, 1000), (800, 600)])
def test_five_cards_fit_with_the_whole_of_every_sentence(game, size):
    begin(game)
    game.resize(*size)
    clear_room(game)
    for first in range(0, len(PERK_IDS), 5):
        offers = (PERK_IDS * 2)[first : first + 5]
        clear_room(game, offers, settle=False)
        assert all(f"{title_of(perk)} {sentence_of(perk)}" in words(game) for perk in offers)
    window = game.viewport.rect
    for rect in (widget.rect for widget in game.top.widgets):
        assert window.contains(rect.x, rect.y)
        assert window.contains(rect.right, rect.bottom)


def test_a_boss_is_named_on_its_door_and_as_it_enters(game):
    run = begin(game)
    run.number, run.rooms_cleared = 3, 2
    clear_room(game)
    game.click("Skip")
    boss = ENEMIES[boss_of(run.level_behind(run.doors[0]))].title
    assert boss in words(game)
    pick(game, 0)
    assert game.top.introduction.title == boss


def test_the_bot_shows_what_it_gives_up(game):
    game.services.bot_skill = "casual"
    run = Heist.begin(HeistOptions(perks=FULL), seed=5)
    HeistSession(game.services, LevelSet.open(None, "heist"), run, by_bot=True)
    clear_room(game, [STRANGER])
    game.until("GiveUpScreen", 3)
    game.wait(2)
    given_up = game.focused
    game.until("DoorsScreen", 2)
    assert STRANGER in run.build.settings
    assert given_up not in map(title_of, run.build.settings)


def test_the_bot_shows_each_choice_and_stores_nothing(game):
    run = Heist.begin(HeistOptions(), seed=5)
    HeistSession(game.services, LevelSet.open(None, "heist"), run, by_bot=True)
    clear_room(game, ["safety-net", "greed"])
    game.wait(1)
    assert (game.screen, game.focused) == ("OffersScreen", "Safety Net")
    game.until("DoorsScreen", 2)
    game.wait(2)
    assert game.screen == "DoorsScreen"
    game.until("HeistScreen", 2)
    assert (run.number, run.build.taken[-1]) == (2, "safety-net")
    assert not game.services.store.saved_runs()
