"""Whatever happens to the disk, the level files or the window, what was earned is kept."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from glbreakout.sim.bricks import damage
from glbreakout.sim.serialize import state_hash
from glbreakout.storage.store import Board, Store
from tests.screens.driver import Driver
from tests.screens.playing import (
    COUNTDOWN,
    MANY_BRICKS,
    board_of,
    break_a_brick,
    level_set,
    lose_run,
    stars,
    suspended,
)
from tests.storage.examples import save

COLORS = {"a": "R", "b": "G", "c": "B", "d": "Y", "e": "W"}


def write(folder, name, rows=3):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.txt").write_text(f"Level {name}\n" + (COLORS[name] * 10 + "\n") * rows)


def win_level(game):
    """Gives the last letter of its name."""
    name = game.run.level.name[-1]
    damage.vaporise(game.world, game.world.grid.breakable_cells())
    game.until("LevelCleared")
    game.wait(0.6)
    return name


def play_to_the_end(game):
    played = win_level(game)
    while "Next level" in game.labels:
        game.click("Next level")
        played += win_level(game)
    assert game.labels == ["Finish", "Retry"]
    return played


@pytest.fixture
def folder(game, tmp_path):
    """It holds b, c and d. The game is closed on a run that has cleared b and begun c."""
    folder = tmp_path / "mine"
    for name in "bcd":
        write(folder, name)
    game.drop(folder)
    win_level(game)
    game.click("Next level")
    break_a_brick(game)
    game.services.close()
    return folder


def renumber(folder):
    for number, file in enumerate(sorted(folder.iterdir())):
        file.rename(folder / f"{number}-{file.name}")


@pytest.mark.parametrize(
    ("change", "played"),
    [
        (lambda folder: write(folder, "a"), "cd"),
        (lambda folder: write(folder, "e"), "cde"),
        (lambda folder: (folder / "b.txt").unlink(), "cd"),
        (lambda folder: (folder / "c.txt").unlink(), "cd"),
        (lambda folder: (folder / "d.txt").unlink(), "c"),
        (lambda folder: (folder / "b.txt").rename(folder / "z.txt"), "cd"),
        (lambda folder: (folder / "c.txt").rename(folder / "z.txt"), "cd"),
        (lambda folder: (folder / "d.txt").rename(folder / "a.txt"), "cd"),
        (lambda folder: write(folder, "b", rows=1), "cd"),
        (lambda folder: write(folder, "d", rows=1), "cd"),
        (lambda folder: (folder / "c.txt").write_text("RRzRR"), "cd"),
        (renumber, "cd"),
    ],
)
def test_a_run_plays_each_remaining_level_once_however_its_set_changed(
    game, folder, change, played
):
    change(folder)
    game.open()
    game.click("Continue")

    assert play_to_the_end(game) == played


def test_stars_stay_with_their_level(game, folder):
    write(folder, "a")
    (folder / "b.txt").rename(folder / "renamed.txt")
    game.open()

    assert stars(game.services.store, folder) == {"Level b": 3}


def test_the_level_select_shows_them_there_in_a_data_folder_that_was_moved(art, tmp_path):
    game = Driver(tmp_path / "old", art)
    for name in "bc":
        write(tmp_path / "old/levels", name)
    game.drop(tmp_path / "old/levels")
    win_level(game)
    game.services.close()
    shutil.copytree(tmp_path / "old", tmp_path / "new")
    write(tmp_path / "new/levels", "a")
    shutil.rmtree(tmp_path / "old/levels")

    game = Driver(tmp_path / "new", art)
    with closing(game.services):
        game.click("Arcade", "Level sets", "Your levels")
        assert ["Best" in card.hint for card in game.top.items] == [False, True, False]
        game.click("Back", "Back", "Back", "Continue")
        assert (game.run.number, play_to_the_end(game), game.notices) == (3, "c", "")


def test_a_pictures_stars_stay_when_a_text_level_joins_it(game, tmp_path):
    folder = tmp_path / "photos"
    folder.mkdir()
    Image.new("RGB", (8, 6), "red").save(folder / "b.png")
    game.drop(folder)
    win_level(game)

    write(folder, "a")

    assert stars(game.services.store, folder) == {"b": 3}


def test_a_run_and_its_scores_follow_a_folder_that_was_moved(game, folder):
    game.open()
    game.drop(folder)
    game.click("Start a new run")
    win_level(game)
    game.restart()
    moved = folder.rename(folder.with_name("elsewhere"))
    write(moved, "e")

    game.drop(moved)
    game.click("Continue the saved run")

    assert len(game.services.store.top_scores(board_of(moved))) == 1
    assert play_to_the_end(game) == "cde"


def test_a_copy_of_a_folder_takes_nothing_from_the_original(game, folder):
    game.open()
    game.drop(shutil.copytree(folder, folder.with_name("copy")))

    assert (game.screen, suspended(game.services.store, folder).number) == ("PlayScreen", 2)


def test_a_run_whose_set_is_away_waits_for_it_after_its_level(game, folder):
    away = folder.rename(folder.with_name("away"))
    game.open()
    game.click("Continue")
    assert "can't be read" in game.notices
    win_level(game)
    score = game.world.score
    game.click("Save and leave")

    away.rename(folder)
    game.click("Continue")
    game.until("LevelCleared")
    game.wait(0.6)
    game.click("Next level")

    assert (game.run.level.name, game.world.score) == ("Level d", score)
    assert stars(game.services.store, folder) == {"Level b": 3, "Level c": 3}


@pytest.mark.parametrize(
    ("answer", "bricks", "credited"),
    [("Play the new version", 10, True), ("Finish the old one", 30, False)],
)
def test_an_edited_level_is_credited_only_if_it_is_played(game, folder, answer, bricks, credited):
    write(folder, "c", rows=1)
    game.open()
    game.click("Continue")
    assert game.top.heading == "The level has changed"
    game.click(answer)
    (folder / "c.txt").touch()
    game.wait(1)

    assert game.world.bricks_left + game.world.bricks_broken == bricks
    assert play_to_the_end(game) == "cd"
    assert ("Level c" in stars(game.services.store, folder)) == credited


@pytest.mark.parametrize("finished", [False, True])
def test_closing_an_idle_second_window_changes_nothing(game, home, art, finished):
    game.press("enter")
    break_a_brick(game)
    game.press("p")
    game.services.store.wait()
    idle = Driver(home, art)
    idle.click("Continue")
    idle.inputs.focus_lost()

    game.press("p")
    game.wait(COUNTDOWN)
    lose_run(game) if finished else game.wait(3)
    latest = state_hash(game.run)
    game.services.close()
    idle.services.close()

    game.open()
    assert len(game.services.store.saved_runs()) == (not finished)
    assert finished or state_hash(suspended(game.services.store)) == latest


def test_a_killed_game_loses_less_than_ten_seconds(game, home):
    game.press("enter")
    break_a_brick(game)
    game.world.ruleset.lives = 9
    for _ in range(3):
        game.wait(10)
        game.services.store.wait()
        with closing(Store(home, [])) as disk:
            assert game.world.tick - suspended(disk).world.tick < 1200


def test_a_warning_shows_while_the_database_is_locked_and_then_all_is_saved(game, home, folder):
    game.open()
    game.click("Continue")
    with closing(sqlite3.connect(home / "saves.sqlite")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        win_level(game)
        game.click("Save and leave")
        game.wait(30)
        assert "locked" in game.services.notices.faults["saves"]
        assert "Level 3" in game.widget("Continue").detail
        game.click("Options & more", "Quit")
        assert game.top.heading == "Quit and lose it?"
        game.services.store.wait()

    game.wait(2.1)
    game.services.store.wait()
    game.frame()

    assert game.services.notices.faults["saves"] is None
    with closing(Store(home, [])) as disk:
        assert (suspended(disk, folder).number, len(stars(disk, folder))) == (3, 2)


def test_runs_with_no_progress_take_no_place(game, tmp_path):
    game.press("enter")
    break_a_brick(game)
    for number in range(8):
        Image.new("RGB", (8, 6), (200, number, 0)).save(tmp_path / f"{number}.png")
        game.drop(tmp_path / f"{number}.png")
        game.wait(0.2)
    game.restart()

    assert game.widget("Continue").hint == "Campaign"
    assert len(game.services.store.saved_runs()) == 1


def test_every_saved_run_can_be_reached_and_deleted(game):
    game.press("enter")
    break_a_brick(game)
    points = game.world.score
    game.press("escape", "escape")
    for number in range(29):
        save(game.services.store, b"", mode="avalanche", level_set=f"picture-{number}")
    game.restart()

    game.click("Options & more", "Saved runs")
    seen = []
    for _ in range(4):
        seen += game.labels[1:-1:2]
        game.press("right")
    game.press("left")
    game.click_at(*game.top.widgets[-2].rect.centre)
    game.wait(1)
    game.click("Delete it")

    assert (len(set(seen)), seen[-1]) == (30, "Campaign")
    assert "Campaign" not in game.labels
    assert len(game.services.store.saved_runs()) == 29
    (score,) = game.services.store.top_scores(Board("campaign", "campaign", "normal"))
    assert score.points == points


def save_after_the_first_level(game, path):
    game.drop(path)
    win_level(game)
    game.click("Save and leave")


def test_identical_levels_are_each_played_though_one_is_edited(game, tmp_path):
    folder = level_set(tmp_path, MANY_BRICKS, "GGG", MANY_BRICKS)
    save_after_the_first_level(game, folder)
    (folder / "1.txt").write_text("RRRR")
    game.click("Continue")

    assert play_to_the_end(game) == "23"


def test_a_level_deleted_during_play_is_not_played(game, folder):
    game.open()
    game.click("Continue")
    (folder / "d.txt").unlink()

    assert play_to_the_end(game) == "c"


def test_a_new_level_in_a_file_of_several_is_not_taken_for_one_that_was_deleted(game, tmp_path):
    def write_set(names):
        grids = ("\n".join([name * 14] + ["." * 14] * 17) for name in names)
        drops = "\n".join(["." * 14] * 18)
        blocks = (f"Level:\nme\n{grid[0]}\nBricks:\n{grid}\nBonus:\n{drops}\n" for grid in grids)
        (tmp_path / "Set").write_text("".join(blocks))

    write_set("efg")
    save_after_the_first_level(game, tmp_path / "Set")
    write_set("deg")
    game.click("Continue")

    assert play_to_the_end(game) == "fg"


@pytest.fixture
def photos(game, tmp_path):
    """A run has cleared b, and c is next."""
    (tmp_path / "photos").mkdir()
    for name, color in (("b", "red"), ("c", "blue")):
        Image.new("RGB", (16, 12), color).save(tmp_path / f"photos/{name}.png")
    save_after_the_first_level(game, tmp_path / "photos")
    return tmp_path / "photos"


def test_a_run_of_pictures_goes_on_when_a_text_level_joins_them(game, photos):
    write(photos, "d")
    game.drop(photos)
    game.click("Continue the saved run")

    assert play_to_the_end(game) == "cd"
    assert set(stars(game.services.store, photos)) == {"b", "c", "Level d"}


def test_a_picture_saved_again_with_the_same_pixels_is_credited(game, photos):
    Image.new("RGB", (16, 12), "blue").save(photos / "c.png", compress_level=0)
    game.click("Continue")
    win_level(game)

    assert "c" in stars(game.services.store, photos)
