"""`glbreakout simulate`: the bot plays one level, match or game, with no GL."""

import json
from argparse import Namespace

from glbreakout.cli.bot_play import autoplay, open_headless
from glbreakout.cli.output import say


def run(options: Namespace) -> int:
    game = open_headless(options, balls=options.balls, lives=options.lives, effects=False)
    autoplay(game, options.seconds)
    report = game.report()
    if game.outcome == "playing":
        report["outcome"] = "timeout"
    if options.json:
        say(json.dumps(report))
    else:
        for name, value in report.items():
            say(f"{name.replace('_', ' '):14}{value}")
    return 0
