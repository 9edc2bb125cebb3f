"""Opens the window and the services, and runs the game until it is closed."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from glbreakout.audio.player import Audio
from glbreakout.core.errors import UserError
from glbreakout.desktop.startup import create_services
from glbreakout.desktop.window import GameWindow
from glbreakout.render.art import Art
from glbreakout.storage.home import data_folder
from glbreakout.ui.services import Services


def open_game(options: Namespace, first: Callable[[Services], object] | None = None) -> int:
    """`first` opens a screen over the main menu."""
    window = GameWindow(options.size, options.fullscreen, options.quality, options.shaders)
    with closing(window), closing(create_services(data_folder(), Art(), Audio())) as services:
        if first:
            first(services)
        window.run(services)
    if services.store.save_error:
        raise UserError(services.store.save_error)
    return 0
