import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glbreakout.editor.drawing import tools
from glbreakout.editor.drawing.document import Document
from glbreakout.editor.drawing.tool_state import MIRRORS, ToolState
from glbreakout.level.model import Level
from glbreakout.level.themes import Theme
from glbreakout.sim.bricks.kinds import BRICK, KINDS, PAINTS
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from tests.editor.editing import Editing

EMPTY = ["......"] * 4


@pytest.fixture
def start(game, tmp_path):
    return lambda *rows: Editing.of(game, tmp_path, *rows or EMPTY)


@pytest.mark.parametrize(
    ("tool", "path", "rows"),
    [
        ("Pencil", [(0, 0), (0, 3), (2, 3)], ["RRRR..", "...R..", "...R..", "......"]),
        ("Line", [(0, 0), (0, 5), (3, 3)], ["R.....", ".R....", "..R...", "...R.."]),
        ("Rectangle", [(2, 3), (3, 5), (1, 1)], ["......", ".RRR..", ".RRR..", "......"]),
        ("Pencil", [(1, 4), (1, 9)], ["......", "....RR", "......", "......"]),
    ],
)
def test_a_stroke_draws_its_shape_and_is_one_step_to_undo(game, start, tool, path, rows):
    editing = start()
    game.click(tool)
    editing.drag(*path)
    assert editing.rows == rows
    editing.ctrl("z")
    assert editing.rows == EMPTY
    assert not editing.document.unsaved
    editing.ctrl("y")
    assert editing.rows == rows


def test_fill_stops_at_other_bricks_and_does_not_leak_through_corners(game, start):
    editing = start("..B...", ".B....", "B..BBB", "...B..")
    game.press("f")
    editing.drag((0, 5))
    assert editing.rows == ["..BRRR", ".BRRRR", "BRRBBB", "RRRB.."]


def test_the_eraser_and_the_right_button_clear_cells(game, start):
    editing = start("BBBB")
    editing.drag((0, 0), button=2)
    game.press("e")
    editing.drag((0, 2), (0, 3))
    assert editing.rows == [".B.."]


def test_a_picked_brick_is_the_one_drawn_next(game, start):
    editing = start("&.X.~.")
    for column in (0, 2, 4):
        game.press("i")
        editing.drag((0, column))
        game.press("p")
        editing.drag((0, column + 1))
    assert editing.rows == ["&&XX~~"]


@pytest.mark.parametrize(
    ("presses", "others"), [(1, {(0, 4)}), (2, {(3, 1)}), (3, {(0, 4), (3, 1), (3, 4)}), (4, set())]
)
def test_the_mirror_repeats_a_stroke(game, start, presses, others):
    editing = start()
    game.press(*"y" * presses)
    editing.drag((0, 1))
    assert editing.filled == {(0, 1), *others}


def test_a_mirrored_line_slopes_the_other_way(game, start):
    editing = start()
    game.press("y", "l")
    editing.drag((0, 0), (1, 1))
    assert editing.rows[:2] == ["R....R", ".R..R."]


def test_the_palette_lays_every_kind_paint_and_drop(game, editing):
    def lay(label):
        game.click(label)
        editing.drag((0, 0))
        return editing.level.cells[0, 0]

    for kind, row in KINDS.items():
        assert lay(row.title)["kind"] == kind
    game.click("Lacquer")
    for name, color in PAINTS.items():
        assert tuple(lay(name.title())["color"]) == color
    assert lay("4 hits")["strength"] == 4
    game.click("Drops")
    for drop, row in POWER_UPS.items():
        assert lay(row.title)["drop"] == drop
    assert lay("Bricks")["drop"] != Drop.NONE
    game.click("Drops")
    assert lay("No drop")["drop"] == Drop.NONE


def test_drops_go_only_into_bricks(game, start):
    editing = start("R.B")
    game.click("Rectangle", "Drops", "Widen")
    editing.drag((0, 0), (0, 2))
    assert editing.rows == ["R.B"]
    assert editing.level.cells["drop"].tolist() == [[Drop.WIDEN, 0, Drop.WIDEN]]


