import random

import numpy as np
import pytest

from glbreakout.editor.files.level_file import OpenedLevel
from glbreakout.editor.groups.group_painter import swept_stamps
from glbreakout.editor.groups.handles import Role
from glbreakout.editor.groups.mirroring import mirrored
from glbreakout.level.analysis import warnings
from glbreakout.level.formats.toml.toml_writer import to_toml
from glbreakout.level.identity import are_equal
from glbreakout.level.sources import read_levels
from glbreakout.sim.bricks.grid import lay_out
from glbreakout.sim.bricks.kinds import PAINTS, Flow, Kind
from glbreakout.sim.enemies.bosses import armour_left
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.groups.moving_bricks import MovingBricks
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import Rules
from tests.editor.editing import Editing, level_in, rows_of
from tests.level.reading import contents, load

RING = '[[groups]]\nbricks = "RRRRRRRR"\nat = [50, 30]\nring = 10\nspin = 45\n'
SHELF = '[[groups]]\nbricks = "RGB"\npath = [[20, 60], [80, 60]]\n'
RIDER = '[[groups]]\nbricks = "Y"\non = "hub"\nat = [20, 0]\n'
HUB = RING + 'name = "hub"\n'


@pytest.fixture
def start(game, tmp_path):
    return lambda text: Editing.of_toml(game, tmp_path, text)


def centres(editing):
    return editing.editor.preview.poses[:2].copy()


def drag_handle(editing, role, by, button=1):
    x, y = next(h.place for h in editing.editor.grid_widget.group_tools.handles if h.role == role)
    x, y = round(x), round(y)
    editing.drag_on_field((x, y), (x + by[0], y + by[1]), button=button)


@pytest.mark.parametrize("tool", ["Ring", "Shelf", "Chain", "Pendulum"])
@pytest.mark.parametrize("end", [(50, 30), (62, 44)], ids=["click", "drag"])
def test_a_new_group_is_moving_at_once_and_is_one_step_to_undo(game, editing, tool, end):
    game.click("Blue", tool)
    editing.drag_on_field((50, 30), end)
    before = centres(editing)
    game.wait(0.5)
    assert np.abs(centres(editing) - before).max() > 1
    assert set("".join(rows_of(editing.groups[0]))) == {"B"}
    assert editing.checked().warnings == [] and "Spin" in game.labels
    editing.ctrl("z")
    assert not editing.groups and not editing.document.unsaved
    editing.ctrl("y")
    assert len(editing.groups) == 1


def test_a_block_of_a_mechanism_is_one_brick_with_its_flow(game, editing):
    game.click("Current")
    editing.step("Flow", -1)
    game.click("Block")
    editing.drag_on_field((10, 50), (90, 56))
    [current] = editing.groups
    assert (current.size, current.cells["variety"].tolist()) == ((80, 6), [[Flow.UP]])
    game.click("Bricks", "Gear")
    editing.drag((0, 0))
    game.click("Portal", "Lime")
    editing.drag((0, 1))
    gear, portal = load(to_toml(editing.level), "a.toml").cells[0, :2]
    assert (gear["variety"], tuple(portal["color"])) == (Flow.RIGHT, PAINTS["lime"])


def test_selected_bricks_become_a_group_where_they_stood(game, tmp_path):
    editing = Editing.of(game, tmp_path, ".RG..", ".BY.W")
    grid = lay_out(editing.level.cells, Rules())
    game.press("s")
    editing.drag((0, 1), (1, 2))
    game.click("Selection")
    assert (editing.rows, rows_of(editing.groups[0])) == ([".....", "....W"], ["RG", "BY"])
    assert centres(editing) == pytest.approx(grid.centres(np.array([1, 2, 6, 7])))
    editing.ctrl("z")
    assert (editing.rows, editing.groups) == ([".RG..", ".BY.W"], ())


def test_the_usual_tools_paint_a_group_where_it_is_at_the_time(game, start):
    editing = start(RING)
    game.press(*["period"] * 7)
    game.click("Blue")
    editing.drag_in_group(0, (0, 7), (0, 0), (0, 1))
    assert rows_of(editing.groups[0]) == ["BBRRRRRB"], "a stroke crosses the ring's join"
    game.click("Green", "Fill")
    editing.drag_in_group(0, (0, 1))
    assert rows_of(editing.groups[0]) == ["GGRRRRRG"], "and so does a fill"
    editing.drag_in_group(0, (0, 3), button=2)
    game.click("Drops", "Pencil")
    editing.drag_in_group(0, (0, 2))
    assert editing.groups[0].cells["drop"][0, 2] == Drop.WIDEN
    game.press("s")
    editing.drag_in_group(0, (0, 0), (0, 1))
    editing.drag_in_group(0, (0, 0), (0, 3))
    assert rows_of(editing.groups[0]) == ["..RGGRRG"] and not editing.filled
    game.click("Bricks")
    editing.drag((0, 0))
    assert editing.filled == {(0, 0)}


