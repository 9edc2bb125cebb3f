"""A PNG, JPEG, WebP or GIF as a level: a square brick for each pixel that is not transparent."""

import io
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from glbreakout.core.errors import UserError, printable
from glbreakout.level.grid import MOST_CELLS
from glbreakout.level.model import Level
from glbreakout.level.themes import Theme
from glbreakout.sim.bricks import BRICK, Kind

if TYPE_CHECKING:  # Pillow is imported late, so that text levels need not wait for it
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif")
SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
USUAL_SIDE = 160  # bricks along the longer side, unless the picture is smaller
OPAQUE_ENOUGH = 128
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
        pixels = np.asarray(self._scaled(file))
        cells = np.zeros(pixels.shape[:2], BRICK)
        solid = pixels[..., 3] >= OPAQUE_ENOUGH
        cells["kind"] = solid * np.uint8(Kind.PLAIN)
        cells["strength"] = cells["toughness"] = solid
        cells["color"] = pixels[..., :3] * solid[..., None]
        return [Level(file.stem, cells, theme=Theme.CROWN, square=True)]

    def _scaled(self, file: Path) -> "Image":
        """Upright, sRGB with alpha, and one pixel to a brick."""
        from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # of odd metadata, which does no harm here
                warnings.simplefilter("error", Image.DecompressionBombWarning)
                with Image.open(file, formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
                    turn = -1 if opened.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS else 1
                    size = self._size_in_bricks(file, *opened.size[::turn])
                    # A JPEG can be decoded at a fraction of its size, which is far quicker.
                    opened.draft(None, (2 * size[turn < 0], 2 * size[turn > 0]))
                    ImageOps.exif_transpose(opened, in_place=True)
                    picture = _in_srgb(opened)
        except (Image.DecompressionBombWarning, Image.DecompressionBombError):
            cause = f"the picture has over {Image.MAX_IMAGE_PIXELS:,} pixels, the limit; shrink it"
            raise UserError(printable(f"{file}: {cause}")) from None
        except UnidentifiedImageError:
            cause = "this is not a PNG, JPEG, WebP or GIF picture; save it again as one"
            raise UserError(printable(f"{file}: {cause}")) from None
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            cause = f"the picture is damaged ({error}); save it again"
            raise UserError(printable(f"{file}: {cause}")) from None
        # Pixel art that is enlarged stays crisp.
        method = Image.Resampling.NEAREST if size[0] > picture.width else Image.Resampling.BOX
        return picture.resize(size, method).convert("RGBA")

    def _size_in_bricks(self, file: Path, width: int, height: int) -> tuple[int, int]:
        scale = (
            self.columns / width if self.columns else min(self.longest_side / max(width, height), 1)
        )
        columns, rows = max(round(width * scale), 1), max(round(height * scale), 1)
        if max(columns, rows) > MOST_CELLS:
            cause = f"{columns:,} by {rows:,} bricks is over the limit of {MOST_CELLS:,} a side"
            raise UserError(printable(f"{file}: {cause}; give fewer --columns"))
        return columns, rows


def _in_srgb(picture: "Image") -> "Image":
    """RGB, or RGBA if it has any transparency."""
    from PIL import Image, ImageCms

    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        grey = np.asarray(picture)
        alpha = (grey != picture.info.get("transparency", -1)) * np.uint8(255)
        return Image.fromarray(np.dstack([(grey >> 8).astype(np.uint8), alpha])).convert("RGBA")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != "CMYK" or not profile:
        picture = picture.convert(mode)
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode)
                or picture
            )
        except ImageCms.PyCMSError:  # as in a browser, a profile that does not fit is ignored
            return picture.convert(mode)
    return picture
