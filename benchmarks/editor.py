"""Times the editor on the largest level and on groups, and the library. No GL is used.

python benchmarks/editor.py
"""

import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from glbreakout.audio.player import Audio
from glbreakout.core.inputs import PointerDown, PointerMoved, PointerUp, Press
from glbreakout.desktop.startup import create_services
from glbreakout.editor.files.level_file import OpenedLevel, open_level
from glbreakout.editor.screen import Editor
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.formats.toml.toml_writer import to_toml
from glbreakout.level.model import Level
from glbreakout.level.sources import pick, read_levels
from glbreakout.render.art import Art
from glbreakout.render.viewport import Viewport
from glbreakout.screens.menus.library import LibraryScreen, own_levels
from glbreakout.sim.bricks.kinds import BRICK, brick
from glbreakout.sim.groups.group import Group
from glbreakout.ui.services import Services

VIEWPORT = Viewport((1280, 720))
FRAME = 1 / 60
LIBRARY_LEVELS = 3000


def frame(services: Services, act: Callable[[], object] = lambda: None) -> float:
    """Milliseconds for an action and the frame that shows it."""
    began = time.perf_counter()
    act()
    services.update(FRAME)
    services.scene(VIEWPORT)
    return 1000 * (time.perf_counter() - began)


def time_editor(services: Services) -> None:
    file = services.folder / "largest.toml"
    editor = Editor(
        services, OpenedLevel(Level("Largest", np.zeros((MOST_CELLS,) * 2, BRICK)), file)
    )
    services.screens.push(editor)
    frame(services)
    x, y = editor.grid_widget.rect.centre

    def press(key: str, ctrl: bool = False) -> None:
        services.handle(Press(key=key, ctrl=ctrl))

    def click() -> None:
        services.handle(PointerDown(x, y))
        services.handle(PointerUp(x, y))

    def show(what: str, act: Callable[[], object]) -> None:
        first, began, slowest = frame(services, act), time.perf_counter(), 0.0
        while not editor.checks.is_current(editor.tool_state.document):
            slowest = max(slowest, frame(services))
            time.sleep(FRAME)
        checked = time.perf_counter() - began
        print(f"{what}: {first:.0f} ms; checked {checked:.2f} s later, frames to {slowest:.0f} ms")
        time.sleep(1)  # for the draft

    show("idle", lambda: None)
    press("f")
    show("fill", click)
    show("undo", lambda: press("z", ctrl=True))
    show("redo", lambda: press("y", ctrl=True))
    press("e")
    services.handle(PointerDown(x, y))
    moves = [
        frame(services, lambda n=n: services.handle(PointerMoved(x + 3 * n, y))) for n in range(40)
    ]
    print(f"freehand stroke: {np.median(moves):.0f} ms a frame")
    show("end of the stroke", lambda: services.handle(PointerUp(x, y)))
    show("zoom", lambda: press("equal"))
    show("save", lambda: press("s", ctrl=True))
    press("z", ctrl=True)
    show("save into the file's text", lambda: press("s", ctrl=True))
    show("open", lambda: editor.file_actions.load(open_level(file)))
    playtest = [frame(services, lambda: press("f6")), *(frame(services) for _ in range(120))]
    print(f"bot trial: {np.median(playtest):.0f} ms a frame, {max(playtest):.0f} ms at most")
    click()
    print(f"closing, with the draft: {frame(services, services.screens.pop):.0f} ms")


def time_groups(services: Services, count: int, columns: int) -> None:
    cells = np.full((1, columns), brick(), BRICK)
    rings = [Group(cells, ((50.0, 35.0),), ring=30 - n / 2, spin=10.0 + n) for n in range(count)]
    level = Level("Rings", np.zeros((16, 14), BRICK), groups=tuple(rings))
    services.screens.push(editor := Editor(services, OpenedLevel(level)))
    for key in ("g", "right_bracket", "t"):
        frame(services, lambda key=key: services.handle(Press(key=key)))
    playing = np.median([frame(services) for _ in range(120)])
    x, y = editor.grid_widget.camera.to_screen((50.0, 35.0))
    services.handle(PointerDown(x, y))
    moves = [
        frame(services, lambda n=n: services.handle(PointerMoved(x + 6 * n, y))) for n in range(30)
    ]
    what = f"{count} groups, {count * columns:,} bricks"
    print(f"{what}: playing {playing:.1f} ms a frame, dragging one {np.median(moves):.0f} ms")
    services.screens.pop()


def time_library(services: Services) -> None:
    level, folder = pick(read_levels(None), 1), own_levels(services)
    folder.mkdir()
    for number in range(LIBRARY_LEVELS):
        text = to_toml(replace(level, name=f"Level {number}"))
        (folder / f"{number}.toml").write_text(text, encoding="utf-8")
    print(
        f"library: {frame(services, lambda: services.screens.push(LibraryScreen(services))):.0f} ms"
    )
    library = services.screens.top
    turns = [frame(services, lambda: library.widgets[0].adjust(1)) for _ in range(12)]
    print(f"turning a page: {np.median(turns):.0f} ms, {max(turns):.0f} ms at most")
    own = LibraryScreen(services).widgets[1]
    print(f"opening the folder of {LIBRARY_LEVELS:,}: {frame(services, own.activate):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        game = create_services(Path(home), Art(), Audio())
        time_editor(game)
        time_groups(game, 10, 30)
        time_groups(game, 40, 100)
        time_library(game)
        game.close()
