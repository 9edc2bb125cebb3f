import os
import threading
import time

import pytest
from PIL import Image

from glbreakout.screens.menus import pictures
from tests.screens.test_one_device import Gamepad, Keys, Mouse


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "Pictures" / "Trip").mkdir(parents=True)
    Image.new("RGB", (6, 4), "red").save(tmp_path / "Pictures" / "Trip" / "Sea.JPG")
    return tmp_path / "Pictures"


def settle(game):
    while game.top.is_busy:
        time.sleep(0.005)
        game.frame()
    game.wait(0.6)


def browse(game):
    game.click("Avalanche", "Your own picture")
    settle(game)


@pytest.mark.parametrize("device", [Keys, Mouse, Gamepad])
def test_a_picture_is_found_and_played_with_one_device(game, folder, device):
    player = device(game)
    for labels in (["Avalanche", "Your own picture"], ["Up one folder"], ["Pictures"], ["Trip"]):
        player.choose(*labels)
        settle(game)
    assert game.widget("Sea").level.columns == 6
    player.choose("Sea")
    assert (game.screen, game.run.level.breakable) == ("PlayScreen", 24)


def test_it_lists_folders_then_pictures_and_names_a_damaged_one(game, folder):
    for name in ("10.png", "2.png", ".hidden.png", "notes.txt"):
        (folder / name).write_text("not a picture")
    browse(game)
    assert [card.label for card in game.top.items] == ["Trip", "2", "10"]
    assert game.widget("2").detail == "Can't be read"
    game.click("2")
    assert (game.screen, "2.png" in game.notices) == ("PictureBrowser", True)


def test_a_double_click_opens_only_the_folder(game, folder):
    browse(game)
    game.click("Trip")
    while game.top.is_busy:
        game.frame(0)
    game.click("Sea")
    assert game.screen == "PictureBrowser"


def test_a_folder_that_cannot_be_read_says_so_and_can_be_left(game, folder):
    browse(game)
    (folder / "Trip").rename(folder / "Gone")
    game.click("Trip")
    settle(game)
    assert ("can't be read" in game.top.footnote, game.focused) == (True, "Up one folder")
    game.press("enter")
    settle(game)
    assert game.focused == "Gone"


def test_a_folder_that_never_answers_does_not_stop_the_game(game, folder, monkeypatch):
    answer, scandir = threading.Event(), os.scandir
    game.click("Avalanche")
    monkeypatch.setattr(os, "scandir", lambda path: answer.wait(60) and scandir(path))
    game.click("Your own picture")
    assert "Reading" in game.top.footnote
    game.press("escape")
    assert game.screen == "AvalancheScreen"
    answer.set()


def test_of_a_large_folder_only_the_pictures_shown_are_read(game, folder, monkeypatch):
    read = []
    monkeypatch.setattr(pictures, "_thumbnail_of", read.append)
    for number in range(2000):
        (folder / f"{number}.png").touch()
    browse(game)
    assert len(read) == 9
    game.press("page_down")
    assert game.top.items[0].label == "9"
    game.type("1234")
    assert [card.label for card in game.top.items] == ["1234"]
