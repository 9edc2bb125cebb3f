"""Reads a picture as a level: a square brick for each pixel that is not transparent."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.formats.pictures import picture_file
from glbreakout.level.formats.pictures.picture_file import Size
from glbreakout.level.formats.text import default_name, file_error
from glbreakout.level.formats.unsupported import RAW_PHOTO_SUFFIXES
from glbreakout.level.model import Level
from glbreakout.level.themes import Theme
from glbreakout.sim.bricks.kinds import BRICK, Kind

if TYPE_CHECKING:  # Pillow is imported late, so that text levels need not wait for it
    from PIL.Image import Image

USUAL_SIDE = 160  # bricks along the longer side, unless the picture is smaller
# For each value of the orientation tag, the member of Pillow's Transpose that sets it upright.
TRANSPOSES = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


@dataclass(frozen=True)
class Pictures:
    """The reader for pictures, with its scaling options. It implements `sources.Format`."""

    columns: int | None = None  # the width in bricks
    longest_side: int = USUAL_SIDE  # without `columns`, larger pictures are scaled down to this

    def claims(self, file: Path, data: bytes) -> bool:
        suffix, name = file.suffix.lower(), picture_file.format_of(data)
        if name == "TIFF" and suffix in RAW_PHOTO_SUFFIXES.split():  # it would give a thumbnail
            return False
        return name is not None or suffix in picture_file.SUFFIXES

    def read(self, file: Path, data: bytes) -> list[Level]:
        from glbreakout.level.formats.pictures.transparent_art import OPAQUE_ENOUGH, lifted_if_dark

        pixels = np.asarray(self.scaled(file, data, keep_lines=True))
        cells = np.zeros(pixels.shape[:2], BRICK)
        solid = pixels[..., 3] >= OPAQUE_ENOUGH
        cells["kind"] = solid * np.uint8(Kind.PLAIN)
        cells["strength"] = cells["toughness"] = solid
        cells["color"] = lifted_if_dark(pixels[..., :3], solid) * solid[..., None]
        return [Level(default_name(file), cells, theme=Theme.CROWN, square=True)]

    def scaled(self, file: Path, data: bytes = b"", keep_lines: bool = False) -> "Image":
        """Upright, sRGB with alpha, and one pixel to a brick. `data` is what is already read."""
        from PIL.Image import Resampling, Transpose

        from glbreakout.level.formats.pictures.picture_colors import in_8_bits, in_srgb
        from glbreakout.level.formats.pictures.transparent_art import with_thin_lines

        if self.columns and self.columns > MOST_CELLS:
            raise _too_many_bricks(file, f"{self.columns:,} columns")
        stored, size, tag = picture_file.decoded(file, data, partial(self._size_in_bricks, file))
        whole = in_8_bits(stored)
        # Pixel art that is enlarged stays crisp.
        small = whole.resize(size, Resampling.NEAREST if size[0] > whole.width else Resampling.BOX)
        picture = in_srgb(with_thin_lines(small, whole) if keep_lines else small, stored.info)
        return picture.transpose(Transpose[TRANSPOSES[tag]]) if tag in TRANSPOSES else picture

    def _size_in_bricks(self, file: Path, width: int, height: int) -> Size:
        scale = (
            self.columns / width if self.columns else min(self.longest_side / max(width, height), 1)
        )
        columns, rows = max(round(width * scale), 1), max(round(height * scale), 1)
        if max(columns, rows) > MOST_CELLS:
            raise _too_many_bricks(file, f"{columns:,} by {rows:,} bricks")
        return columns, rows


def _too_many_bricks(file: Path, size: str) -> UserError:
    cause = f"{size} is over the limit of {MOST_CELLS:,} bricks a side"
    return file_error(file, f"{cause}; give fewer --columns")
