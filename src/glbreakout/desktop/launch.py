"""Puts the game together: the window, the shell and its main menu."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from glbreakout.audio.player import Audio
from glbreakout.core.errors import UserError
from glbreakout.desktop.startup import new_shell
from glbreakout.desktop.window import GameWindow
from glbreakout.render.art import Art
from glbreakout.storage.home import data_folder
from glbreakout.ui.shell import Shell


def open_game(options: Namespace, first: Callable[[Shell], object] | None = None) -> int:
    """`first` opens a screen over the main menu."""
    window = GameWindow(options.size, options.fullscreen, options.quality, options.shaders)
    with closing(window), closing(new_shell(data_folder(), Art(), Audio())) as shell:
        if first:
            first(shell)
        window.run(shell)
    if shell.store.trouble:
        raise UserError(shell.store.trouble)
    return 0
