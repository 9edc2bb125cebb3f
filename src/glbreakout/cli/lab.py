"""`glbreakout lab`: opens the shader lab."""

from argparse import Namespace

from glbreakout.desktop.launch import open_game
from glbreakout.lab.screen import open_lab


def run(options: Namespace) -> int:
    return open_game(options, open_lab)
