"""`glbreakout`: opens the menu."""

from argparse import Namespace

from glbreakout.desktop.launch import open_game


def run(options: Namespace) -> int:
    return open_game(options)
