"""The grid widget, which turns pointer, key and gamepad input into strokes at a cursor."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from glbreakout.core.actions import MENU_KEYS, Action
from glbreakout.core.inputs import Controls, PointerDown, PointerMoved, PointerUp, Press, Scrolled
from glbreakout.editor.drawing import tools
from glbreakout.editor.drawing.camera import Camera
from glbreakout.editor.drawing.cells import Box, Cell
from glbreakout.editor.drawing.document import Document
from glbreakout.editor.drawing.tool_state import StrokeMode, Tool, ToolState
from glbreakout.render.canvas import Canvas
from glbreakout.render.viewport import Rect
from glbreakout.sim.bricks.grid import lay_out
from glbreakout.sim.bricks.kinds import BRICK
from glbreakout.sim.rules import Rules
from glbreakout.ui.form import DIRECTIONS
from glbreakout.ui.widgets import Widget

FIELD = Rules()
ZOOM_STEP = 1.5
LEAP = 8  # cells at a time with Shift, or once a direction has been held for a while
REPEATS_BEFORE_LEAPING = 24
HELD_ON_PAD = {Action.CONFIRM: Action.LAUNCH, Action.ERASE: Action.REWIND}


class GridWidget(Widget):
    def __init__(self, tool_state: ToolState, controls: Controls) -> None:
        super().__init__("Board")
        self.rect = Rect(0, 0, FIELD.width, FIELD.height)
        self.tool_state, self._controls = tool_state, controls
        self._cursor: Cell = (0, 0)
        self._camera = self._fitted()
        self._button: int | None = None  # of the mouse, while it drags
        self._grabbed: Cell | None = None  # the cell that a pan holds under the pointer
        self._held: Action | None = None  # the key or button that a freehand stroke lasts for
        self._repeats = 0

    def _fitted(self) -> Camera:
        document = self.tool_state.document
        return Camera(self.rect, document.box, _cell_in_play(document))

    @property
    def camera(self) -> Camera:
        document = self.tool_state.document
        if (self._camera.grid, self._camera.natural) != (document.box, _cell_in_play(document)):
            self.fit()
        return replace(self._camera, rect=self.rect)

    @property
    def cursor(self) -> Cell:
        return self.camera.shown.nearest(self._cursor)

    @property
    def is_dragging(self) -> bool:
        return self._button is not None

    def fit(self) -> None:
        self._camera = self._fitted()

    def zoom(self, steps: float) -> None:
        self._camera = self.camera.zoomed(ZOOM_STEP**steps, self.cursor)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """GridPainter draws it, since the grid takes several canvases."""

    def handle_pointer(self, event: PointerMoved | PointerDown | PointerUp | Scrolled) -> None:
        match event:
            case Scrolled(down):
                self.zoom(-max(min(down, 3), -3))
            case PointerMoved(x, y) if self._grabbed:
                self._camera = self.camera.holding(self._grabbed, x, y)
            case PointerMoved(x, y):
                cell = self.camera.cell_at(x, y)
                self._move_to(cell if self.is_dragging else self.camera.shown.nearest(cell))
            case PointerDown(button=2) if self.tool_state.stroke:
                self.tool_state.cancel()
            case PointerDown(x, y, button) if not self.is_dragging:
                self._button_down(self.camera.cell_at(x, y), button)
            case PointerUp(button=button) if button == self._button:
                self.release()

    def _button_down(self, cell: Cell, button: int) -> None:
        tool_state = self.tool_state
        if button == 1 and tool_state.stroke:  # one that waits to be placed, as a paste does
            self._button = button
        elif button == 3 or (button == 1 and tool_state.tool is tools.PAN):
            self._button, self._grabbed = button, cell
        elif self.camera.shown.contains(cell):
            self._button, self._cursor = button, cell
            self._begin(tools.ERASE if button == 2 else tool_state.tool)
        else:
            tool_state.selection = None

    def release(self) -> None:
        if self._grabbed is None and (self._button or self._held):
            self.tool_state.finish()
        self._button = self._grabbed = self._held = None

    def handle_press(self, event: Press) -> None:
        """A freehand stroke lasts while its key is held. A span takes a press at each end."""
        tool_state = self.tool_state
        if event.menu in DIRECTIONS:
            self._step(event, *DIRECTIONS[event.menu])
        elif event.menu in HELD_ON_PAD and not event.repeat:
            if not tool_state.stroke:
                self._begin(tools.ERASE if event.menu == Action.ERASE else tool_state.tool)
                freehand = tool_state.stroke and tool_state.stroke.tool.mode == StrokeMode.FREEHAND
                self._held = event.menu if freehand else None
            elif event.menu == Action.CONFIRM:
                tool_state.finish()

    def update(self) -> None:
        controls, held = self._controls, self._held
        if held and not (
            any(MENU_KEYS.get(key) == held for key in controls.keys)
            or any(HELD_ON_PAD[held] in pad.holding for pad in controls.pads)
        ):
            self.release()

    def _begin(self, tool: Tool) -> None:
        selection = self.tool_state.selection
        if tool is tools.SELECT and selection and selection.contains(self.cursor):
            tool = tools.MOVE
        else:
            self.tool_state.selection = None
        self.tool_state.begin(tool, self.cursor)

    def _step(self, event: Press, across: int, down: int) -> None:
        self._repeats = self._repeats + 1 if event.repeat else 0
        leap = LEAP if event.shift or self._repeats > REPEATS_BEFORE_LEAPING else 1
        (row, column), (rows, columns) = self.cursor, self.camera.strides
        self._move_to((row + down * leap * rows, column + across * leap * columns))

    def _move_to(self, cell: Cell) -> None:
        self._cursor = self.tool_state.document.box.nearest(cell)
        self._camera = self.camera.revealing(self._cursor)
        self.tool_state.extend(self._cursor)


def _cell_in_play(document: Document) -> tuple[float, float]:
    return _laid_cell(document.box, document.details.square)


@lru_cache(maxsize=16)
def _laid_cell(grid: Box, square: bool) -> tuple[float, float]:
    rules = replace(FIELD, brick_aspect=1.0) if square else FIELD
    laid = lay_out(np.zeros((grid.rows, grid.columns), BRICK), rules)
    width = laid.cell_height if square else laid.cell_width
    return width / FIELD.width, laid.cell_height / FIELD.width
