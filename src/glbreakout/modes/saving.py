"""A run as bytes: a NumPy .npz archive of its arrays, with the rest as JSON in the first."""

import io
import zipfile
import zlib
from typing import Any, TypeVar

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.modes.migrations import MIGRATIONS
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
    return pack(serialize(run))


def pack(data: Any) -> bytes:
    """The slow half of `snapshot`, which another thread can do while play goes on."""
    described, arrays = to_json({"version": VERSION, "run": data})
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
