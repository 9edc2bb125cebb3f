"""Checks that an installed copy renders and plays: `python -m tests.cli.installed PROGRAM`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.desktop.desktop import Desktop
from tests.desktop.pixels import brick_share


def renders_and_plays(program, folder):
    no_display = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [program, "render", "-o", "frame.png", "--seconds", "1", "--size", "640x360"]
    subprocess.run(command, cwd=folder, env=no_display, check=True)
    with Image.open(folder / "frame.png") as picture:
        assert brick_share(picture) > 0.02, "the picture has no bricks"

    with Desktop(folder, folder / "home") as desktop:
        window = desktop.start("play", "--autoplay", "--size", "640x360", program=[program])
        bricks = window.until_picture(lambda seen: brick_share(seen) > 0.02, "bricks")
        window.until_unlike(bricks)
        window.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        renders_and_plays(Path(sys.argv[1]).absolute(), Path(scratch))
    print("It renders and plays.")
