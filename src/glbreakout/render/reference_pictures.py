"""Compares a rendered picture with a reference PNG, allowing for differences between drivers."""

from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from glbreakout.core.arguments import wrong_type
from glbreakout.core.errors import GameError, printable

# Drivers round and filter differently, and disagree about the odd pixel on an edge. So patches of
# 3 by 3 pixels are compared, in levels of 255, and a few may be off.
PATCH = 3
MEAN_ERROR, PATCH_ERROR, PATCHES_OFF = 1.0, 10, 0.002
AMPLIFIED = 8


def compare(picture: NDArray[Any], file: Path, update: bool) -> str | None:
    """How they differ, or None if they match. With `update`, the picture replaces the file."""
    if not isinstance(picture, np.ndarray) or picture.dtype.kind not in "iu":
        raise wrong_type("picture", "an array of whole numbers, as render gives", picture)
    if picture.shape[2:] != (3,) or not picture.size or picture.min() < 0 or picture.max() > 255:
        raise GameError("picture must have the shape (height, width, 3), and values of 0 to 255")
    if file.suffix.lower() != ".png":
        raise GameError(printable(f"{file}: a reference's name must end in .png"))
    try:
        if update:
            file.parent.mkdir(parents=True, exist_ok=True)
            _save(picture, file)
        with Image.open(file) as opened:
            reference = np.array(opened.convert("RGB"), np.int16)
    except FileNotFoundError:
        cure = "make it with update=True, and look at it"
        raise GameError(printable(f"{file}: there is no such reference; {cure}")) from None
    except OSError as error:
        raise GameError(printable(f"{file}: {error.strerror or 'not a whole PNG'}")) from None
    if picture.shape != reference.shape:
        sizes = (f"{each.shape[1]}x{each.shape[0]}" for each in (reference, picture))
        return "{} is {}, but the picture is {}".format(file.name, *sizes)

    difference = picture.astype(np.int16) - reference
    patch = np.minimum(PATCH, picture.shape[:2])
    patches = sliding_window_view(difference, tuple(patch), axis=(0, 1))
    errors = np.abs(patches.mean(axis=(3, 4))).max(axis=2)
    mean, off = errors.mean(), (errors > PATCH_ERROR).mean()
    if mean <= MEAN_ERROR and off <= PATCHES_OFF:
        return None
    diff = Path(mkdtemp(prefix="glbreakout-")) / f"{file.stem}-diff.png"
    _save(np.vstack([reference, picture, np.abs(difference) * AMPLIFIED]), diff)
    return (
        f"{file.name} is off by {mean:.2f} levels on average, and plainly in {off:.1%} of it. "
        f"The reference, this picture and {AMPLIFIED} times their difference are in {diff}"
    )


def _save(picture: NDArray[Any], file: Path) -> None:
    Image.fromarray(picture.clip(0, 255).astype(np.uint8)).save(file, optimize=True)
