"""The bot plays a run as fast as the machine allows."""

from collections import deque
from collections.abc import Iterator

from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.run import EXPERT, Run
from glbreakout.sim.events import Event
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome


def autoplay(run: Run, seconds: float, skill: str = EXPERT) -> Iterator[list[Event]]:
    """Each tick's events, until it has an outcome or `seconds` of game time are up."""
    bot = run.bot(skill)
    for _ in range(ticks(seconds)):
        if run.outcome != Outcome.PLAYING:
            return
        yield run.step([bot.command(run.world)])


def autoplay_to_the_end(run: Run, levels: LevelSet, seconds: float) -> Iterator[Run]:
    """Gives the run after each of its levels and bonus rounds, which have `seconds` each."""
    ongoing: Run | None = run
    while ongoing:
        part = ongoing.current
        deque(autoplay(part, seconds), maxlen=0)
        yield ongoing
        ongoing = ongoing.following(levels) if part.outcome != Outcome.PLAYING else None
