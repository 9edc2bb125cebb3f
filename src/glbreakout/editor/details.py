"""The panel for a level's name, author, theme, par and size. Closing it makes one step to undo."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from glbreakout.core.errors import printable
from glbreakout.editor.drawing.cells import BRICK_BITS
from glbreakout.editor.drawing.tool_state import ToolState
from glbreakout.editor.fields import Number, Stepper
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.formats.toml.toml_format import LONGEST_PAR
from glbreakout.level.themes import WORLD_TITLES
from glbreakout.modes.campaign import par_seconds
from glbreakout.render.canvas import Canvas
from glbreakout.render.scene import Scene
from glbreakout.screens.labels import ON_OFF
from glbreakout.ui.form import Panel
from glbreakout.ui.services import Services
from glbreakout.ui.text_entry import TextEntry
from glbreakout.ui.widgets import Button, Choice, stack

LABELS = {"name": "Name", "author": "Author", "columns": "Columns", "rows": "Rows"}


class Details(Panel):
    heading = "Details"
    width = 600.0

    def __init__(self, services: Services, tool_state: ToolState) -> None:
        super().__init__(services)
        self._tool_state, document = tool_state, tool_state.document
        self._details: dict[str, Any] = {
            name: getattr(document.details, name)
            for name in ("name", "author", "theme", "chance_drops", "par_seconds")
        }
        self._size = {"rows": document.box.rows, "columns": document.box.columns}
        self._texts = {
            name: Button(LABELS[name], partial(self._ask, name)) for name in ("name", "author")
        }
        self._sides = [self._size_choice(side) for side in ("columns", "rows")]
        chance_hint = "Whether bricks with no drop of their own may let one fall."
        self.widgets = [
            *self._texts.values(),
            self._choice("Theme", "theme", WORLD_TITLES, "The backdrop that it is played against."),
            self._choice("Chance drops", "chance_drops", ON_OFF, chance_hint),
            self._par(),
            *self._sides,
            Button("Done", self.back),
        ]
        self._set("rows", document.box.rows)

    def _size_choice(self, side: str) -> Number:
        put = partial(self._set, side)
        return Number(self.services, LABELS[side], (1, MOST_CELLS), lambda: self._size[side], put)

    def _par(self) -> Number:
        def get() -> float:
            return self._details["par_seconds"] or 0

        def put(seconds: int) -> None:
            self._details["par_seconds"] = seconds or None

        worked_out = par_seconds(replace(self._tool_state.document.level, par_seconds=None))
        hint = f"The time to beat for a star. At 0 it is worked out: {worked_out:,} s now."
        return Number(self.services, "Par", (0, LONGEST_PAR), get, put, hint, 5, " s", "Automatic")

    def _choice(self, label: str, name: str, titles: dict[Any, str], hint: str) -> Choice[Any]:
        put = partial(self._details.__setitem__, name)
        return Stepper(label, titles, lambda: self._details[name], put, hint)

    def _ask(self, name: str) -> None:
        def put(text: str) -> None:
            if text or name != "name":
                self._details[name] = text

        self.services.open(TextEntry, LABELS[name], self._details[name], put)

    def _set(self, side: str, count: int) -> None:
        self._size[side] = count
        codes, rows, columns = self._tool_state.document.codes, *self._size.values()
        lost = sum(
            np.count_nonzero(cut & BRICK_BITS) for cut in (codes[rows:], codes[:rows, columns:])
        )
        warning = f"This size cuts off {lost:,} of the bricks. Undo brings them back."
        for widget in self._sides:
            widget.hint = warning if lost else "Step it, or choose the number to type another."
        self.widgets[-1].hint = warning if lost else ""

    def back(self) -> None:
        self._tool_state.selection = None
        document = self._tool_state.document
        document.set_details(**self._details)
        document.resize(**self._size)
        document.commit()
        self.services.screens.pop()

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        scene.theme = self._details["theme"]
        for name, button in self._texts.items():
            button.detail = printable(self._details[name]) or "—"
        height = 52 * len(self.widgets)
        body = self.frame(scene, canvas, height + 14)
        stack(self.widgets, body._replace(height=44))
        self.draw_hint(canvas, body.centre[0], body.y + height + 16, body.width)
