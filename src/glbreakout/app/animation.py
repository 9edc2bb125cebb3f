"""Writes frames as a GIF or a WebP one at a time, so that a long film needs little memory."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

FRAMES_A_SECOND = 30
UNCHANGED = 255  # a GIF's transparent index, through which the last frame shows
PALETTE_FRAMES = 15  # between fresh palettes


def _milliseconds(frame: int, step: int) -> int:
    """Formats count time in whole steps, so frames differ a little to keep the total true."""
    start, end = (round(1000 * at / FRAMES_A_SECOND / step) for at in (frame, frame + 1))
    return (end - start) * step


def _write_gif(stream: BinaryIO, frames: Iterator[Image.Image], count: int) -> None:
    shown = None  # the true colour of each pixel when it was last written
    for number, frame in enumerate(frames):
        if number % PALETTE_FRAMES == 0:
            palette = frame.reduce(2).quantize(UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=2)
        indexed = frame.quantize(palette=palette, dither=Image.Dither.NONE)
        pixels = np.asarray(frame).astype(np.int16)
        if shown is None:
            stream.writelines(GifImagePlugin.getheader(indexed.copy(), info={"loop": 0})[0])
            shown = pixels
        else:
            change = np.abs(pixels - shown)
            same = change[..., 0] + change[..., 1] + change[..., 2] < 12  # too little to see
            np.copyto(shown, pixels, where=~same[..., None])
            indexed.paste(UNCHANGED, mask=Image.fromarray(same))
        indexed.putpalette(bytes(indexed.getpalette() or []).ljust(768, b"\0"))
        stream.writelines(
            GifImagePlugin.getdata(
                indexed,
                duration=_milliseconds(number, 10),
                transparency=UNCHANGED,
                include_color_table=True,
                disposal=1,
            )
        )
    stream.write(b";")


class _Reel(Image.Image):
    """To Pillow, a picture of many frames. Each is drawn only when Pillow seeks it."""

    def __init__(self, frames: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        self._frames, self.n_frames, self._at = frames, count, -1
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame > self._at:
            drawn, self._at = next(self._frames), frame
            self.im, self._mode, self._size = drawn.im, drawn.mode, drawn.size


def _write_webp(stream: BinaryIO, frames: Iterator[Image.Image], count: int) -> None:
    durations = [_milliseconds(frame, 1) for frame in range(count)]
    _Reel(frames, count).save(stream, "WEBP", save_all=True, duration=durations, quality=82)


WRITERS: dict[str, Callable[[BinaryIO, Iterator[Image.Image], int], None]] = {
    ".gif": _write_gif,
    ".webp": _write_webp,
}
