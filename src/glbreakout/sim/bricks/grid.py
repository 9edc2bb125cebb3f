"""The one record of the bricks: collision writes it and the brick pass draws it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from glbreakout.sim.arrays import Floats, Ints, Records, point
from glbreakout.sim.bricks.kinds import BREAKABLE, BRICK
from glbreakout.sim.rules import Rules

AROUND = np.array([(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]).T  # (2, 8)

UndoLog = list[tuple[Ints, Records]]  # for each write: the cells, and the bricks that were there


@dataclass(eq=False)
class Grid:
    """Cells fill the field's width from its top left. A cell's index is row * columns + column."""

    cells: Records  # (rows * columns,) of BRICK
    columns: int
    cell_width: float
    cell_height: float

    # The rest follows from the above, or is read by the renderer and by rewind, and is not saved.
    rows: int = field(init=False)
    cell_size: Floats = field(init=False)  # (2, 1)
    last_cell: Ints = field(init=False)  # (2, 1): its column and row
    revision: int = field(init=False)  # counts writes, so that a renderer can ask what is new
    row_revisions: Ints = field(init=False)
    undo_log: UndoLog | None = field(init=False)  # kept while rewind is on
    snapshot_logs: dict[object, UndoLog] = field(init=False)  # of snapshots not yet copied

    def __post_init__(self) -> None:
        self.rows = len(self.cells) // self.columns
        self.cell_size = point(self.cell_width, self.cell_height)
        self.last_cell = np.array([[self.columns - 1], [self.rows - 1]])
        self.revision = 0
        self.row_revisions = np.zeros(self.rows, np.int64)
        self.undo_log, self.snapshot_logs = None, {}

    @property
    def bottom(self) -> float:
        return self.rows * self.cell_height

    def write(self, cells: Ints, records: Records) -> None:
        """Every change goes through here."""
        for log in (self.undo_log, *self.snapshot_logs.values()):
            if log is not None:
                log.append((cells, self.cells.take(cells)))
        self.cells.put(cells, records)
        self.revision += 1
        self.row_revisions[cells // self.columns] = self.revision

    def snapshot(self) -> Callable[[], Records]:
        """Gives, later and on any thread, the cells as they are now.

        Copying a large grid takes longer than a frame, so it is put off, and what was written
        meanwhile is undone in the copy.
        """
        key, log = object(), UndoLog()
        self.snapshot_logs[key] = log

        def copy() -> Records:
            cells = self.cells.view(np.uint8).copy().view(BRICK)  # as bytes, which frees the GIL
            del self.snapshot_logs[key]
            for changed, before in reversed(log.copy()):
                cells.put(changed, before)
            return cells

        return copy

    def centres(self, cells: Ints) -> Floats:
        place = np.empty((2, len(cells)))
        np.divmod(cells, self.columns, out=(place[1], place[0]))
        place += 0.5
        place *= self.cell_size
        return place

    def neighbours(self, cells: Ints) -> Ints:
        """Each cell that touches one of these by a side or a corner, once."""
        row, column = np.divmod(cells, self.columns)
        x, y = column + AROUND[0, :, None], row + AROUND[1, :, None]
        inside = (x >= 0) & (x < self.columns) & (y >= 0) & (y < self.rows)
        return np.unique((y * self.columns + x)[inside])

    def cells_near(self, position: Floats, reach: float) -> tuple[Ints, Ints]:
        """Pairs of a point of (2, n) and a cell under the square that reaches this far from it.

        A square that lies off the grid gives the nearest cells.
        """
        corners, steps, offsets = _window(reach, self.cell_width, self.cell_height, self.columns)
        ends = np.maximum(position / self.cell_size + corners, 0.0).astype(np.intp)  # (2, 2, n)
        np.minimum(ends, self.last_cell, out=ends)
        first = ends[0]
        covered = steps <= (ends[1] - first)[:, None]  # (2, k, n)
        step, which = (covered[0] & covered[1]).nonzero()
        return which, (first[1] * self.columns + first[0])[which] + offsets[step]

    def breakable_cells(self) -> Ints:
        """This reads the whole grid: not for every tick."""
        return BREAKABLE[self.cells["kind"]].nonzero()[0]

    def breakable_between(self, left: float, right: float) -> Ints:
        """The breakable bricks that reach into this upright strip of the field."""
        first = max(int(left / self.cell_width), 0)
        last = min(int(right / self.cell_width), self.columns - 1)
        cells = (np.arange(self.rows)[:, None] * self.columns + np.arange(first, last + 1)).ravel()
        return cells[BREAKABLE[self.cells["kind"][cells]]]


@lru_cache(maxsize=32)
def _window(reach: float, width: float, height: float, columns: int) -> tuple[Floats, Ints, Ints]:
    """A square of this reach, in cells.

    Its low and high corners from its middle (2, 2, 1); then the cells that it may cover, counted
    from the first, as steps across and down (2, k, 1) and as differences of index (k,).
    """
    half = point(reach / width, reach / height)
    across, down = np.indices((int(2 * reach / width) + 2, int(2 * reach / height) + 2))
    steps = np.array([across, down]).reshape(2, -1, 1)
    return np.array([-half, half]), steps, (down * columns + across).ravel()


def lay_out(level_cells: Records, rules: Rules) -> Grid:
    """Fit a level's (rows, columns) bricks to the field, over a spare row to grow into."""
    rows, columns = level_cells.shape
    cells = np.zeros((rows + 1, columns), BRICK)
    cells[:rows] = level_cells
    cell_width = rules.width / columns
    usual = max(cell_width / rules.brick_aspect, rules.thinnest_row)
    cell_height = min(usual, rules.room_for_bricks / (rows + 1))
    return Grid(cells.reshape(-1), columns, cell_width, cell_height)
