import numpy as np

from glbreakout.render.viewport import LEAST_WIDTH, Viewport
from tests.editor.editing import Editing, level_in, rows_of

SIZE = (640, 480)
SCALE = SIZE[0] / LEAST_WIDTH  # pixels to a menu unit
OPTIONS = ("--size", "{}x{}".format(*SIZE), "--quality", "low")


def drag(window, start, end):
    for (x, y), action in ((start, "mousedown"), (end, "mouseup")):
        window.point_at(x * SCALE, y * SCALE)
        window.desktop.xdotool(action, 1)


def reds(picture):
    red, green, _ = np.asarray(picture, int).transpose(2, 0, 1)
    return (red > 110) & (red > 1.5 * green)


def is_red(picture, place):
    x, y = (round(each * SCALE) for each in place)
    return reds(picture)[y - 3 : y + 3, x - 6 : x + 6].mean() > 0.5


def test_a_level_is_drawn_undone_saved_and_played(desktop, game, home):
    game.viewport = Viewport(SIZE)
    place = Editing(game).centre_of  # an editor with no window says where things are
    swatch, file = game.widget("Lacquer").rect.centre, home / "levels" / "my-level.toml"
    window = desktop.start("edit", *OPTIONS)
    drag(window, place((2, 0)), place((2, 13)))
    drag(window, place((5, 0)), place((5, 13)))
    window.until_picture(lambda seen: is_red(seen, place((5, 3))), "the second row")
    window.press("ctrl+z")
    window.until_picture(lambda seen: not is_red(seen, place((5, 3))), "the undo")

    window.press("ctrl+s")
    window.type("My level")
    window.press("Return")
    window.until(file.exists, "the file")
    saved = level_in(file)
    assert (saved.name, saved.bricks, rows_of(saved)[2]) == ("My level", 14, "R" * 14)

    def in_play(seen):
        """The palette has gone, and the row spans a field wider than the editor's board."""
        return not is_red(seen, swatch) and reds(seen).sum(axis=1).max() > 370

    window.press("F5")
    window.until_picture(in_play, "the level in play")
    window.press("space", "F5")
    window.until_picture(
        lambda seen: is_red(seen, swatch) and is_red(seen, place((2, 3))), "the editor again"
    )
    window.close()
    assert not game.services.store.saved_runs()
    assert not list(home.glob("drafts/*"))


def test_work_survives_the_process_being_killed(desktop, game, home):
    window = desktop.start("edit", *OPTIONS)
    window.press("Right", "Down", "space")
    window.until(lambda: list(home.glob("drafts/*.draft")), "the draft")
    window.process.kill()
    window.process.wait()
    editing = Editing(game)
    game.click("Restore it")
    assert editing.filled == {(1, 1)}


def test_one_click_and_one_drag_make_a_ring_that_turns(desktop, game, home):
    game.viewport = Viewport(SIZE)
    place = Editing(game).editor.grid_widget.camera.to_screen
    window = desktop.start("edit", *OPTIONS)
    window.click(*(each * SCALE for each in game.widget("Ring").rect.centre))
    drag(window, place((50, 30)), place((70, 30)))
    field = [round(each * SCALE) for each in (*place((20, 0)), *place((80, 60)))]
    first = window.until_picture(lambda seen: reds(seen.crop(field)).sum() > 1500, "the ring")
    window.until_picture(
        lambda seen: (reds(seen.crop(field)) != reds(first.crop(field))).sum() > 300, "it to turn"
    )
    window.press("ctrl+s", "Return")
    window.until((home / "levels" / "untitled.toml").exists, "the file")
    [ring] = level_in(home / "levels" / "untitled.toml").groups
    assert (ring.ring, ring.spin, ring.path) == (20, 30, ((50, 30),))
    window.close()
