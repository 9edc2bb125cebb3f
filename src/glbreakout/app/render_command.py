"""`glbreakout render`: the bot's play as a picture or an animation, with no display."""

import io
from argparse import Namespace
from collections.abc import Iterator

from PIL import Image

from glbreakout.app import animation
from glbreakout.app.chosen_run import chosen_run
from glbreakout.app.headless import Headless
from glbreakout.app.progress import with_progress
from glbreakout.core.errors import UserError
from glbreakout.render.art import Art
from glbreakout.render.renderer import Quality, Renderer, View, best_quality
from glbreakout.render.scene import Scene
from glbreakout.render.stage import Stage
from glbreakout.screens.game_table import GAMES
from glbreakout.sim.rules import TICKS_PER_SECOND, ticks
from glbreakout.sim.world import Outcome
from glbreakout.storage.files import write_atomically

TICKS_A_FRAME = TICKS_PER_SECOND // animation.FRAMES_A_SECOND


def run(options: Namespace) -> int:
    output, kind = options.output, options.output.suffix.lower()
    if kind != ".png" and kind not in animation.WRITERS:
        raise UserError(f"{output}: the output must end in .png, .gif or .webp")
    if not output.parent.is_dir():
        raise UserError(f"{output}: there is no folder {output.parent}")
    order = chosen_run(options)
    game = GAMES[order.levels.mode]
    live, art, stream = game.live(order.begin()), Art(), io.BytesIO()
    bot, total = live.run.bot(), ticks(options.seconds)

    with Headless() as headless:
        quality = Quality(options.quality or best_quality(headless.context))
        renderer = Renderer(headless.context, art, quality, View(options.view), options.shaders)

        def picture() -> Image.Image:
            scene = Scene(art, Stage(options.size))
            game.draw(scene, live)
            return headless.picture(renderer, scene)

        def frames(count: int) -> Iterator[Image.Image]:
            for _ in with_progress(range(count), count, "frames"):
                yield picture()
                for _ in range(TICKS_A_FRAME):
                    live.tick([bot.command(live.run.world)])

        if kind == ".png":
            for _ in with_progress(range(total), total, "ticks"):
                if live.run.outcome != Outcome.PLAYING:
                    break
                live.tick([bot.command(live.run.world)])
            picture().save(stream, "PNG", compress_level=3)
        else:
            count = max(total // TICKS_A_FRAME, 1)
            animation.WRITERS[kind](stream, frames(count), count)
    try:
        write_atomically(output, stream.getvalue())
    except OSError as error:
        raise UserError(f"{output}: can't be written ({error.strerror})") from None
    return 0
