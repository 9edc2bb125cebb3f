"""What each tool does between two cells."""

import numpy as np

from glbreakout.level.analysis import regions_of
from glbreakout.screens.editor.bench import Bench, Manner, Tool
from glbreakout.screens.editor.cells import BRICK_BITS, Box, Cell, cells_of
from glbreakout.sim.arrays import Bools


def _straight(start: Cell, end: Cell) -> tuple[Box, Bools]:
    box = Box.between(start, end)
    places = np.linspace(start, end, max(box.rows, box.columns)) - (box.top, box.left)  # (n, 2)
    covered = np.zeros((box.rows, box.columns), bool)
    covered[tuple((places.T + 0.5).astype(np.intp))] = True
    return box, covered


def _line(bench: Bench, start: Cell, end: Cell) -> None:
    bench.paint(*_straight(start, end), bench.brush.over)


def _erase(bench: Bench, start: Cell, end: Cell) -> None:
    bench.paint(*_straight(start, end), np.zeros_like)


def _rectangle(bench: Bench, start: Cell, end: Cell) -> None:
    box = Box.between(start, end)
    bench.paint(box, np.ones((box.rows, box.columns), bool), bench.brush.over)


def _fill(bench: Bench, _: Cell, cell: Cell) -> None:
    """With a mirror, each image of the cell fills the patch that it is in, whatever its shape."""
    document = bench.document
    bricks, covered = document.codes & BRICK_BITS, np.zeros(document.codes.shape, bool)
    for image, _axes in bench.images(Box.between(cell, cell)):
        seed = image.top, image.left
        if not covered[seed]:
            alike = bricks == bricks[seed]
            regions = regions_of(alike)
            covered |= alike & (regions == regions[seed])
    filled = np.where(covered, bench.brush.over(document.codes), document.codes)
    document.put(document.box, filled)


def _pick(bench: Bench, _: Cell, cell: Cell) -> None:
    bench.brush.pick(cells_of(bench.document.codes[Box.between(cell, cell).slices])[0, 0])


def _select(bench: Bench, start: Cell, end: Cell) -> None:
    bench.selection = Box.between(start, end)


def _kept_inside(box: Box, whole: Box) -> Box:
    """Nothing is lost over the edge, unless the box is larger than the grid."""
    top = max(min(box.top, whole.rows - box.rows), 0)
    left = max(min(box.left, whole.columns - box.columns), 0)
    return Box(top, left, box.rows, box.columns)


def _moved(bench: Bench, start: Cell, end: Cell) -> Box:
    whole = bench.document.box
    moved = (bench.selection or whole).shifted(end[0] - start[0], end[1] - start[1])
    return _kept_inside(moved, whole)


def _move(bench: Bench, start: Cell, end: Cell) -> None:
    source, target = bench.selection, _moved(bench, start, end)
    if source and source != target:
        lifted = bench.document.codes[source.slices].copy()
        bench.document.erase(source)
        bench.stamp(target, lifted)


def _pasted(bench: Bench, _: Cell, cell: Cell) -> Box:
    return _kept_inside(Box(*cell, *bench.clipboard.shape), bench.document.box)


def _paste(bench: Bench, start: Cell, end: Cell) -> None:
    bench.stamp(_pasted(bench, start, end), bench.clipboard)


PENCIL = Tool("Pencil", Manner.FREEHAND, _line)
LINE = Tool("Line", Manner.SPAN, _line)
RECTANGLE = Tool("Rectangle", Manner.SPAN, _rectangle)
FILL = Tool("Fill", Manner.ONCE, _fill)
ERASE = Tool("Erase", Manner.FREEHAND, _erase)
PICK = Tool("Pick", Manner.ONCE, _pick)
SELECT = Tool("Select", Manner.SPAN, _select)
PAN = Tool("Pan", Manner.ONCE, lambda bench, start, end: None)  # the board moves its own view
MOVE = Tool("Move", Manner.SPAN, _move, _moved)
PASTE = Tool("Paste", Manner.SPAN, _paste, _pasted)
