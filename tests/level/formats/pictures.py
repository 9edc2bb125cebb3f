"""Picture files made for the tests, and what the reader makes of them."""

import io
import struct
import zlib
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from glbreakout.level.formats.pictures.picture import Pictures
from glbreakout.level.sources import pick, read_levels

RED, GREEN, BLUE, WHITE = (220, 30, 40), (30, 200, 60), (20, 50, 230), (255, 255, 255)
CORNERS = np.array([[RED, GREEN], [BLUE, WHITE]], np.uint8)
HEIC = Path(__file__).with_name("photo.heic").read_bytes()  # 640 by 480; Pillow writes none
D50 = (0.9642, 1.0, 0.8249)


def quartered(width=48, height=32):
    """Red and green over blue and white: no turn or flip leaves it the same."""
    return Image.fromarray(CORNERS).resize((width, height), Image.Resampling.NEAREST)


def corners_of(level):
    return level.cells["color"][np.ix_([0, -1], [0, -1])].astype(int)


def encoded(picture, kind="PNG", **options):
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


def read(folder, data, name="picture.png", columns=None):
    (folder / name).write_bytes(data)
    return pick(read_levels(folder / name, Pictures(columns)), 1)


def png(width, height, depth, color_type, rows=b"", **chunks):
    """Written out here, for the kinds that Pillow reads but does not write."""
    header = struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, 0)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}
    tagged = [name.encode() + body for name, body in parts.items()]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part))
        for part in tagged
    )


def grey_jpeg(width, height):
    """Of any size, with no pixels held: every block is coded as "no change", in two zero bits."""

    def segment(marker, body):
        return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body

    one_code = b"\1" + bytes(16)
    return b"".join(
        [
            b"\xff\xd8",
            segment(0xDB, b"\0" + b"\1" * 64),
            segment(0xC0, struct.pack(">BHH", 8, height, width) + b"\1\1\x11\0"),
            segment(0xC4, b"\0" + one_code + b"\x10" + one_code),
            segment(0xDA, b"\1\1\0\0\x3f\0"),
            bytes(width * height // 64 // 4),
            b"\xff\xd9",
        ]
    )


def row_of_16_bits(*samples):
    return b"\0" + struct.pack(f">{len(samples)}H", *samples)


def _fixed(*numbers):
    return struct.pack(f">{len(numbers)}i", *(round(number * 65536) for number in numbers))


def _xyz(*numbers):
    return b"XYZ \0\0\0\0" + _fixed(*numbers)


def _profile(role, space, connection, **tags):
    """The least that is an ICC profile, of version 2."""
    tags["wtpt"] = _xyz(*D50)
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name.encode() + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(">I4xI", start + len(body), 0x02100000) + role + space + connection
    header = (header.ljust(36, b"\0") + b"acsp").ljust(68, b"\0") + _fixed(*D50)
    return header.ljust(128, b"\0") + table + body


_STRAIGHT = b"curv" + bytes(8)  # values in proportion to light, so 128 is sRGB's 188
LINEAR_GREY = _profile(b"mntr", b"GRAY", b"XYZ ", kTRC=_STRAIGHT)
LINEAR_WITH_RED_AND_BLUE_SWAPPED = _profile(
    b"mntr",
    b"RGB ",
    b"XYZ ",
    bXYZ=_xyz(0.4361, 0.2225, 0.0139),
    gXYZ=_xyz(0.3851, 0.7169, 0.0971),
    rXYZ=_xyz(0.1431, 0.0606, 0.7141),
    **dict.fromkeys(["rTRC", "gTRC", "bTRC"], _STRAIGHT),
)
_INKS = list(product((0, 1), repeat=4))
# Any coloured ink prints the grey of L* = 50, which is sRGB's 119.
GREY_INKS = _profile(
    b"prtr",
    b"CMYK",
    b"Lab ",
    A2B0=b"mft1\0\0\0\0\4\3\2\0"
    + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    + bytes(range(256)) * 4
    + b"".join(bytes([0 if k else 128 if any(cmy) else 255, 128, 128]) for *cmy, k in _INKS)
    + bytes(range(256)) * 3,
)
