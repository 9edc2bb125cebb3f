import pytest

from glbreakout.storage.store import Board
from glbreakout.ui.text_entry import LONGEST_TEXT
from tests.screens.playing import break_most_bricks, lose_run

BOARD = Board("campaign", "campaign", "normal")


def earn_a_place(game):
    game.click("New game")
    break_most_bricks(game)
    lose_run(game)
    assert game.focused == "Enter your name"


def names(game):
    return [score.name for score in game.services.store.top_scores(BOARD)]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        *((name, name) for name in ("Ζωή Жанна", "山田 مريم 👩\u200d🚀", "'); DROP TABLE--\"\\")),
        ("Zoe\u0308", "Zoë"),
        ("A\x00\x1b\ud800b", "Ab"),
        ("   ", "Player"),
        ("x" * 100, "x" * LONGEST_TEXT),
    ],
    ids=ascii,
)
def test_a_name_in_any_script_is_stored_whole(game, typed, stored):
    earn_a_place(game)
    game.press("enter")
    game.type(typed)
    game.press("enter")
    assert game.screen == "HallScreen"
    game.restart()
    assert names(game) == [stored] == [game.services.settings.player_name]
    assert not game.notices


def test_letters_that_are_also_controls_only_type(game):
    earn_a_place(game)
    game.press("enter")
    for key in ("m", "a", "p", "space", "r", "d"):
        game.press(key)
        game.type(" " if key == "space" else key)
    game.press("backspace", "enter")
    assert names(game) == ["map r"]
    assert not game.services.settings.muted


def test_the_space_that_opens_it_leaves_the_last_name_on_offer(game):
    game.services.settings.player_name = "Ada"
    earn_a_place(game)
    game.press("space")
    game.type(" ")
    game.press("enter")
    assert names(game) == ["Ada"]
