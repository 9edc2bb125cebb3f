"""The bot plays a run as fast as the machine allows."""

from collections.abc import Iterator

from glbreakout.modes.run import Run
from glbreakout.sim.events import Event
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome


def autoplay(run: Run, seconds: float) -> Iterator[list[Event]]:
    """Each tick's events, until it has an outcome or `seconds` of game time are up."""
    bot = run.bot()
    for _ in range(ticks(seconds)):
        if run.outcome != Outcome.PLAYING:
            return
        yield run.step([bot.command(run.world)])
