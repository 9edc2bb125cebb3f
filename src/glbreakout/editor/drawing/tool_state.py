"""Editor state: the open level, the active tool and stroke, the selection and the clipboard."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from glbreakout.editor.drawing.brush import Brush
from glbreakout.editor.drawing.cells import Box, Cell, Codes
from glbreakout.editor.drawing.document import Document
from glbreakout.sim.arrays import Bools

MOST_PREVIEWED = 100_000  # cells; a larger shape is only outlined until it is let go
Flips = tuple[tuple[int, ...], ...]  # for each image of a stroke, the axes that it is flipped on
MIRRORS: dict[str, Flips] = {
    "off": ((),),
    "left_right": ((), (1,)),
    "up_down": ((), (0,)),
    "both": ((), (0,), (1,), (0, 1)),
}


class StrokeMode(Enum):
    ONCE = auto()  # acts where it is pressed
    FREEHAND = auto()  # acts on each segment of the path
    SPAN = auto()  # acts once, from where it began to where it ends


def _corners(tool_state: "ToolState", start: Cell, end: Cell) -> Box:
    return Box.between(start, end)


@dataclass(frozen=True)
class Tool:
    title: str
    mode: StrokeMode
    apply: Callable[["ToolState", Cell, Cell], None]
    bounds: Callable[["ToolState", Cell, Cell], Box] = _corners  # what a span would cover


@dataclass
class Stroke:
    tool: Tool
    start: Cell
    end: Cell


class ToolState:
    def __init__(self, document: Document, tool: Tool) -> None:
        self.tool = tool
        self.brush = Brush()
        self.mirror = "off"
        self.clipboard: Codes = np.zeros((0, 0), np.uint64)
        self.open(document)

    def open(self, document: Document) -> None:
        self.document = document
        self.selection: Box | None = None
        self.stroke: Stroke | None = None

    @property
    def outline(self) -> Box | None:
        """What the span under way would cover."""
        if (stroke := self.stroke) and stroke.tool.mode == StrokeMode.SPAN:
            return stroke.tool.bounds(self, stroke.start, stroke.end)
        return None

    def begin(self, tool: Tool, cell: Cell) -> None:
        self.stroke = Stroke(tool, cell, cell)
        self._follow(self.stroke, cell)
        if tool.mode == StrokeMode.ONCE:
            self.finish()

    def extend(self, cell: Cell) -> None:
        if self.stroke and cell != self.stroke.end:
            self._follow(self.stroke, cell)

    def _follow(self, stroke: Stroke, cell: Cell) -> None:
        before, stroke.end = stroke.end, cell
        if (outline := self.outline) is None:
            stroke.tool.apply(self, before, cell)
        elif outline.area <= MOST_PREVIEWED:
            selection = self.selection
            self._redo_span(stroke)
            self.selection = selection  # a move starts from it each time
        else:
            self.document.roll_back()

    def _redo_span(self, stroke: Stroke) -> None:
        self.document.roll_back()
        stroke.tool.apply(self, stroke.start, stroke.end)

    def finish(self) -> None:
        if self.stroke and self.stroke.tool.mode == StrokeMode.SPAN:
            self._redo_span(self.stroke)
        self.document.commit()
        self.stroke = None

    def cancel(self) -> None:
        self.document.roll_back()
        self.stroke = None

    def images(self, box: Box) -> Iterator[tuple[Box, tuple[int, ...]]]:
        """The box and its mirror images, each with the axes that it is flipped on."""
        whole = self.document.box
        for axes in MIRRORS[self.mirror]:
            top = whole.rows - box.top - box.rows if 0 in axes else box.top
            left = whole.columns - box.left - box.columns if 1 in axes else box.left
            yield Box(top, left, box.rows, box.columns), axes

    def paint(self, box: Box, covered: Bools, brush: Callable[[Codes], Codes]) -> None:
        """`covered` is (rows, columns) of the box."""
        for image, axes in self.images(box):
            codes = self.document.codes[image.slices]
            self.document.put(image, np.where(np.flip(covered, axes), brush(codes), codes))

    def stamp(self, box: Box, codes: Codes) -> None:
        """Lay these cells, and select them. Empty ones let what is beneath show."""
        self.selection = inside = box.overlap(self.document.box)
        laid = codes[inside.shifted(-box.top, -box.left).slices]
        self.document.put(inside, np.where(laid != 0, laid, self.document.codes[inside.slices]))

    def next_mirror(self) -> None:
        names = list(MIRRORS)
        self.mirror = names[(names.index(self.mirror) + 1) % len(names)]

    def undo(self) -> None:
        self.selection = None
        self.document.undo()

    def redo(self) -> None:
        self.selection = None
        self.document.redo()

    def has_selection(self) -> bool:
        return self.selection is not None

    def can_paste(self) -> bool:
        return self.clipboard.size > 0

    def copy(self) -> None:
        if self.selection:
            self.clipboard = self.document.codes[self.selection.slices].copy()

    def delete(self) -> None:
        if self.selection:
            self.document.erase(self.selection)
            self.document.commit()

    def cut(self) -> None:
        self.copy()
        self.delete()
