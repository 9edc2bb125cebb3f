"""Keeps art on a transparent background visible as bricks: its thin lines and its dark parts."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from glbreakout.sim.arrays import Bools, Ints

OPAQUE_ENOUGH = 128
FILLED = 240  # of 255: how much of a cell is covered when it is inside a shape
SHORTEST_LINE = 0.5  # in cell widths; fewer opaque pixels than that are a speck
DARK = 64  # a brick with no brighter channel is lost against the backdrop
LEAST_DARK_OUTLINE = 0.2  # the share of the outline that is dark, in art that needs lifting
LIFTED_BLACK = 150


def with_thin_lines(small: Image.Image, whole: Image.Image) -> Image.Image:
    """Makes opaque each pixel of the scaled picture that a line crosses but does not half cover.

    Those at the edge of a filled shape are left, or every shape would grow by a brick.
    """
    if not whole.mode.endswith("A") or max(small.size) >= max(whole.size):
        return small
    pixels = np.array(small)  # (rows, columns, channels), with alpha last
    clear = pixels[..., -1] < OPAQUE_ENOUGH
    if not clear.any():
        return small
    opaque = whole.getchannel("A").point(lambda alpha: 255 * (alpha >= OPAQUE_ENOUGH))
    covered = np.asarray(opaque.resize(small.size, Image.Resampling.BOX))
    cell_width = max(whole.size) / max(small.size)
    lines = clear & (covered >= 255 * SHORTEST_LINE / cell_width) & ~_dilated(covered >= FILLED)
    # Scaling in 8 bits keeps little of a faint pixel's colour, so it is averaged again.
    tops = np.linspace(0, whole.height, small.height + 1).round().astype(int).tolist()
    lefts = np.linspace(0, whole.width, small.width, endpoint=False).round().astype(int)
    for row in np.flatnonzero(lines.any(axis=1)):
        band = np.asarray(whole.crop((0, tops[row], whole.width, tops[row + 1])), np.float32)
        weights = band[..., -1:]
        sums = np.add.reduceat((band * weights).sum(axis=0), lefts)
        totals = np.add.reduceat(weights.sum(axis=0), lefts)
        crossed = lines[row] & (totals[:, 0] > 0)
        pixels[row, crossed] = (sums[crossed] / totals[crossed]).round()
        pixels[row, crossed, -1] = 255
    return Image.fromarray(pixels)


def lifted_if_dark(colors: Ints, solid: Bools) -> Ints:
    """Lightens the shadows of art that was drawn for a light page, keeping their order.

    `colors` is (rows, columns, 3) in sRGB. The outline decides, as it is what meets the backdrop.
    """
    outline = solid & _dilated(~solid)
    dark = colors[outline].max(axis=-1) < DARK
    if not dark.size or dark.mean() < LEAST_DARK_OUTLINE:
        return colors
    shadow = 1 - colors.max(axis=-1, keepdims=True) / 255
    return (colors + LIFTED_BLACK * shadow**1.5).round().astype(colors.dtype)


def _dilated(mask: Bools) -> Bools:
    """Dilation: the cells of the mask, and the eight round each."""
    windows = sliding_window_view(np.pad(mask, 1), mask.shape)
    return np.asarray(windows.any(axis=(0, 1)))
