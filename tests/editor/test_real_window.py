from glbreakout.render.stage import Stage
from tests.app.desktop import differing
from tests.editor.editing import Editing, level_in, rows_of

SIZE = (640, 480)
OPTIONS = ("--size", "{}x{}".format(*SIZE), "--quality", "low")


def drag(window, editing, first, last):
    """The editor with no window says where the cells are."""
    scale = SIZE[0] / editing.game.stage.rect.width
    for cell, action in ((first, "mousedown"), (last, "mouseup")):
        window.point_at(*(place * scale for place in editing.place(cell)))
        window.desktop.xdotool(action, 1)


def shows_red_brick(picture, editing, cell):
    scale = SIZE[0] / editing.game.stage.rect.width
    red, green, _ = picture.getpixel(tuple(round(place * scale) for place in editing.place(cell)))
    return red > 110 and red > 1.5 * green


def test_a_level_is_drawn_undone_saved_and_played(desktop, game, home):
    game.stage = Stage(SIZE)
    editing, file = Editing(game), home / "levels" / "my-level.toml"
    window = desktop.start("edit", *OPTIONS)
    drag(window, editing, (2, 0), (2, 13))
    drag(window, editing, (5, 0), (5, 13))
    window.until_picture(lambda seen: shows_red_brick(seen, editing, (5, 3)), "the second row")
    window.press("ctrl+z")
    window.until_picture(lambda seen: not shows_red_brick(seen, editing, (5, 3)), "the undo")

    window.press("ctrl+s")
    window.type("My level")
    window.press("Return")
    window.until(file.exists, "the file")
    saved = level_in(file)
    assert (saved.name, saved.bricks, rows_of(saved)[2]) == ("My level", 14, "R" * 14)

    editor = window.until_picture(lambda seen: shows_red_brick(seen, editing, (2, 3)), "the board")
    window.press("F5")
    window.until_unlike(editor, 0.1)
    window.press("space", "F5")
    window.until_picture(lambda seen: differing(editor, seen) < 0.04, "the editor again")
    window.close()
    assert not game.shell.store.suspended()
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
