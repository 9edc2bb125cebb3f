import json

import pytest
from PIL import Image

from glbreakout.cli import play
from glbreakout.cli.main import main
from glbreakout.modes import saving
from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import DUEL, JEWEL_JAM, MODES, SQUASH, RunConfig
from glbreakout.screens.game_table import GAMES
from glbreakout.sim.serialize import state_hash
from tests.modes.matches import run_of

NEW_GAMES = (DUEL, SQUASH, JEWEL_JAM)
KEYS = {"outcome", "game_seconds", "ticks", "ball_ticks", "score", "lives", "bricks_left"}


@pytest.fixture
def simulate(capsys):
    def run(*arguments):
        assert main(["simulate", "--json", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_every_mode_has_a_row_in_each_table():
    assert MODES.keys() == GAMES.keys()


@pytest.mark.parametrize("mode", NEW_GAMES)
def test_a_snapshot_plays_on_as_the_run_does(mode):
    run = RunConfig(LevelSet.open(None, mode), seed=3).begin()
    list(autoplay(run, 3))
    copy = saving.restore(MODES[mode].kind, saving.snapshot(run))
    for each in (run, copy):
        list(autoplay(each, 5))
    assert state_hash(copy) == state_hash(run)


@pytest.mark.parametrize("mode", NEW_GAMES)
def test_simulate_gives_the_usual_keys_and_follows_the_seed(simulate, mode):
    first, same, other = (simulate("--mode", mode, "--seconds", "4", "--seed", s) for s in "112")
    assert first.keys() > KEYS
    assert first["outcome"] == "timeout"
    assert first == same
    assert first["state_hash"] != other["state_hash"]


def test_cleared_means_that_player_one_won(simulate):
    won, lost = (
        simulate("--mode", DUEL, "--lives", "3", "--difficulty", name) for name in ("easy", "hard")
    )
    assert (won["outcome"], won["points"][0]) == ("cleared", 3)
    assert (lost["outcome"], lost["points"][1], lost["lives"]) == ("lost", 3, 0)


def test_the_level_is_the_arena(simulate):
    empty, wall = (simulate("--mode", DUEL, "--seconds", "0", "--level", n) for n in "15")
    assert (empty["bricks_left"], wall["bricks_left"]) == (0, 36)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["simulate", "--mode", DUEL, "--level", "6"], "choose 1 to 5"),
        (["play", "--mode", SQUASH, "--level", "9"], "choose 1 to 3"),
        (["play", "--mode", JEWEL_JAM, "--level", "2"], "no levels"),
        (["simulate", "--mode", JEWEL_JAM, "--balls", "2"], "no balls"),
    ],
)
def test_what_a_mode_lacks_is_refused_in_a_line(capsys, arguments, words):
    assert main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


@pytest.mark.parametrize("mode", NEW_GAMES)
def test_the_bot_plays_each_game_in_the_window_and_nothing_is_saved(game, monkeypatch, mode):
    monkeypatch.setattr(play, "open_game", lambda options, play: play(game.services))
    main(["play", "--mode", mode, "--autoplay", "--difficulty", "hard", "--seed", "5"])
    game.wait(4)
    run = run_of(game)
    assert (run.difficulty, run.seed, run.world.tick > 200) == ("hard", 5, True)
    game.restart()
    assert not game.services.store.saved_runs()


@pytest.mark.parametrize("mode", NEW_GAMES)
def test_render_draws_each_game_as_it_goes_on(tmp_path, headless, mode):
    pictures = []
    for seconds in ("0", "5"):
        file = tmp_path / f"{seconds}.png"
        options = ["--mode", mode, "--seconds", seconds, "--size", "320x180", "--quality", "low"]
        assert main(["render", "-o", str(file), *options]) == 0
        with Image.open(file) as picture:
            pictures.append(picture.tobytes())
    assert pictures[0] != pictures[1]
