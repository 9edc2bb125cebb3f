"""The drawing tools: pencil, line, rectangle, fill, erase, pick, select, move and paste."""

from functools import partial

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
    tool_state.paint(*_straight(start, end), lambda codes, axes: np.zeros_like(codes))


def _rectangle(tool_state: ToolState, start: Cell, end: Cell) -> None:
    box = Box.between(start, end)
    tool_state.paint(box, np.ones((box.rows, box.columns), bool), tool_state.brush.over)


def _fill(tool_state: ToolState, _: Cell, cell: Cell) -> None:
    """With a mirror, each image of the cell fills the patch that it is in, whatever its shape."""
    layer = tool_state.layer
    bricks, covered = layer.codes & BRICK_BITS, np.zeros(layer.codes.shape, bool)
    for image, axes in tool_state.images(Box.between(cell, cell), layer):
        seed = image.top, image.left % layer.box.columns
        if not covered[seed]:
            patch = _patch(bricks == bricks[seed], seed, layer.is_ring)
            layer.paint(layer.box, patch, partial(tool_state.brush.over, axes=axes))
            covered |= patch


def _patch(alike: Bools, seed: Cell, is_ring: bool) -> Bools:
    """The like cells that are joined to the seed. A ring is laid out thrice, to join its ends."""
    if is_ring:
        rows, columns = alike.shape
        thrice = _patch(np.tile(alike, 3), (seed[0], seed[1] + columns), False)
        return np.logical_or.reduce(thrice.reshape(rows, 3, columns), axis=1)
    regions = regions_of(alike)
    return alike & (regions == regions[seed])


def _pick(tool_state: ToolState, _: Cell, cell: Cell) -> None:
    tool_state.brush.pick(cells_of(tool_state.layer.codes[Box.between(cell, cell).slices])[0, 0])


def _select(tool_state: ToolState, start: Cell, end: Cell) -> None:
    tool_state.selection = Box.between(start, end)


def _kept_inside(box: Box, whole: Box) -> Box:
    """Nothing is lost over the edge, unless the box is larger than the grid."""
    top = max(min(box.top, whole.rows - box.rows), 0)
    left = max(min(box.left, whole.columns - box.columns), 0)
    return Box(top, left, box.rows, box.columns)


def _moved(tool_state: ToolState, start: Cell, end: Cell) -> Box:
    whole = tool_state.layer.box
    moved = (tool_state.selection or whole).shifted(end[0] - start[0], end[1] - start[1])
    return _kept_inside(moved, whole)


def _move(tool_state: ToolState, start: Cell, end: Cell) -> None:
    source, target = tool_state.selection, _moved(tool_state, start, end)
    if source and source != target:
        lifted = tool_state.layer.codes[source.slices].copy()
        tool_state.layer.erase(source)
        tool_state.stamp(target, lifted)


def _pasted(tool_state: ToolState, _: Cell, cell: Cell) -> Box:
    return _kept_inside(Box(*cell, *tool_state.clipboard.shape), tool_state.layer.box)


def _paste(tool_state: ToolState, start: Cell, end: Cell) -> None:
    tool_state.stamp(_pasted(tool_state, start, end), tool_state.clipboard)


PENCIL = Tool("Pencil", StrokeMode.FREEHAND, _line, paints=True)
LINE = Tool("Line", StrokeMode.SPAN, _line, paints=True)
RECTANGLE = Tool("Rectangle", StrokeMode.SPAN, _rectangle, paints=True)
FILL = Tool("Fill", StrokeMode.ONCE, _fill)
ERASE = Tool("Erase", StrokeMode.FREEHAND, _erase, paints=True)
PICK = Tool("Pick", StrokeMode.ONCE, _pick)
SELECT = Tool("Select", StrokeMode.SPAN, _select)
PAN = Tool(
    "Pan", StrokeMode.ONCE, lambda tool_state, start, end: None
)  # GridWidget does the panning
MOVE = Tool("Move", StrokeMode.SPAN, _move, _moved)
PASTE = Tool("Paste", StrokeMode.SPAN, _paste, _pasted)