def test_a_selection_moves_without_harm_to_what_it_passes_or_loss_at_the_edge(game, start):
    editing = start("RG.Y..", "......")
    game.press("s")
    editing.drag((0, 0), (0, 1))
    editing.drag((0, 0), (0, 3), (1, 5))
    assert editing.rows == ["...Y..", "....RG"]
    editing.ctrl("z")
    assert editing.rows == ["RG.Y..", "......"]


def test_cut_and_paste_by_mouse_and_a_cancelled_paste_leaves_nothing(game, start):
    editing = start("R.G...", "...B..")
    game.click("Select")
    editing.drag((0, 0), (0, 2))
    game.click("Cut", "Paste")
    editing.drag((1, 2))
    assert editing.rows == ["......", "..RBG."]
    editing.ctrl("v")
    game.press("up", "escape")
    assert editing.rows == ["......", "..RBG."]
    assert game.screen == "Editor"


def test_details_and_size_change_in_one_step_that_brings_cut_bricks_back(game, start):
    editing = start("RGB", "YWO")
    game.press("f2")
    game.click("Name")
    editing.enter("Ζωή")
    game.click("Author")
    editing.enter("Me")
    game.click("Theme")
    editing.set("Columns", 2)
    assert "cuts off 2" in game.widget("Columns").hint
    game.press("down", "right")
    game.click("Done")
    level = editing.level
    assert (level.name, level.author, level.theme) == ("Ζωή", "Me", Theme.CROWN)
    assert editing.rows == ["RG", "YW", ".."]
    editing.ctrl("z")
    assert (editing.level.name, editing.rows) == ("start", ["RGB", "YWO"])


@pytest.mark.parametrize("typed", ["0", "2049", "many", "²"])
def test_a_size_beyond_the_limits_is_refused(game, editing, typed):
    game.click("Details")
    editing.set("Rows", typed)
    game.click("Done")
    assert "1 to 2,048" in game.notices
    assert not editing.document.unsaved


cells = st.tuples(st.integers(0, 8), st.integers(0, 8))
drawing = (tools.PENCIL, tools.LINE, tools.RECTANGLE, tools.FILL, tools.ERASE)
strokes = st.tuples(
    st.sampled_from([*drawing, tools.SELECT, tools.MOVE, tools.PASTE, None]),
    st.sampled_from(list(MIRRORS)),
    st.sampled_from(list(PAINTS.values())),
    st.lists(cells, min_size=1, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(strokes, max_size=25))
def test_undo_and_redo_pass_through_every_state(script):
    document = Document(Level("Any", np.zeros((6, 7), BRICK)))
    tool_state, states = ToolState(document, tools.PENCIL), [document.codes.tolist()]
    for tool, tool_state.mirror, tool_state.brush.color, path in script:
        if tool is None:
            tool_state.copy()
            tool_state.selection = None
            document.resize(path[0][0] + 1, path[0][1] + 1)
        else:
            tool_state.begin(tool, document.box.nearest(path[0]))
            for cell in path[1:]:
                tool_state.extend(document.box.nearest(cell))
        changed = document.has_pending_edits or document.codes.tolist() != states[-1]
        tool_state.finish()
        states += [document.codes.tolist()] * changed
    for state in states[-2::-1]:
        document.undo()
        assert document.codes.tolist() == state
    assert not document.can_undo
    for state in states[1:]:
        document.redo()
        assert document.codes.tolist() == state


def test_history_holds_changes_and_not_grids():
    document = Document(Level("Large", np.zeros((512, 512), BRICK)))
    tool_state = ToolState(document, tools.FILL)
    tracemalloc.start()
    for tool_state.brush.color in PAINTS.values():
        tool_state.begin(tools.FILL, (0, 0))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert document.level.bricks == 512 * 512
    assert kept < document.codes.nbytes / 10
