import pytest

from glbreakout.desktop.input_map import PadReading
from glbreakout.screens.jam.board import BANNER_SECONDS
from glbreakout.sim.jam.jam import MIDDLE
from glbreakout.sim.serialize import state_hash
from glbreakout.storage.store import Board
from tests.modes.matches import A_SET, NO_SETS, lay_column, miss, run_of
from tests.screens.test_one_device import Gamepad, Keys, Mouse
from tests.storage.examples import save, states_in

GAMES = ("Duel", "Squash", "Jewel Jam")
COUNTDOWN = 1.9


@pytest.fixture(params=[Keys, Mouse, Gamepad])
def player(request, game):
    return request.param(game)


def start(game, title, *choices):
    game.click("Arcade", title, *choices, "Start")
    game.wait(COUNTDOWN if title == "Jewel Jam" else 0.1)
    return run_of(game)


def get_going(game):
    """Score something, so that there is a run to keep."""
    world = run_of(game).world
    if hasattr(world, "cart"):
        world.score = 10
    else:
        world.ruleset.score.points[1] = 1
    game.press("space")
    game.wait(0.5)


def come_to_an_end(game):
    world = run_of(game).world
    if hasattr(world, "cart"):
        world.score, world.sets, world.cart = 40, 4, 0.999
    else:
        world.ruleset.score.points[:] = [6, 2]
        world.ruleset.turn = world.ruleset.turn if world.ruleset.turn is None else 1
        miss(world, top=world.ruleset.turn is None)
    game.until("RunOver", 5)
    game.wait(0.6)


@pytest.mark.parametrize("title", GAMES)
def test_a_game_can_be_set_up_paused_finished_and_signed_with_one_device(game, player, title):
    player.choose("Arcade", title, "How to play")
    assert game.top.page == title.lower().replace(" ", "-")
    player.back()
    player.lower("Difficulty" if title == "Jewel Jam" else "Opponent")
    player.choose("Start")
    player.pause()
    player.choose("Help")
    assert game.top.page == title.lower().replace(" ", "-")
    player.back()
    player.choose("Resume")
    come_to_an_end(game)
    points = run_of(game).score
    player.choose("Enter your name", "Done")
    mode = title.lower().replace(" ", "-")
    assert [s.points for s in game.services.store.top_scores(Board(mode, mode, "easy"))] == [points]
    assert not game.services.store.saved_runs()
    player.choose("Back", "Retry" if title == "Jewel Jam" else "Play again")
    assert (run_of(game).difficulty, run_of(game).score) == ("easy", 0)


@pytest.mark.parametrize("title", GAMES)
def test_closing_the_window_keeps_a_game_for_continue(game, title):
    start(game, title)
    get_going(game)
    before = state_hash(run_of(game))
    game.restart()
    assert game.widget("Continue").hint == title
    game.click("Continue")
    game.wait(1)  # it counts down first
    assert state_hash(run_of(game)) == before
    game.wait(1)
    assert state_hash(run_of(game)) != before


def test_a_match_under_way_is_replaced_only_after_a_question(game):
    seed = start(game, "Duel").seed
    get_going(game)
    game.press("escape", "escape")
    assert game.focused == "Continue"
    game.click("Start", "Continue the saved run")
    assert run_of(game).seed == seed


def test_a_run_of_an_unknown_mode_is_left_alone(game):
    save(game.services.store, b"?", mode="pinball")
    game.restart()
    assert "Continue" not in game.labels
    assert states_in(game.services.store) == [b"?"]


def test_the_hall_of_fame_names_the_mode(game):
    start(game, "Squash", "Opponent", "Opponent")
    come_to_an_end(game)
    assert game.top.heading == "Blue wins!"
    game.click("Enter your name", "Done")
    assert "Squash · Two players" in game.widget("").titles.values()