def test_handles_change_the_place_radius_angle_and_size(game, start):
    editing = start(RING + SHELF)
    game.press("g", "]")
    drag_handle(editing, Role.PIVOT, (-5, 2))
    drag_handle(editing, Role.RADIUS, (4, 0))
    drag_handle(editing, Role.ANGLE, (20, 20))
    ring = editing.groups[0]
    assert (ring.path, ring.ring, ring.angle) == (((45, 32),), 14, 90)
    editing.drag_on_field((20, 60))
    drag_handle(editing, Role.SIZE, (3, 1))
    assert editing.groups[1].size == (9.14, 5.57)
    editing.drag_on_field((29, 60), (29, 55))
    assert editing.groups[1].path == ((20, 55), (80, 55))


def test_a_paths_points_are_added_dragged_and_removed(game, start):
    editing = start(SHELF + "ease = true\nseconds = 9\n")
    game.press("g", "]")
    editing.drag_on_field((50, 60), (50, 40))
    editing.drag_on_field((80, 60), (70, 65))
    assert editing.groups[0].path == ((20, 60), (50, 40), (70, 65))
    for point in ((50, 40), (70, 65)):
        editing.drag_on_field(point, button=2)
    editing.ctrl("s")
    assert editing.editor.file_actions.file.read_text().endswith('"RGB"\nat = [20, 60]\n')


def test_a_cancelled_drag_changes_nothing(game, start):
    editing = start(RING)
    game.press("g", "]", "space", "left", "left")
    assert editing.groups[0].path == ((48, 30),)
    game.press("escape")
    assert editing.groups[0].path == ((50, 30),) and not editing.document.can_undo


def test_the_panel_sets_every_key(game, start):
    editing = start('enemies = ["owl"]\n' + SHELF + RING)
    game.press("g", "]")
    numbers = {"Spin": -7.5, "Swing": 20, "Seconds": 9, "Phase": 0.5, "Lag": 0.1, "Path points": 3}
    for label, value in numbers.items():
        editing.set(label, value)
    game.click("Ease", "Curve", "Follow the head", "Links", "Core", "Armour", "In phase 1")
    editing.set("Name", "snake")
    editing.step("Rides on")
    game.click("Upright", "Shape")
    numbers = {"Rows": 2, "Columns": 4, "Width": 5, "Height": 2, "Angle": 15, "X": 0, "Y": 1}
    for label, value in (numbers | {"Offset X": 3, "Offset Y": 4}).items():
        editing.set(label, value)
    expected = """
        name = "snake"\nbricks = "RGBR\\nRGBR"\non = "carrier"\npath = [[0, 1], [60, 1], [30, 1]]
        size = [5, 2]\noffset = [3, 4]\nangle = 15\nspin = -7.5\nswing = 20\nseconds = 9
        phase = 0.5\nlag = 0.1\nease = true\ncurve = true\nchain = true\nupright = true
        core = true\narmour = true\nboss_phases = [2, 3]"""
    text = f'enemies = ["owl"]\n{RING}name = "carrier"\n[[groups]]{expected}'
    assert contents(editing.level) == contents(load(text, "start.toml"))
    editing.set("Ring radius", 12)
    assert (editing.groups[1].ring, editing.groups[1].chain) == (12, False)


def test_what_the_reader_would_refuse_is_refused_or_mended(game, start):
    editing = start(HUB + RIDER)
    game.press("g", "]")
    editing.set("Spin", "nan")
    assert "Spin must be a number from -3,600 to 3,600" in game.notices
    game.click("Links", "Name")
    game.press(*["backspace"] * 3, "enter")
    assert "needs a name" in editing.editor.message
    game.click("Shape")
    editing.set("Rows", 2048)
    assert "Not changed: there are more cells in groups than" in editing.editor.message
    game.click("Bricks", "Bumper", "Details")
    editing.set("Columns", 100)
    game.click("Done", "Fill")
    editing.drag((0, 0))
    assert "1,024 mechanisms" in editing.editor.message and not editing.filled
    assert are_equal(editing.groups[0], load(HUB, "a.toml").groups[0])


