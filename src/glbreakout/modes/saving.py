"""A run as bytes: a NumPy .npz archive of its arrays, with the rest as JSON in the first."""

import io
import zipfile
import zlib
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from glbreakout.core.errors import UserError
from glbreakout.modes.migrations import MIGRATIONS
from glbreakout.sim.bricks.kinds import BRICK
from glbreakout.sim.serialize import deserialize, from_json, serialize, to_json

VERSION = len(MIGRATIONS) + 1
WORTH_COMPRESSING = 256 * 1024  # bytes; below this it would only slow a level's start
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, EOFError, OSError, RuntimeError)

T = TypeVar("T")


class UnreadableRunError(UserError):
    pass


class NewerRunError(UserError):
    pass


def snapshot(run: Any) -> bytes:
    return snapshot_later(run)()


def snapshot_later(run: Any) -> Callable[[], bytes]:
    """Notes the run as it is now. The slow part, which it returns, can run on another thread."""
    described, arrays = to_json({"version": VERSION, "run": serialize(run)})
    grid = getattr(getattr(run, "world", None), "grid", None)

    def frozen(array: NDArray[Any]) -> Callable[[], NDArray[Any]]:
        if grid and array is grid.cells:
            return grid.snapshot()
        kept = array if array.dtype == BRICK else array.copy()  # only a grid's bricks ever change
        return lambda: kept

    copies = [frozen(array) for array in arrays]
    return lambda: pack(described, [copy() for copy in copies])


def pack(described: bytes, arrays: list[NDArray[Any]]) -> bytes:
    large = sum(array.nbytes for array in arrays) > WORTH_COMPRESSING
    stream = io.BytesIO()
    # np.savez_compressed offers no level, and its own takes four times as long.
    method = zipfile.ZIP_DEFLATED if large else zipfile.ZIP_STORED
    with zipfile.ZipFile(stream, "w", method, compresslevel=1) as archive:
        for place, array in enumerate([np.frombuffer(described, np.uint8), *arrays]):
            with archive.open(f"arr_{place}.npy", "w") as member:
                np.save(member, array)
    return stream.getvalue()


def restore(kind: type[T], state: bytes) -> T:
    """From this version of the format, or any earlier one."""
    try:
        with np.load(io.BytesIO(state)) as archive:
            if archive.zip.testzip():  # numpy would parse a header before its checksum is known
                raise ValueError("a checksum is wrong")
            first, *arrays = (archive[f"arr_{place}"] for place in range(len(archive.files)))
        described = from_json(first.tobytes(), arrays)
        if described["version"] > VERSION:
            raise NewerRunError("That run was saved by a newer glbreakout; update to continue it.")
        for version in range(described["version"], VERSION):
            MIGRATIONS[version](described["run"])
        return deserialize(kind, described["run"])
    except (*DAMAGE, zipfile.BadZipFile, zlib.error) as error:
        raise UnreadableRunError(f"the suspended run is damaged ({error})") from None
