"""Works the editor by cells rather than by screen positions."""

import time

import numpy as np

from glbreakout.editor.drawing.cells import Box
from glbreakout.editor.screen import open_editor
from glbreakout.level.formats.legend import BUILT_IN
from glbreakout.level.sources import pick, read_levels

LETTERS = {record.tobytes(): char for char, record in reversed(BUILT_IN.items())}


def level_in(file):
    return pick(read_levels(file), 1)


def rows_of(level):
    """As a text level would have them, without their drops."""
    cells = level.cells.copy()
    cells["drop"] = 0
    return ["".join(LETTERS.get(cell.tobytes(), "#") for cell in row) for row in cells]


class Editing:
    def __init__(self, game, path=None, number=None):
        self.game = game
        open_editor(game.services, path, number)
        game.frame()
        self.editor = next(s for s in reversed(game.services.screens) if hasattr(s, "tool_state"))

    @classmethod
    def of(cls, game, folder, *rows):
        file = folder / "start.txt"
        file.write_text("\n".join(rows))
        return cls(game, file)

    @classmethod
    def of_toml(cls, game, folder, text):
        (folder / "start.toml").write_text(text)
        return cls(game, folder / "start.toml")

    @property
    def document(self):
        return self.editor.tool_state.document

    @property
    def level(self):
        return self.document.level

    @property
    def groups(self):
        return self.document.groups

    @property
    def rows(self):
        return rows_of(self.level)

    @property
    def filled(self):
        return set(map(tuple, np.argwhere(self.level.cells["kind"]).tolist()))

    def centre_of(self, cell):
        return self.editor.grid_widget.camera.rect_of(Box(*cell, 1, 1)).centre

    def drag(self, *cells, button=1):
        self._drag(self.centre_of, cells, button)

    def drag_on_field(self, *points, button=1):
        self._drag(self.editor.grid_widget.camera.to_screen, points, button)

    def drag_in_group(self, index, *cells, button=1):
        preview, columns = self.editor.preview, self.groups[index].cells.shape[1]
        centres = preview.poses[:2, preview.arrangement.slots_of(index)].T
        self.drag_on_field(*(centres[r * columns + c].tolist() for r, c in cells), button=button)

    def _drag(self, on_screen, places, button):
        inputs = self.game.inputs
        inputs.pointer_moved(*on_screen(places[0]))
        inputs.button_down(*on_screen(places[0]), button)
        for place in places[1:]:
            inputs.pointer_moved(*on_screen(place))
            self.game.frame()
        inputs.button_up(*on_screen(places[-1]), button)
        self.game.frame()

    def set(self, label, value):
        """Types into a number's field."""
        rect = self.game.widget(label).rect
        self.game.click_at(rect.x + rect.width * 0.73, rect.centre[1])
        self.enter(str(value))

    def step(self, label, step=1):
        """Clicks an arrow of a field."""
        rect = self.game.widget(label).rect
        share = 0.95 if step > 0 else 0.5
        self.game.click_at(rect.x + rect.width * share, rect.centre[1])

    def checked(self):
        self.until(lambda: self.editor.checks.is_current(self.document))
        return self.editor.checks.result

    def ctrl(self, key, shift=False):
        self.game.press(key, ctrl=True, shift=shift)

    def enter(self, text):
        self.game.type(text)
        self.game.press("enter")

    def until(self, condition):
        """Frames pass until work on another thread, or in slices, is done."""
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            self.game.frame()
            time.sleep(0.001)
