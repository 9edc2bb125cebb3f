"""`glbreakout play`: goes straight into play."""

from argparse import Namespace

from glbreakout.app.desktop import open_game
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet
from glbreakout.screens import journey
from glbreakout.screens.shell import Shell


def run(options: Namespace) -> int:
    levels = LevelSet.open(options.path, options.mode, options.columns)
    level, number = levels.starting_at(options.level)

    def play(shell: Shell) -> None:
        difficulty = options.difficulty or shell.settings.difficulty
        seed = journey.fresh_seed() if options.seed is None else options.seed
        begun = Campaign.begin(level, number, difficulty, seed)
        if options.autoplay:
            journey.Journey(shell, levels, begun, by_bot=True)
        else:
            journey.start(shell, levels, begun)

    return open_game(options, play)
