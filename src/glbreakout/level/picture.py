"""A PNG, JPEG, WebP or GIF as a level: a square brick for each pixel that is not transparent."""

import io
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from glbreakout.core.errors import UserError, printable
from glbreakout.level.grid import MOST_CELLS
from glbreakout.level.model import Level
from glbreakout.level.text import MOST_BYTES, MOST_MEGABYTES, default_name
from glbreakout.level.themes import Theme
from glbreakout.sim.bricks import BRICK, Kind

if TYPE_CHECKING:  # Pillow is imported late, so that text levels need not wait for it
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif")
SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
USUAL_SIDE = 160  # bricks along the longer side, unless the picture is smaller
OPAQUE_ENOUGH = 128
# For each value of the orientation tag, the member of Pillow's Transpose that sets it upright.
TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
SIDEWAYS = (5, 6, 7, 8)  # values of the orientation tag that swap width and height


@dataclass(frozen=True)
class Pictures:
    """The format, as `sources` wants it."""

    columns: int | None = None  # the width in bricks
    longest_side: int = USUAL_SIDE  # without `columns`, larger pictures are scaled down to this

    def claims(self, file: Path, data: bytes) -> bool:
        webp = data[:4] == b"RIFF" and data[8:12] == b"WEBP"
        return webp or data.startswith(SIGNATURES) or file.suffix.lower() in SUFFIXES

    def read(self, file: Path, data: bytes) -> list[Level]:
        pixels = np.asarray(self.scaled(file, data))
        cells = np.zeros(pixels.shape[:2], BRICK)
        solid = pixels[..., 3] >= OPAQUE_ENOUGH
        cells["kind"] = solid * np.uint8(Kind.PLAIN)
        cells["strength"] = cells["toughness"] = solid
        cells["color"] = pixels[..., :3] * solid[..., None]
        return [Level(default_name(file), cells, theme=Theme.CROWN, square=True)]

    def scaled(self, file: Path, data: bytes = b"") -> "Image":
        """Upright, sRGB with alpha, and one pixel to a brick. `data` is what is already read."""
        from PIL import Image, UnidentifiedImageError

        if self.columns and self.columns > MOST_CELLS:
            raise _too_many_bricks(file, f"{self.columns:,} columns")
        whole = 0 < len(data) <= MOST_BYTES
        if len(data) > MOST_BYTES and not file.is_file():  # a pipe can't be read a second time
            cause = f"a piped picture is limited to {MOST_MEGABYTES} MB; save it as a file"
            raise UserError(printable(f"{file}: {cause}"))
        source = io.BytesIO(data) if whole else file
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # of odd metadata, which does no harm here
                warnings.simplefilter("error", Image.DecompressionBombWarning)
                with Image.open(source, formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
                    tag = _orientation(opened)
                    turn = -1 if tag in SIDEWAYS else 1
                    width, height = self._size_in_bricks(file, *opened.size[::turn])[::turn]
                    # A JPEG can be decoded at a fraction of its size, which is far quicker.
                    opened.draft(None, (2 * width, 2 * height))
                    # Pixel art that is enlarged stays crisp.
                    ways = Image.Resampling
                    method = ways.NEAREST if width > opened.width else ways.BOX
                    small = _in_8_bits(opened).resize((width, height), method)
                    picture = _in_srgb(small, opened.info.get("icc_profile"))
        except (Image.DecompressionBombWarning, Image.DecompressionBombError):
            cause = f"the picture has over {Image.MAX_IMAGE_PIXELS:,} pixels, the limit; shrink it"
            raise UserError(printable(f"{file}: {cause}")) from None
        except UnidentifiedImageError:
            cause = "this is not a PNG, JPEG, WebP or GIF picture; save it again as one"
            raise UserError(printable(f"{file}: {cause}")) from None
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            cause = f"the picture is damaged ({error}); save it again"
            raise UserError(printable(f"{file}: {cause}")) from None
        return picture.transpose(Image.Transpose[TURNS[tag]]) if tag in TURNS else picture

    def _size_in_bricks(self, file: Path, width: int, height: int) -> tuple[int, int]:
        scale = (
            self.columns / width if self.columns else min(self.longest_side / max(width, height), 1)
        )
        columns, rows = max(round(width * scale), 1), max(round(height * scale), 1)
        if max(columns, rows) > MOST_CELLS:
            raise _too_many_bricks(file, f"{columns:,} by {rows:,} bricks")
        return columns, rows


def _too_many_bricks(file: Path, size: str) -> UserError:
    cause = f"{size} is over the limit of {MOST_CELLS:,} bricks a side"
    return UserError(printable(f"{file}: {cause}; give fewer --columns"))


def _orientation(picture: "Image") -> int:
    from PIL import ExifTags

    if picture.format == "PNG":
        picture.load()  # its tag may follow its pixels, whose damage must not pass for the tag's
    try:
        return picture.getexif().get(ExifTags.Base.Orientation, 1)
    except (SyntaxError, ValueError, struct.error):  # the pixels may be good all the same
        return 1


def _in_8_bits(picture: "Image") -> "Image":
    """In a mode that can be averaged: CMYK, or grey or RGB with alpha if it has transparency."""
    from PIL import Image

    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        grey = np.asarray(picture)
        alpha = (grey != picture.info.get("transparency", -1)) * np.uint8(255)
        return Image.fromarray(np.dstack([(grey >> 8).astype(np.uint8), alpha]))
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    mode += "A" * picture.has_transparency_data
    return picture if picture.mode == mode else picture.convert(mode)


def _in_srgb(picture: "Image", profile: bytes | None) -> "Image":
    """RGBA."""
    from PIL import ImageCms

    plain = picture.convert("RGBA")
    if profile:
        colors, srgb = picture.convert(picture.mode.rstrip("A")), ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):  # as in a browser, one that does not fit is ignored
            shown = ImageCms.profileToProfile(colors, io.BytesIO(profile), srgb, outputMode="RGB")
            if shown:
                shown.putalpha(plain.getchannel("A"))
                return shown
    return plain
