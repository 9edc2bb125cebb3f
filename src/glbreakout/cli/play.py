"""`glbreakout play`: goes straight into play."""

from argparse import Namespace

from glbreakout.desktop.launch import open_game
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import MODES, RunConfig
from glbreakout.screens.game_table import GAMES
from glbreakout.screens.session import fresh_seed
from glbreakout.ui.services import Services


def run(options: Namespace) -> int:
    levels = LevelSet.open(options.path, options.mode, options.columns)
    number, session = MODES[levels.mode].first(levels, options.level), GAMES[levels.mode].session

    def play(services: Services) -> None:
        difficulty = options.difficulty or services.settings.difficulty
        seed = fresh_seed() if options.seed is None else options.seed
        begun = RunConfig(levels, number, difficulty, seed).begin()
        if options.autoplay:
            services.bot_skill = options.skill
            session(services, levels, begun, by_bot=True)
        else:
            session.start(services, levels, begun)

    return open_game(options, play)