def test_a_rematch_has_the_same_arena(game):
    match = start(game, "Duel", "Arena", "Arena")
    cells = match.world.grid.cells.copy()
    come_to_an_end(game)
    game.click("Play again")
    grid = run_of(game).world.grid
    assert (grid.cells == cells).all()
    assert grid.cell_height == match.world.grid.cell_height


def test_friends_each_have_their_own_keys(game):
    world = start(game, "Duel", "Opponent", "Opponent").world
    for key in ("a", "right"):
        game.inputs.key_down(key)
    game.wait(0.2)
    assert world.paddles[0].x < 40 < 60 < world.paddles[1].x
    game.press("up", "enter")
    assert not world.balls.count_flying()
    game.press("w")
    assert world.balls.count_flying()


def test_friends_each_have_their_own_gamepad_and_the_first_has_the_mouse(game):
    world = start(game, "Duel", "Opponent", "Opponent").world
    game.inputs.pointer_slid(100)
    game.inputs.pads([PadReading(0), PadReading(4, (-1, 0), frozenset("a"))])
    game.wait(0.2)
    assert world.paddles[1].x < 40 < 60 < world.paddles[0].x
    assert not world.balls.count_flying()
    game.inputs.pads([PadReading(0, buttons=frozenset("a")), PadReading(4)])
    game.frame()
    assert world.balls.count_flying()


def test_the_players_keys_do_not_move_the_computer(game):
    world = start(game, "Duel").world
    game.hold("right", 0.2)
    assert (world.paddles[0].x > 60, world.paddles[1].x) == (True, 50)


def test_jewel_jam_is_played_with_any_one_device(game, player):
    jam = start(game, "Jewel Jam").world
    lay_column(jam, [1, 1, 0, 13, 2, 0, 0, 1, 1, 0])
    jam.rows[4][MIDDLE - 1], jam.row = 26, 3
    game.top.uncovered()
    if isinstance(player, Mouse):
        board = game.top.board
        for column in (MIDDLE - 1, MIDDLE):
            game.click_at(board.x + (column + 0.5) * board.width / 5, board.y + board.height * 0.45)
    else:
        player.move("down")
        player.move("right")
        player.launch()
    assert (jam.score, jam.row) == (10, 4)


def test_presses_within_one_frame_all_count(game):
    jam = start(game, "Jewel Jam").world
    row = jam.row
    for _ in range(3):
        game.inputs.key_down("up")
    game.wait(0.1)
    assert jam.row == row - 3


def test_double_shows_for_a_second_of_game_time_while_the_jewels_fall(game):
    jam = start(game, "Jewel Jam").world
    runner = game.top.runner

    def gilded_letters():
        return sum(len(layer.letter_sparkles) for layer in game.scene.layers) // 64

    lay_column(jam, A_SET * 2 + NO_SETS[:4])
    game.press("space")
    assert [runner.height_of(row) for row in (0, 5, 6)] == [6, 6, 0]
    game.press("p")
    game.wait(2)
    game.press("p")
    game.wait(1.8 + BANNER_SECONDS - 0.15)
    assert gilded_letters() == len("Double!")
    game.wait(0.2)
    assert (gilded_letters(), runner.height_of(0)) == (0, 0)


def test_a_turned_row_glides_to_its_place(game):
    jam = start(game, "Jewel Jam").world
    game.press("right")
    assert -1 < game.top.runner.slides[jam.row] < -0.5
    game.wait(0.4)
    assert abs(game.top.runner.slides[jam.row]) < 0.01


@pytest.mark.parametrize(
    ("labels", "screen"),
    [
        (["Avalanche"], "AvalancheScreen"),
        (["Arcade", "Level sets"], "LibraryScreen"),
        (["Options & more", "Level editor"], "Editor"),
        (["Options & more", "Shader lab"], "LabScreen"),
    ],
)
def test_the_title_leads_to_the_other_pages(game, labels, screen):
    game.click(*labels)
    assert game.screen == screen
