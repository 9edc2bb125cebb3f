"""`glbreakout play`: goes straight into play."""

from argparse import Namespace

from glbreakout.app.desktop import open_game
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.table import MODES, Order
from glbreakout.screens.game_table import GAMES
from glbreakout.screens.shell import Shell
from glbreakout.screens.sitting import fresh_seed


def run(options: Namespace) -> int:
    levels = LevelSet.open(options.path, options.mode, options.columns)
    number, sitting = MODES[levels.mode].first(levels, options.level), GAMES[levels.mode].sitting

    def play(shell: Shell) -> None:
        difficulty = options.difficulty or shell.settings.difficulty
        seed = fresh_seed() if options.seed is None else options.seed
        begun = Order(levels, number, difficulty, seed).begin()
        if options.autoplay:
            sitting(shell, levels, begun, by_bot=True)
        else:
            sitting.start(shell, levels, begun)

    return open_game(options, play)