def test_riders_are_duplicated_and_deleted_with_their_carrier(game, start):
    editing = start(SHELF + HUB + RIDER)
    game.press("g", "]", "]")
    editing.ctrl("d")
    assert [(g.name, g.parent) for g in editing.groups[3:]] == [("hub 2", -1), ("", 3)]
    game.press("[", "[", "delete")
    assert [(g.name, g.parent) for g in editing.groups] == [("", -1), ("hub 2", -1), ("", 1)]


def test_the_mirror_repeats_new_groups_duplicates_and_strokes_in_a_group(game, start):
    editing = start(RING)
    game.click("Mirror", "Current")
    editing.drag_in_group(0, (0, 1))
    cells = editing.groups[0].cells[0]
    assert (cells["kind"] == Kind.CURRENT).nonzero()[0].tolist() == [1, 7]
    assert cells["variety"][[1, 7]].tolist() == [Flow.RIGHT, Flow.LEFT]
    game.click("Lacquer", "Ring")
    editing.drag_on_field((20, 20))
    game.click("Duplicate")
    placed = [(group.path[0][0], group.spin) for group in editing.groups[1:]]
    assert placed == [(20, 30), (80, -30), (80, -30)]


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize(
    "keys",
    [
        "at = [20, 30]\nring = 9\nspin = 20\nangle = 10\noffset = [1, 2]",
        "at = [20, 30]\nswing = 30\noffset = [3, 15]\nphase = 0.2",
        "path = [[10, 10], [30, 20], [15, 40]]\nchain = true\ncurve = true\noffset = [1, 2]",
        "path = [[10, 10], [30, 20]]\nlag = 0.3\nspin = 25\nswing = 10\nease = true",
    ],
)
def test_a_mirror_image_moves_as_one(keys, axis):
    text = f'[[groups]]\nname = "hub"\nbricks = "RGB\\nYWO"\n{keys}\n'
    riders = RIDER + "spin = 9\n" + RIDER.replace("Y", "PC") + "upright = true\nangle = 20\n"
    groups = load(text + riders * ("lag" not in keys), "a.toml").groups

    def places(groups):
        order = np.concatenate([group.cells.ravel() for group in groups]).argsort(stable=True)
        return MovingBricks(groups, 7).poses_over(np.arange(0.0, 900, 70))[:2, :, order]

    expected = places(groups)
    expected[1 - axis] = 2 * (50, 40)[1 - axis] - expected[1 - axis]
    assert places(mirrored(groups, axis, (50, 40))) == pytest.approx(expected, abs=0.01)


def test_the_scrubber_shows_any_moment_and_the_swept_area_covers_them_all(game, start):
    editing = start(SHELF + "seconds = 8\n")
    rect = game.widget("Time").rect
    game.click_at(rect.x + 58 + (rect.width - 122) / 2, rect.centre[1])
    assert centres(editing)[:, 1] == pytest.approx((80, 60))
    game.click_at(rect.x + 20, rect.centre[1])
    game.wait(2)
    assert centres(editing)[:, 1] == pytest.approx((50, 60), abs=0.5)
    across = np.sort(swept_stamps(editing.editor.preview.arrangement)[0][0])
    assert across[[0, -1]] == pytest.approx((20 - 100 / 14, 80 + 100 / 14), abs=0.5)
    assert np.diff(across).max() < 2 and not editing.document.unsaved


def test_a_zoomed_view_keeps_its_proportions_and_pans_below_the_still_grid(game, start):
    editing = start("bricks = 'RRRRRRRRRRRRRRRRR'\n" + SHELF)
    game.inputs.pointer_moved(*editing.editor.grid_widget.camera.to_screen((20, 60)))
    game.press("equal", "equal")
    camera = editing.editor.grid_widget.camera
    assert not camera.shown.area and camera.cell_size[0] == 2 * camera.cell_size[1]
    editing.drag_in_group(0, (0, 1), button=2)
    assert rows_of(editing.groups[0]) == ["R.B"]


