"""From saving a shader to the frame that shows it, in the real window.

It needs a display: xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.reload [lab]
"""

import os
import random
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

from moderngl_window.context.glfw.window import Window

from glbreakout.cli.main import main as run_game
from glbreakout.core.assets import asset_folder
from glbreakout.render.renderer import Renderer

EDITS = [
    ("objects/ball.frag", "HALO"),
    ("effects/glitter.glsl", "RESTING_GLINT"),
    ("post/tonemap.glsl", "KNEE"),
] * 5
FRAMES_BETWEEN = 120


def nudge(file, constant):
    """To a value that the driver's cache has never seen."""
    value = f"{constant} = {random.uniform(0.3, 0.5):.6f};"
    file.write_text(re.sub(rf"{constant} = [\d.]+;", value, file.read_text()))


def script(folder, seen, times):
    """Resumed after each frame."""
    for name, constant in EDITS:
        yield from range(FRAMES_BETWEEN + random.randrange(7))
        before, saved = seen["generation"], time.perf_counter()
        nudge(folder / name, constant)
        while seen["generation"] == before:
            yield 0
        times[name].append(time.perf_counter() - saved)


def main():
    command = sys.argv[1:] or ["play", "--autoplay", "--level", "55", "--seed", "0"]
    seen, times, draw, swap = {}, defaultdict(list), Renderer.draw, Window.swap_buffers

    def watched_draw(renderer, *arguments):
        draw(renderer, *arguments)
        seen["generation"] = renderer.shaders.generation

    def watched_swap(window):
        swap(window)
        if next(steps, None) is None:
            window.close()

    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"GLBREAKOUT_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        folder = shutil.copytree(asset_folder("shaders"), Path(home) / "shaders")
        steps = script(folder, seen, times)
        with (
            patch.object(Renderer, "draw", watched_draw),
            patch.object(Window, "swap_buffers", watched_swap),
        ):
            run_game([*command, "--shaders", str(folder)])
    for name, seconds in times.items():
        print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
