import random
from itertools import combinations

import pytest

from glbreakout.core.inputs import Scrolled
from glbreakout.desktop.input_map import PadReading
from glbreakout.render.viewport import Viewport
from glbreakout.ui.widgets import Widget
from tests.editor.editing import Editing, level_in, rows_of

SIZES = [(1280, 720), (800, 600), (700, 1000), (960, 1100), (900, 1000), (3440, 900), (400, 1200)]
ARROWS = ("left", "right", "up", "down")


def walk_to(game, label, step):
    """By the shortest way that the arrows offer."""
    screen, start = game.top, game.top.focus
    ways = {start: []}
    for place in (queue := [start]):
        for arrow in ARROWS:
            screen.focus = place
            if arrow in ("up", "down") or type(screen.widgets[place]).adjust is Widget.adjust:
                game.inputs.key_down(arrow)
                game.inputs.key_up(arrow)
            if screen.focus not in ways:
                ways[screen.focus] = [*ways[place], arrow]
                queue.append(screen.focus)
    screen.focus = start
    for arrow in ways[screen.widgets.index(game.widget(label))]:
        step(arrow)
    return ways


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("tab", ["Bricks", "Drops", "Motion", "Shape", "Links"])
def test_every_control_is_in_the_window_apart_and_in_reach_of_the_arrows(game, size, tab):
    game.viewport = Viewport(size)
    editor = Editing(game).editor
    game.press("f4", "down", "down", "right", "escape")  # a boss, for the most rows
    game.click(tab)
    game.press("escape")
    widgets, viewport = editor.widgets, game.viewport.rect
    for rect in (widget.rect for widget in widgets):
        assert viewport.contains(rect.x, rect.y) and viewport.contains(rect.right, rect.bottom)
    for one, other in combinations(widgets, 2):
        a, b = one.rect.inset(0.1), other.rect
        apart = a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y
        assert apart, (one.label, other.label)
    game.press("tab")
    reached = walk_to(game, "Play", game.press)
    assert [each.label for at, each in enumerate(widgets) if at not in reached] == ["Board"]


def test_keys_alone_draw_while_space_is_held_and_span_between_two_presses(game, editing):
    game.inputs.key_down("space")
    game.press("right", "right")
    game.inputs.key_up("space")
    game.frame()
    game.press("down", "down", "r", "space", "right", "down", "space", "backspace")
    assert editing.filled == {(0, 0), (0, 1), (0, 2), (2, 2), (2, 3), (3, 2)}


def test_a_gamepad_alone_draws_and_saves(game, editing, home):
    def go(label):
        walk_to(game, label, lambda arrow: game.tap(f"dpad_{arrow}"))
        game.tap("a")

    game.tap("start")
    go("Blue")
    game.tap("start")
    for held in ({"a"}, {"a", "dpad_right"}, {"a"}, set()):
        game.inputs.pads([PadReading(0, buttons=frozenset(held))])
        game.frame()
    game.tap("dpad_down", "a", "x", "start")
    go("Save")
    game.tap("a")
    assert editing.rows[:2] == ["BB" + "." * 12, "." * 14]
    assert level_in(home / "levels" / "untitled.toml").bricks == 2


def test_keys_alone_make_a_ring_paint_it_and_drag_its_handle(game, editing):
    game.press("o", "space", *["right"] * 10, "space")
    assert (editing.groups[0].ring, editing.groups[0].path) == (10, ((50, 30),))
    game.press(*["right"] * 4, "space", "right", "right", "space")
    assert editing.groups[0].ring == 12
    game.press("c", "left", "space", "right", "backspace")
    assert rows_of(editing.groups[0]) == [".RRRRRRO"]
    game.press("]", "space")
    assert editing.level.cells["kind"].any(), "after the last group comes the still grid"


def test_a_gamepad_alone_makes_a_shelf_and_sets_it_spinning(game, editing):
    def go(label):
        walk_to(game, label, lambda arrow: game.tap(f"dpad_{arrow}"))

    game.tap("start")
    go("Shelf")
    game.tap("a", "a", *["dpad_left"] * 5, "a", "start")
    go("Spin")
    game.tap("dpad_right")
    assert (editing.groups[0].path, editing.groups[0].spin) == (((50, 30), (45, 30)), 10)
    go("Time")
    game.tap("dpad_right")
    assert not editing.editor.preview.is_playing


def test_the_mouse_alone_names_and_saves(game, editing, home):
    editing.drag((1, 1))
    game.click("Save", "O", "K", "Done", "Leave")
    assert level_in(home / "levels" / "ok.toml").name == "Ok"
    assert game.screen == "TitleScreen"


def test_a_right_click_that_misses_the_board_does_not_leave(game, editing):
    game.click_at(2, 2, button=2)
    game.click_at(2, 2, button=2)
    assert game.screen == "Editor"


def test_a_fine_grid_is_zoomed_to_the_cell_under_the_pointer_and_panned(game, tmp_path):
    editing = Editing.of(game, tmp_path, *["." * 600] * 400)
    board = editing.editor.grid_widget
    editing.drag((301, 1), (301, 598))
    bricks = max((c.wall.grid.cells for c in game.scene.layers if c.wall), key=len)
    assert len(bricks) < 30_000
    assert bricks["kind"].any(), "a line one cell thick shows when zoomed out"

    game.inputs.pointer_moved(*editing.centre_of((200, 450)))
    for _ in range(6):
        game.services.handle(Scrolled(-2))
    editing.drag((200, 450))
    assert (200, 450) in editing.filled
    before = board.camera.shown
    assert before.columns < 20
    editing.drag((200, 450), (199, 448), button=3)
    assert board.camera.shown == before.shifted(1, 2)
    game.press(*["left"] * 30)
    assert board.camera.shown.contains(board.cursor) and board.cursor[1] == 420
    game.press("0")
    assert board.camera.shown == editing.document.box


@pytest.mark.parametrize("shape", [(1, 1), (1, 2048), (2048, 1)])
def test_the_oddest_shapes_can_be_zoomed_and_drawn_on(game, tmp_path, shape):
    editing = Editing.of(game, tmp_path, *["." * shape[1]] * shape[0])
    game.press(*["equal"] * 20, "right", "down", "space")
    assert editing.filled == {(min(shape[0] - 1, 1), min(shape[1] - 1, 1))}


@pytest.mark.parametrize("seed", range(3))
def test_after_random_input_undo_leads_back_to_the_start(game, seed):
    editing, rng = Editing(game, number=3), random.Random(seed)
    before, inputs = editing.level.cells.copy(), game.inputs
    keys = [*"plrfeishykcd1234", *ARROWS, "space", "backspace", "delete", "equal", "minus", "f6"]
    for _ in range(500):
        editing.editor.focus = 0
        board = editing.editor.grid_widget.rect
        x, y = rng.uniform(board.x, board.right), rng.uniform(board.y, board.bottom)
        act, *arguments = rng.choice(
            [
                (inputs.key_down, rng.choice(keys)),
                (inputs.key_up, "space"),
                (editing.ctrl, rng.choice("zyxcva")),
                (inputs.pointer_moved, x, y),
                (inputs.button_down, x, y, rng.choice([1, 1, 2, 3])),
                (inputs.button_up, x, y, rng.choice([1, 1, 2, 3])),
            ]
        )
        act(*arguments)
        game.frame()
    editing.ctrl("z")
    while editing.document.can_undo:
        editing.ctrl("z")
    assert (editing.level.cells == before).all()