def test_a_boss_comes_with_a_body_that_works_and_goes_with_its_keys(game, editing):
    game.click("Enemies")
    editing.step("The Owl")
    editing.set("Mote", 12)
    assert "at most 12" in game.notices
    editing.set("Mote", 2)
    game.click("Done", "Details")
    editing.set("Par", 95)
    game.click("Done")
    assert editing.level.enemies == (EnemyType.OWL, EnemyType.MOTE, EnemyType.MOTE)
    assert editing.checked().warnings == []
    game.press("f5")
    game.wait(3)
    assert (game.run.par_seconds, armour_left(game.world, game.world.boss)) == (95, 1)
    assert (game.world.boss.x, game.world.boss.y) == pytest.approx((50, 22), abs=3)
    game.press("f5", "]")
    game.click("Links", "In phase 1")
    game.press("]")
    assert editing.editor.preview.present.tolist() == [True, False]
    game.press("t", shift=True)
    assert editing.editor.preview.present.all()
    game.click("Enemies")
    editing.step("The Owl", -1)
    game.click("Done")
    assert are_equal(load(to_toml(editing.level), "a.toml"), editing.level)
    editing.ctrl("z")
    assert editing.groups[0].core


def test_warnings_and_the_heat_map_cover_groups(game, start):
    editing = start(RING.replace("RRRRRRRR", "RRRX") + SHELF.replace("60", "76"))
    assert editing.checked().warnings == warnings(editing.level)
    assert "group 2 enters the paddle's lane" in editing.checked().warnings[0]
    game.press("[", "delete", "f6")
    editing.until(lambda: editing.editor.playtester.bot.is_over)
    heat = editing.editor.playtester.bot.group_heat
    assert heat[3] == 0 < heat[:3].min() < heat.max() == 1


def test_groups_alone_are_saved_with_no_still_grid_and_kept_in_a_draft(game, editing, home):
    game.click("Ring")
    editing.drag_on_field((50, 30))
    editing.ctrl("s")
    game.press("enter")
    file = home / "levels" / "untitled.toml"
    assert file.read_text().count("bricks") == 1 and are_equal(level_in(file), editing.level)
    editing.step("Spin")
    game.restart()
    restored = Editing(game)
    game.click("Restore it")
    assert restored.groups[0].spin == 40 and are_equal(restored.level, editing.level)
    restored.drag((15, 0))
    restored.ctrl("s")
    assert level_in(file).cells.shape == (16, 14)


def test_every_campaign_level_opens_and_shows_each_groups_keys(game, editing):
    for entry in read_levels(None):
        editing.editor.file_actions.load(OpenedLevel(entry.level))
        game.press("g", "]", "[", "[")
        assert ("Spin" in game.labels) == bool(entry.level.groups)
        assert editing.level is entry.level


@pytest.mark.parametrize("seed", range(3))
def test_after_any_input_the_level_loads_back_and_undo_leads_to_the_start(game, start, seed):
    editing, rng = start('enemies = ["djinn"]\n' + HUB + RIDER + SHELF), random.Random(seed)
    before, inputs, editor = editing.level, game.inputs, editing.editor
    keys = [*"ggggovnubplrfsykdt[]", "left", "right", "up", "down", "space", "backspace", "equal"]
    for _ in range(300):
        board = editor.grid_widget.rect
        x, y = rng.uniform(board.x, board.right), rng.uniform(board.y, board.bottom)
        if (handles := editor.grid_widget.group_tools.handles) and rng.random() < 0.5:
            x, y = editor.grid_widget.camera.to_screen(rng.choice(handles).place)
            x, y = (x, y) if board.contains(x, y) else board.centre
        rect = rng.choice(editor.widgets[editor.widgets.index(game.widget("Group")) :]).rect
        editor.focus = 0
        act, *arguments = rng.choice(
            [
                (game.press, rng.choice(keys)),
                (game.press, rng.choice(["g", "]", "minus", "delete"])),
                (editing.ctrl, rng.choice("zyxcvadfg")),
                (inputs.pointer_moved, x, y),
                (inputs.button_down, x, y, rng.choice([1, 1, 2])),
                (inputs.button_up, x, y, rng.choice([1, 1, 2])),
                *[(game.click_at, rect.right - 9, rect.centre[1])] * 3,
            ]
        )
        act(*arguments)
        game.frame()
        if game.top is not editor:
            game.press("escape")
        assert are_equal(load(to_toml(editing.level), "a.toml"), editing.level)
    editing.ctrl("s")
    assert are_equal(level_in(editor.file_actions.file), editing.level)
    while editing.document.can_undo:
        editing.ctrl("z")
    assert are_equal(editing.level, before)
