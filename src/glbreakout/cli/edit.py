"""`glbreakout edit`: opens the level editor."""

from argparse import Namespace

from glbreakout.desktop.launch import open_game
from glbreakout.editor.files.level_file import open_level
from glbreakout.editor.screen import edit


def run(options: Namespace) -> int:
    # Read first, so that no window opens for nothing.
    opened = open_level(options.path, options.level, options.columns)
    return open_game(options, lambda services: edit(services, opened))
