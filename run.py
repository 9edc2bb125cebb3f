"""Runs the game, or any command, from this checkout, first installing what it needs.

    python3 run.py                      plays
    python3 run.py glbreakout --help    any other use of the game
    python3 run.py pytest               tests

It is `uv run`, for a machine that may not have uv. Nothing is installed outside this folder but
uv's cache.
"""

from __future__ import annotations  # so that it starts on the Python that macOS comes with

import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OWN_UV = ROOT / ".uv"
PROGRAMS = OWN_UV / ("Scripts" if sys.platform == "win32" else "bin")


def find_uv() -> str | None:
    return shutil.which("uv") or shutil.which("uv", path=PROGRAMS)


def main() -> int:
    if not find_uv():
        # Apple's Python cannot be copied, and Windows may refuse links.
        venv.create(OWN_UV, with_pip=True, symlinks=sys.platform != "win32")
        if subprocess.call([PROGRAMS / "python", "-m", "pip", "install", "--quiet", "uv"]):
            sys.exit("run.py: uv could not be installed; the first start needs the internet")
    command = sys.argv[1:] or ["glbreakout"]
    only_the_game = ["--no-dev"] * (command[0] == "glbreakout")
    try:
        return subprocess.call([str(find_uv()), "run", "--project", ROOT, *only_the_game, *command])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
