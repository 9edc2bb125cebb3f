"""`glbreakout simulate`: the bot plays one level, match or game, with no GL."""

import json
from argparse import Namespace

from glbreakout.cli.main import say
from glbreakout.cli.progress import with_progress
from glbreakout.cli.run_options import chosen_run
from glbreakout.modes.autoplay import autoplay
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.serialize import state_hash
from glbreakout.sim.world import Outcome


def run(options: Namespace) -> int:
    played = chosen_run(options, options.balls, options.lives).begin()
    for _ in with_progress(autoplay(played, options.seconds), ticks(options.seconds), "ticks"):
        pass
    world = played.world
    report = {
        "outcome": "timeout" if world.outcome == Outcome.PLAYING else world.outcome.value,
        "game_seconds": round(world.tick * TICK, 4),
        "ticks": world.tick,
        **played.figures(),
        "state_hash": state_hash(world),
    }
    if options.json:
        say(json.dumps(report))
    else:
        for name, value in report.items():
            say(f"{name.replace('_', ' '):14}{value}")
    return 0
