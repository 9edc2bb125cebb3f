import pytest

from glbreakout.screens.menus import library
from glbreakout.screens.menus.library import LibraryScreen
from tests.screens.test_one_device import Gamepad


@pytest.fixture
def show(game, monkeypatch):
    def show(installed=()):
        monkeypatch.setattr(library, "installed_sets", lambda: list(installed))
        game.services.screens.push(LibraryScreen(game.services))
        game.frame()

    return show


def write(file, text="RGB"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def test_with_no_sets_it_says_where_levels_go(game, home, show):
    show()
    assert game.labels == ["Search", "Back"]
    assert str(home / "levels") in game.top.footnote


def test_own_levels_come_first_and_are_played_through_level_select(game, home, tmp_path, show):
    write(home / "levels" / "first.txt")
    write(home / "levels" / "pack" / "second.txt")
    show([write(tmp_path / "Installed")])
    assert game.labels[1:] == ["Your levels", "pack", "Installed", "Search", "Back"]
    assert game.widget("Your levels").level.name == "first"
    game.click("Your levels", "1. first")
    assert game.run.level.name == "first"


def test_only_the_visible_sets_and_one_file_of_a_folder_are_read(game, home, show, monkeypatch):
    own = [write(home / "levels" / f"{number}.txt") for number in range(30)]
    sets = [write(home / "installed" / f"set {number}") for number in range(25)]
    read, real = [], library.read_levels
    monkeypatch.setattr(library, "read_levels", lambda path: read.append(path) or real(path))
    show(sets)
    assert read == [own[0], *sets[:9]]
    game.press("up", "right", "left")
    assert read[10:] == sets[19:]


def test_a_set_that_has_gone_gives_a_notice(game, tmp_path, show):
    show([tmp_path / "gone"])
    game.click("gone")
    assert game.screen == "LibraryScreen" and "gone" in game.notices


def test_typing_narrows_the_sets_and_escape_brings_them_back(game, tmp_path, show):
    show([write(tmp_path / name) for name in ("Moon_Base", "Émile", "Monday")])
    game.press("m")
    game.type("mo")
    assert game.labels[1:-2] == ["Moon Base", "Monday"]
    game.press("space")
    game.type(" ba")
    assert (game.labels[1:-2], game.services.settings.muted) == (["Moon Base"], False)
    game.press("escape")
    game.type("EMIx")
    assert "EMIx" in game.top.footnote
    game.press("backspace", "enter")
    assert game.top.heading == "Émile"


def test_a_gamepad_searches_with_the_letter_panel(game, tmp_path, show):
    show([write(tmp_path / name) for name in ("Sun", "Moon")])
    Gamepad(game).choose("Search", "U", "Done")
    assert game.labels[1:-2] == ["Sun"]


def test_the_list_shows_no_path(game, home, tmp_path, show):
    write(home / "levels" / "pack" / "first.txt")
    show([write(tmp_path / "lbreakout2" / "Installed")])
    texts = [game.top.footnote, *(widget.label + widget.hint for widget in game.top.widgets)]
    assert not [text for text in texts if tmp_path.name in text]
