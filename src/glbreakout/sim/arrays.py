"""Array types, and the table that keeps many small moving things as columns."""

from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray

from glbreakout.sim.bricks.kinds import BRICK

# The annotation is the dtype that a saved array must have.
Floats = Annotated[NDArray[np.float64], np.dtype(np.float64)]
Ints = Annotated[NDArray[np.integer[Any]], np.dtype(np.int64)]
SmallInts = Annotated[NDArray[np.integer[Any]], np.dtype(np.int8)]
Flags = Annotated[NDArray[np.integer[Any]], np.dtype(np.uint8)]
Bools = Annotated[NDArray[np.bool_], np.dtype(np.bool_)]
Records = Annotated[NDArray[Any], BRICK]


@dataclass(eq=False)
class Table:
    """Each field is a column: an array whose last axis runs over the rows."""

    def __len__(self) -> int:
        raise NotImplementedError

    def take(self, rows: Ints) -> Self:
        return type(self)(*(column.take(rows, axis=-1) for column in vars(self).values()))

    def keep(self, which: Bools) -> None:
        for name, column in vars(self).items():
            setattr(self, name, column.compress(which, axis=-1))

    def extend(self, *more: Self) -> None:
        for name, column in vars(self).items():
            parts = [column, *(getattr(table, name) for table in more)]
            setattr(self, name, np.concatenate(parts, axis=-1))


@dataclass(eq=False)
class Points(Table):
    position: Floats  # (2, n): x rightwards and y downwards, in field units

    def __len__(self) -> int:
        return self.position.shape[1]


def point(x: float, y: float) -> Floats:
    """One position or direction, shaped (2, 1) to stand beside (2, n) arrays."""
    return np.array([[x], [y]], dtype=np.float64)
