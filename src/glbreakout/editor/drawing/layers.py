"""The grids that the tools draw on: the still one, and each group's."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from glbreakout.editor.drawing.cells import Box, Codes, cells_of, codes_of
from glbreakout.editor.drawing.document import Document
from glbreakout.sim.arrays import Bools


@dataclass(frozen=True)
class Layer:
    document: Document
    group: int | None = None  # None for the still grid

    @property
    def codes(self) -> Codes:
        """(rows, columns). Change them only through `put`."""
        document = self.document
        return document.codes if self.group is None else codes_of(document.groups[self.group].cells)

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.codes.shape)

    @property
    def is_ring(self) -> bool:
        """Its last column then lies next to its first."""
        return self.group is not None and self.document.groups[self.group].ring > 0

    def put(self, box: Box, codes: Codes | np.uint64) -> None:
        if self.group is None:
            self.document.put(box, codes)
            return
        whole, groups = self.codes, list(self.document.groups)
        whole[box.slices] = codes
        groups[self.group] = replace(groups[self.group], cells=cells_of(whole))
        self.document.set_groups(tuple(groups))

    def erase(self, box: Box) -> None:
        self.put(box, np.uint64(0))

    def paint(self, box: Box, covered: Bools, brush: Callable[[Codes], Codes]) -> None:
        """`covered` is (rows, columns) of the box, which may run on round a ring."""
        if self.is_ring:
            rows, columns = covered.nonzero()
            covered = np.zeros(self.codes.shape, bool)
            covered[rows + box.top, (columns + box.left) % self.box.columns] = True
            box = self.box
        codes = self.codes[box.slices]
        self.put(box, np.where(covered, brush(codes), codes))
