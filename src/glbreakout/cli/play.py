"""`glbreakout play`: goes straight into play."""

from argparse import Namespace

from glbreakout.desktop.launch import open_game
from glbreakout.modes.heist.options import typed_options
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import MODES, RunConfig, mode_for
from glbreakout.screens.game_table import GAMES
from glbreakout.screens.session import fresh_seed
from glbreakout.ui.services import Services


def run(options: Namespace) -> int:
    heist = typed_options(options.rank, options.paddle, options.perks, options.daily)
    levels = LevelSet.open(options.path, mode_for(options.mode, heist), options.columns)
    number, session = MODES[levels.mode].first(levels, options.level), GAMES[levels.mode].session

    def play(services: Services) -> None:
        difficulty = options.difficulty or services.settings.difficulty
        seed = fresh_seed() if options.seed is None else options.seed
        begun = RunConfig(levels, number, difficulty, seed, heist=heist).begin()
        if options.autoplay:
            services.bot_skill = options.skill
            session(services, levels, begun, by_bot=True)
        else:
            session.start(services, levels, begun)

    return open_game(options, play)
