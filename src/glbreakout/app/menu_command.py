"""`glbreakout`: opens the menu."""

from argparse import Namespace

from glbreakout.app.desktop import open_game


def run(options: Namespace) -> int:
    return open_game(options)
