"""The drawing tools: pencil, line, rectangle, fill, erase, pick, select, move and paste."""

import numpy as np

from glbreakout.editor.drawing.cells import BRICK_BITS, Box, Cell, cells_of
from glbreakout.editor.drawing.tool_state import StrokeMode, Tool, ToolState
from glbreakout.level.analysis import regions_of
from glbreakout.sim.arrays import Bools


def _straight(start: Cell, end: Cell) -> tuple[Box, Bools]:
    box = Box.between(start, end)
    points = np.linspace(start, end, max(box.rows, box.columns)) - (box.top, box.left)  # (n, 2)
    covered = np.zeros((box.rows, box.columns), bool)
    covered[tuple((points.T + 0.5).astype(np.intp))] = True
    return box, covered


def _line(tool_state: ToolState, start: Cell, end: Cell) -> None:
    tool_state.paint(*_straight(start, end), tool_state.brush.over)


def _erase(tool_state: ToolState, start: Cell, end: Cell) -> None:
    tool_state.paint(*_straight(start, end), np.zeros_like)


def _rectangle(tool_state: ToolState, start: Cell, end: Cell) -> None:
    box = Box.between(start, end)
    tool_state.paint(box, np.ones((box.rows, box.columns), bool), tool_state.brush.over)


def _fill(tool_state: ToolState, _: Cell, cell: Cell) -> None:
    """With a mirror, each image of the cell fills the patch that it is in, whatever its shape."""
    document = tool_state.document
    bricks, covered = document.codes & BRICK_BITS, np.zeros(document.codes.shape, bool)
    for image, _axes in tool_state.images(Box.between(cell, cell)):
        seed = image.top, image.left
        if not covered[seed]:
            alike = bricks == bricks[seed]
            regions = regions_of(alike)
            covered |= alike & (regions == regions[seed])
    filled = np.where(covered, tool_state.brush.over(document.codes), document.codes)
    document.put(document.box, filled)


def _pick(tool_state: ToolState, _: Cell, cell: Cell) -> None:
    tool_state.brush.pick(cells_of(tool_state.document.codes[Box.between(cell, cell).slices])[0, 0])


def _select(tool_state: ToolState, start: Cell, end: Cell) -> None:
    tool_state.selection = Box.between(start, end)


def _kept_inside(box: Box, whole: Box) -> Box:
    """Nothing is lost over the edge, unless the box is larger than the grid."""
    top = max(min(box.top, whole.rows - box.rows), 0)
    left = max(min(box.left, whole.columns - box.columns), 0)
    return Box(top, left, box.rows, box.columns)


def _moved(tool_state: ToolState, start: Cell, end: Cell) -> Box:
    whole = tool_state.document.box
    moved = (tool_state.selection or whole).shifted(end[0] - start[0], end[1] - start[1])
    return _kept_inside(moved, whole)


def _move(tool_state: ToolState, start: Cell, end: Cell) -> None:
    source, target = tool_state.selection, _moved(tool_state, start, end)
    if source and source != target:
        lifted = tool_state.document.codes[source.slices].copy()
        tool_state.document.erase(source)
        tool_state.stamp(target, lifted)


def _pasted(tool_state: ToolState, _: Cell, cell: Cell) -> Box:
    return _kept_inside(Box(*cell, *tool_state.clipboard.shape), tool_state.document.box)


def _paste(tool_state: ToolState, start: Cell, end: Cell) -> None:
    tool_state.stamp(_pasted(tool_state, start, end), tool_state.clipboard)


PENCIL = Tool("Pencil", StrokeMode.FREEHAND, _line)
LINE = Tool("Line", StrokeMode.SPAN, _line)
RECTANGLE = Tool("Rectangle", StrokeMode.SPAN, _rectangle)
FILL = Tool("Fill", StrokeMode.ONCE, _fill)
ERASE = Tool("Erase", StrokeMode.FREEHAND, _erase)
PICK = Tool("Pick", StrokeMode.ONCE, _pick)
SELECT = Tool("Select", StrokeMode.SPAN, _select)
PAN = Tool(
    "Pan", StrokeMode.ONCE, lambda tool_state, start, end: None
)  # GridWidget does the panning
MOVE = Tool("Move", StrokeMode.SPAN, _move, _moved)
PASTE = Tool("Paste", StrokeMode.SPAN, _paste, _pasted)
