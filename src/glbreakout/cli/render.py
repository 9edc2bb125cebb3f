"""`glbreakout render`: the bot's play as a picture or an animation, with no display."""

import io
import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

import moderngl
from PIL import Image

from glbreakout.cli import animation
from glbreakout.cli.progress import with_progress
from glbreakout.cli.run_options import chosen_run
from glbreakout.core.errors import UserError
from glbreakout.modes.registry import JEWEL_JAM, RunConfig
from glbreakout.render.art import Art
from glbreakout.render.offscreen import OffscreenContext
from glbreakout.render.renderer import Quality, Renderer, View, best_quality
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Viewport
from glbreakout.screens.game_table import GAMES
from glbreakout.sim.rules import TICKS_PER_SECOND, ticks
from glbreakout.sim.world import Outcome
from glbreakout.storage.files import write_atomically

TICKS_A_FRAME = TICKS_PER_SECOND // animation.FRAMES_A_SECOND


def run(options: Namespace) -> int:
    output, kind = options.output, options.output.suffix.lower()
    if kind != ".png" and kind not in animation.WRITERS:
        raise UserError(f"{output}: the output must end in .png, .gif or .webp")
    if kind != ".png" and options.seconds > animation.MOST_SECONDS:
        raise UserError(f"an animation is limited to {animation.MOST_SECONDS:,} seconds")
    order = chosen_run(options)
    if order.levels.mode == JEWEL_JAM and options.view != View.FINAL:
        raise UserError("Jewel Jam has no layers to show alone; leave out --view")
    with _writing(output):
        _check_output(output, order)
    try:
        content = _drawn(order, kind, options)
    except moderngl.Error as error:
        cause = f"the driver can't draw {options.size[0]}x{options.size[1]} ({error})"
        raise UserError(f"{cause}; give a smaller --size") from None
    with _writing(output):
        if output.exists() and not output.is_file():  # a pipe or a device must not be replaced
            output.write_bytes(content)
        else:
            write_atomically(output, content)
    return 0


@contextmanager
def _writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{output}: can't be written ({error.strerror})") from None


def _check_output(output: Path, order: RunConfig) -> None:
    """Before the drawing, which may take minutes."""
    with suppress(FileNotFoundError, NotADirectoryError):
        output.lstat()  # from Python 3.14, exists() hides a name that is too long
    if not output.parent.is_dir():
        raise UserError(f"{output}: there is no folder {output.parent}")
    if output.is_dir():
        raise UserError(f"{output}: this is a folder; name a file")
    if output.exists():
        played = order.levels.entries[order.number - 1 : order.number]
        if any(entry.file.exists() and output.samefile(entry.file) for entry in played):
            raise UserError(f"{output}: this is the level itself; name another file")
        if not os.access(output, os.W_OK):
            raise UserError(f"{output}: the file is read-only; name another")
    if output.is_file() or not output.exists():
        TemporaryFile(dir=Path(os.path.realpath(output)).parent).close()


def _drawn(order: RunConfig, kind: str, options: Namespace) -> bytes:
    game = GAMES[order.levels.mode]
    runner, art, stream = game.runner(order.begin()), Art(), io.BytesIO()
    bot, total = runner.run.bot(), ticks(options.seconds)

    with OffscreenContext() as headless:
        quality = Quality(options.quality or best_quality(headless.context))
        renderer = Renderer(headless.context, art, quality, View(options.view), options.shaders)

        def picture() -> Image.Image:
            scene = Scene(art, Viewport(options.size))
            game.draw(scene, runner)
            return headless.picture(renderer, scene)

        def frames(count: int) -> Iterator[Image.Image]:
            over = False  # once it is, nothing moves, and the last frame is held
            for _ in with_progress(range(count), count, "frames"):
                if not over:
                    frame, over = picture(), runner.run.outcome != Outcome.PLAYING
                yield frame
                for _ in range(TICKS_A_FRAME):
                    runner.tick([bot.command(runner.run.world)])

        if kind == ".png":
            for _ in with_progress(range(total), total, "ticks"):
                if runner.run.outcome != Outcome.PLAYING:
                    break
                runner.tick([bot.command(runner.run.world)])
            picture().save(stream, "PNG", compress_level=3)
        else:
            count = max(total // TICKS_A_FRAME, 1)
            animation.WRITERS[kind](stream, frames(count), count)
    return stream.getvalue()
