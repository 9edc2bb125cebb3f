"""How long each render pass takes, with the renderer's name.

python -m benchmarks.passes [--quality low] [--size 1280x720] [--levels 1 15 40]
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from unittest.mock import patch

from glbreakout.level.sources import pick, read_levels
from glbreakout.modes.campaign import Campaign
from glbreakout.render.art import Art
from glbreakout.render.offscreen import OffscreenContext
from glbreakout.render.programs import Program
from glbreakout.render.renderer import Quality, Renderer, best_quality
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Viewport
from glbreakout.screens.play.hud import draw_play
from glbreakout.screens.runner import CampaignRunner

FRAMES = 90
SECONDS_BEFORE = 4


def frames(art, viewport, level):
    """Scenes of the bot's play at 60 a second, from a few seconds in."""
    runner = CampaignRunner(Campaign.begin(level))
    bot = runner.run.bot()
    for frame in range(60 * SECONDS_BEFORE + FRAMES):
        runner.advance(1 / 60, lambda: [bot.command(runner.run.world)])
        if frame >= 60 * SECONDS_BEFORE:
            scene = Scene(art, viewport)
            draw_play(scene, runner)
            yield scene


def time_frames(headless, renderer, scenes):
    """Each whole frame's seconds, and each pass's when it is made to finish alone."""
    context, draw = headless.context, Program.draw
    whole, by_pass, spent = [], defaultdict(list), Counter()

    def timed(program, *arguments, **named):
        context.finish()
        start = time.perf_counter()
        draw(program, *arguments, **named)
        context.finish()
        spent[program.name] += time.perf_counter() - start

    for scene in scenes:
        spent.clear()
        with patch.object(Program, "draw", timed):
            headless.draw(renderer, scene)
        for name, seconds in spent.items():
            by_pass[name].append(seconds)
        start = time.perf_counter()
        headless.draw(renderer, scene)
        context.finish()
        whole.append(time.perf_counter() - start)
    return whole, by_pass


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quality", type=Quality)
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 15, 27, 40, 55])
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    art, entries = Art(), read_levels(None)
    with OffscreenContext() as headless:
        quality = options.quality or best_quality(headless.context)
        print(f"{quality} at {options.size} on {headless.context.info['GL_RENDERER']}; median ms")
        renderer = Renderer(headless.context, art, quality)
        for number in options.levels:
            level = pick(entries, number)
            scenes = frames(art, Viewport((width, height)), level)
            whole, by_pass = time_frames(headless, renderer, scenes)
            passes = ", ".join(
                f"{name} {statistics.median(seconds) * 1000:.2f}"
                for name, seconds in by_pass.items()
                if len(seconds) > 1  # the backdrop is drawn once
            )
            frame = statistics.median(whole) * 1000
            print(f"level {number} ({level.bricks} bricks): frame {frame:.1f}; {passes}")


if __name__ == "__main__":
    main()
