"""Writes frames as a GIF or a WebP one at a time, so that a long film needs little memory."""

from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageChops

from glbreakout.sim.arrays import Bools

FRAMES_A_SECOND = 30
MOST_SECONDS = 3600
UNCHANGED = 255  # a GIF's transparent index, through which the last frame shows
DARK = 64  # a colour is, if every channel is below this
DARK_COLORS = 64  # of a palette
BRIGHT_COLORS = UNCHANGED - DARK_COLORS
LEAST_CHANGE = 9  # summed over a pixel's channels; less is too little to see


def _milliseconds(frame: int, step: int) -> int:
    """Formats count time in whole steps, so frames differ a little to keep the total true."""
    start, end = (round(1000 * at / FRAMES_A_SECOND / step) for at in (frame, frame + 1))
    return (end - start) * step


def _write_gif(stream: BinaryIO, frames: Iterator[Image.Image], count: int) -> None:
    """Each frame holds the pixels that have changed, in a palette made for them alone."""
    shown = None  # the true colour of each pixel when it was last written
    for number, frame in enumerate(frames):
        if shown is None:
            shown, changed = frame.copy(), Image.new("1", frame.size, 1)
        else:
            changed = _changed(shown, frame)
            shown.paste(frame, mask=changed)
        box = changed.getbbox() or (0, 0, 1, 1)
        indexed = _indexed(frame.crop(box), np.asarray(changed.crop(box)))
        if number == 0:
            stream.writelines(GifImagePlugin.getheader(indexed.copy(), info={"loop": 0})[0])
        stream.writelines(
            GifImagePlugin.getdata(
                indexed,
                offset=box[:2],
                duration=_milliseconds(number, 10),
                transparency=UNCHANGED,
                include_color_table=True,
                disposal=1,
            )
        )
    stream.write(b";")


def _changed(before: Image.Image, after: Image.Image) -> Image.Image:
    summed = ImageChops.difference(before, after).convert("L", (1, 1, 1, 0))
    return summed.point(lambda change: change >= LEAST_CHANGE, "1")


def _indexed(picture: Image.Image, wanted: Bools) -> Image.Image:
    """With a palette that suits the wanted pixels. The others are transparent."""
    places = np.flatnonzero(wanted)
    colors = np.asarray(picture).reshape(-1, 3).take(places, axis=0)  # (n, 3)
    dark = np.maximum(np.maximum(colors[:, 0], colors[:, 1]), colors[:, 2]) < DARK
    groups = np.empty(len(places), np.uint8)
    # The backdrop is wide and its shades are close, so the commonest dark colours get places.
    groups[dark] = _grouped(colors[dark], DARK_COLORS, Image.Quantize.MEDIANCUT)
    # A bright one matters however rare it is. This method is slow with many, so they are coarsened.
    bright = colors[~dark] & 0b11111000
    groups[~dark] = DARK_COLORS + _grouped(bright, BRIGHT_COLORS, Image.Quantize.MAXCOVERAGE)

    indices = np.full(wanted.shape, UNCHANGED, np.uint8)
    indices.put(places, groups)
    sums = np.stack([np.bincount(groups, channel, 256) for channel in colors.T], axis=1)
    means = sums / np.bincount(groups, minlength=256).clip(min=1)[:, None]  # (256, 3)
    indexed = Image.fromarray(indices)
    indexed.putpalette(means.round().astype(np.uint8).tobytes())
    return indexed


def _grouped(colors: NDArray[np.uint8], most: int, method: Image.Quantize) -> NDArray[np.uint8]:
    """(n,): for each of the (n, 3) colours, a number that it shares with those like it."""
    if not len(colors):
        return np.empty(0, np.uint8)
    return np.asarray(Image.fromarray(colors[None]).quantize(most, method)).ravel()


def _write_webp(stream: BinaryIO, frames: Iterator[Image.Image], count: int) -> None:
    """Pillow keeps all `append_images` in memory, but reads a multi-frame image a frame at a time.

    So it gets one image, onto which each frame is pasted when it seeks that frame.
    """
    image: Any = next(frames).copy()
    image.n_frames = count
    image.seek = lambda number: image.paste(next(frames)) if number else None
    durations = [_milliseconds(frame, 1) for frame in range(count)]
    image.save(stream, "WEBP", save_all=True, duration=durations, quality=82)


WRITERS: dict[str, Callable[[BinaryIO, Iterator[Image.Image], int], None]] = {
    ".gif": _write_gif,
    ".webp": _write_webp,
}
