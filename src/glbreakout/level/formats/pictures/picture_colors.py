"""Converts a decoded picture of any mode and colour space to 8-bit sRGB."""

import io
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
from PIL import Image, ImageCms

DISPLAY_GAMMA = 2.2


def in_8_bits(picture: Image.Image) -> Image.Image:
    """In a mode that can be averaged: CMYK, or grey or RGB with alpha if it has transparency."""
    # Pillow would clip deeper greys rather than scale them.
    if picture.mode == "F":
        return picture.point(lambda grey: grey * 255).convert("L")
    if picture.mode.startswith("I"):
        grey = np.asarray(picture)
        shades = Image.fromarray((grey >> 8).clip(0, 255).astype(np.uint8))
        if "transparency" in picture.info:
            shades.putalpha(Image.fromarray(grey != picture.info["transparency"]))
        return shades
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    mode += "A" * picture.has_transparency_data
    return picture if picture.mode == mode else picture.convert(mode)


def in_srgb(picture: Image.Image, info: Mapping[Any, Any]) -> Image.Image:
    """RGBA. `info` is the file's metadata, where a profile outranks a PNG's gAMA chunk."""
    plain = picture.convert("RGBA")
    if isinstance(profile := info.get("icc_profile"), bytes):
        colors, srgb = picture.convert(picture.mode.rstrip("A")), ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):  # as in a browser, one that does not fit is ignored
            shown = ImageCms.profileToProfile(colors, io.BytesIO(profile), srgb, outputMode="RGB")
            if shown:
                shown.putalpha(plain.getchannel("A"))
                return shown
    if info.get("gamma") and "srgb" not in info:
        exponent = 1 / (info["gamma"] * DISPLAY_GAMMA)
        curve = [round(255 * (value / 255) ** exponent) for value in range(256)]
        return plain.point(3 * curve + list(range(256)))
    return plain
