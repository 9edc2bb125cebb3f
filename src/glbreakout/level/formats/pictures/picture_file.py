"""Recognises and decodes picture files, within the limits on their size."""

import io
import re
import struct
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

from glbreakout.core.errors import UserError
from glbreakout.level.formats.text import MOST_BYTES, MOST_MEGABYTES, file_error

if TYPE_CHECKING:  # Pillow is imported late, so that text levels need not wait for it
    from PIL.Image import Image

SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif"),
    *(".heic", ".heif", ".hif", ".avif", ".tif", ".tiff", ".bmp"),
)
# How each format begins, under Pillow's name for it.
SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"\0...ftyp(avi[fs]|m[is]f1....(....){0,4}avi[fs])",
    "HEIF": rb"\0...ftyp(he[iv][cxms]|m[is]f1)",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",  # "BM" alone is a blue brick and a metal one
}
FORMAT_NAMES = "PNG, JPEG, HEIC, AVIF, WebP, GIF, TIFF or BMP"
MOST_JPEG_PIXELS = 250_000_000  # a JPEG is decoded at down to an eighth of its width
MOST_PIXELS = 89_478_485  # any other picture is decoded whole; this is Pillow's default limit
MOST_PNG_TEXT_MEGABYTES = 128  # Photoshop's editing history can run to tens
JPEG_END = b"\xff\xd9"
# What Pillow's decoders raise between them.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, OverflowError)

Size = tuple[int, int]


def format_of(data: bytes) -> str | None:
    return next((name for name, start in SIGNATURES.items() if re.match(start, data, re.S)), None)


def decoded(
    file: Path, data: bytes, size_wanted: Callable[[int, int], Size]
) -> tuple["Image", Size, int]:
    """The pixels as they are stored, the size to scale them to, and the orientation tag.

    `data` is the start of the file, if any has been read. `size_wanted` is given the upright size
    before anything is decoded, so that it can refuse it quickly.
    """
    from PIL import Image, UnidentifiedImageError

    if len(data) > MOST_BYTES and not file.is_file():  # a pipe can't be read a second time
        raise file_error(
            file, f"a piped picture is limited to {MOST_MEGABYTES} MB; save it as a file"
        )
    try:
        with (
            io.BytesIO(data) if 0 < len(data) <= MOST_BYTES else file.open("rb") as stream,
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore")  # of odd metadata, which does no harm here
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            picture = _opened(file, stream)
            tag = _orientation(picture)
            turn = -1 if tag in (5, 6, 7, 8) else 1  # these swap width and height
            width, height = size_wanted(*picture.size[::turn])[::turn]
            if picture.format in ("JPEG", "MPO"):
                picture = _jpeg_pixels(file, picture, stream, (2 * width, 2 * height))
            picture.load()
            return picture, (width, height), tag
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        raise _too_many_pixels(file) from None
    except MemoryError:
        raise file_error(file, "there is not enough memory for the picture; shrink it") from None
    except DAMAGE as error:
        if "MAX_TEXT" in str(error):
            cause = f"its metadata is over the limit of {MOST_PNG_TEXT_MEGABYTES} MB"
            raise file_error(file, f"{cause}; export it without") from None
        detail = "" if isinstance(error, UnidentifiedImageError) else f" ({error})"
        raise file_error(file, f"the picture is damaged{detail}; save it again") from None


def _opened(file: Path, stream: IO[bytes]) -> "Image":
    """With only its header read."""
    from PIL import Image, PngImagePlugin

    name = format_of(stream.read(64))
    stream.seek(0)
    if name is None:
        raise file_error(file, f"this is not a {FORMAT_NAMES} picture; save it again as one")
    if name == "HEIF":
        try:
            from pi_heif import register_heif_opener
        except ImportError:
            cause = "HEIC needs the package pi-heif, which is not installed"
            raise file_error(
                file, f"{cause}; install it, or export the picture as a JPEG"
            ) from None
        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MOST_PNG_TEXT_MEGABYTES << 20
    Image.MAX_IMAGE_PIXELS = MOST_JPEG_PIXELS
    picture = Image.open(stream, formats=[name])
    if name != "JPEG":
        _check_decoded_size(file, picture)
    return picture


def _jpeg_pixels(file: Path, jpeg: "Image", stream: IO[bytes], least: Size) -> "Image":
    """Decoded at the smallest fraction of its size that is no less than `least`."""

    def reduced(picture: "Image") -> "Image":
        picture.draft(None, least)
        _check_decoded_size(file, picture)  # a lossless JPEG cannot be reduced
        picture.load()
        return picture

    try:
        return reduced(jpeg)
    except OSError:
        # Some cameras leave out the end marker. If nothing else is missing, bytes put in before
        # the marker are never decoded, and change no pixel.
        stream.seek(0)
        data = stream.read().removesuffix(b"\xff")
        ended, padded = (
            reduced(_opened(file, io.BytesIO(data + filler + JPEG_END)))
            for filler in (b"", bytes(range(254, 0, -1)) * 4)
        )
        if ended.tobytes() != padded.tobytes():
            raise
        return ended


def _orientation(picture: "Image") -> int:
    from PIL import ExifTags

    if picture.format == "TIFF":  # Pillow sets these upright itself
        return 1
    if picture.format == "PNG":
        picture.load()  # its tag may follow its pixels, whose damage must not pass for the tag's
    # The pixels may be good even if the Exif block is damaged.
    with suppress(SyntaxError, ValueError, LookupError, struct.error):
        return picture.getexif().get(ExifTags.Base.Orientation, 1)
    return 1


def _check_decoded_size(file: Path, picture: "Image") -> None:
    if picture.width * picture.height > MOST_PIXELS:
        raise _too_many_pixels(file)


def _too_many_pixels(file: Path) -> UserError:
    limits = f"{MOST_JPEG_PIXELS:,} pixels for a JPEG and {MOST_PIXELS:,} pixels for any other"
    return file_error(file, f"the picture is over the limit, {limits}; shrink it")
