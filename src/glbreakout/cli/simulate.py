"""`glbreakout simulate`: the bot plays one level, match or game, with no GL."""

import json
from argparse import Namespace

from glbreakout.cli.bot_play import autoplay, open_headless
from glbreakout.cli.output import say

USUAL_SECONDS, HEIST_SECONDS = 600, 3600


def run(options: Namespace) -> int:
    game = open_headless(options, balls=options.balls, lives=options.lives, effects=False)
    usual = HEIST_SECONDS if "rooms" in game.report() else USUAL_SECONDS
    autoplay(game, usual if options.seconds is None else options.seconds)
    report = game.report()
    if game.outcome == "playing":
        report["outcome"] = "timeout"
    if options.json:
        say(json.dumps(report))
    else:
        for name, value in report.items():
            shown = ", ".join(map(str, value)) if name in ("perks", "fusions") else value
            say(f"{name.replace('_', ' '):14}{shown}")
    return 0
