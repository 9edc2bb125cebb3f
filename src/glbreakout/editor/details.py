"""The panel for a level's name, author, theme and size. Closing it makes one step to undo."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from glbreakout.core.errors import printable
from glbreakout.editor.drawing.cells import BRICK_BITS
from glbreakout.editor.drawing.tool_state import ToolState
from glbreakout.editor.text_entry import TextEntry
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.themes import WORLD_TITLES
from glbreakout.render.canvas import Canvas
from glbreakout.render.scene import Scene
from glbreakout.screens.labels import ON_OFF
from glbreakout.ui.form import Panel
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button, Choice, stack

SIDES = {count: f"{count:,}" for count in range(1, MOST_CELLS + 1)}
LABELS = {"name": "Name", "author": "Author", "columns": "Columns", "rows": "Rows"}


class SizeChoice(Choice[int]):
    """A count of rows or columns: stepped by its arrows, or typed."""

    def __init__(
        self, services: Services, label: str, get: Callable[[], int], put: Callable[[int], None]
    ) -> None:
        super().__init__(label, SIDES, get, put)
        self._services = services

    def adjust(self, step: int) -> bool:
        if self._get() + step in SIDES:
            self._put(self._get() + step)
        return True

    def click(self, x: float) -> None:
        if self._box.width / 6 < abs(x - self._box.centre[0]) < self._box.width / 2 - 2:
            super().click(x)  # on an arrow
        else:
            self.activate()

    def activate(self) -> None:
        self._services.open(TextEntry, self.label, str(self._get()), self._typed)

    def _typed(self, text: str) -> None:
        digits = text.replace(",", "")
        if digits.isdecimal() and int(digits) in SIDES:
            self._put(int(digits))
        else:
            self._services.notices.say(f"{self.label} must be a number from 1 to {MOST_CELLS:,}.")


class Details(Panel):
    heading = "Details"
    width = 600.0

    def __init__(self, services: Services, tool_state: ToolState) -> None:
        super().__init__(services)
        self._tool_state, document = tool_state, tool_state.document
        self._details: dict[str, Any] = {
            name: getattr(document.details, name)
            for name in ("name", "author", "theme", "chance_drops")
        }
        self._size = {"rows": document.box.rows, "columns": document.box.columns}
        self._texts = {
            name: Button(LABELS[name], partial(self._ask, name)) for name in ("name", "author")
        }
        self._sides = [
            SizeChoice(
                services,
                LABELS[name],
                partial(self._size.__getitem__, name),
                partial(self._set, name),
            )
            for name in ("columns", "rows")
        ]
        chance_hint = "Whether bricks with no drop of their own may let one fall."
        self.widgets = [
            *self._texts.values(),
            self._choice("Theme", "theme", WORLD_TITLES, "The backdrop that it is played against."),
            self._choice("Chance drops", "chance_drops", ON_OFF, chance_hint),
            *self._sides,
            Button("Done", self.back),
        ]
        self._set("rows", document.box.rows)

    def _choice(self, label: str, name: str, titles: dict[Any, str], hint: str) -> Choice[Any]:
        put = partial(self._details.__setitem__, name)
        return Choice(label, titles, lambda: self._details[name], put, hint)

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
