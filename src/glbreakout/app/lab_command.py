"""`glbreakout lab`: opens the shader lab."""

from argparse import Namespace

from glbreakout.app.desktop import open_game
from glbreakout.screens.lab.screen import open_lab


def run(options: Namespace) -> int:
    return open_game(options, open_lab)
