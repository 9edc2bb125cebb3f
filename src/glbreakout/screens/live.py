"""A run being played in real time, with the decoration that it leaves."""

from collections.abc import Callable, Sequence

from glbreakout.modes.campaign import Campaign
from glbreakout.modes.game_time import GameTime
from glbreakout.modes.rewind import Journal
from glbreakout.render.effects import Effects
from glbreakout.render.scene import FieldView
from glbreakout.render.stage import Rect
from glbreakout.sim import ending
from glbreakout.sim.events import Event
from glbreakout.sim.things import Command
from glbreakout.sim.world import Outcome

ARRIVAL_SECONDS = 1.0
ARRIVAL_HASTE = 5.0  # once a ball is on its way, so that the bricks are home before it is
REWIND_PACE = 1.5


class LiveField:
    def __init__(self, run: Campaign, fly_in: bool = False, rewinds: bool = False) -> None:
        self.run = run
        self.effects = Effects()
        self.journal = Journal(run.world) if rewinds else None
        self.ticks = 0  # in the last advance
        self._time = GameTime()
        self._blend = 1.0
        self._arrival = 0.0 if fly_in else 1.0

    def advance(
        self, seconds: float, commands: Callable[[], Sequence[Command]], speed: float = 1.0
    ) -> list[Event]:
        """Play `seconds` of real time, asking for commands once a tick."""
        events: list[Event] = []
        world = self.run.world
        pace = ending.pace(world) * speed
        self.ticks = self._time.advance(seconds, pace, lambda: events.extend(self.tick(commands())))
        self._blend = self._time.blend if world.outcome == Outcome.PLAYING else 1.0
        if self._arrival < 1:
            haste = ARRIVAL_HASTE if world.balls.count_flying() else 1.0
            self._arrival = min(self._arrival + seconds * haste / ARRIVAL_SECONDS, 1.0)
        return events

    def tick(self, commands: Sequence[Command]) -> list[Event]:
        if self.run.outcome != Outcome.PLAYING:
            return []
        if self.journal:
            self.journal.record()
        events = self.run.step(commands)
        self.effects.observe(self.run.world, events)
        return events

    def rewind(self, seconds: float) -> None:
        if self.journal:
            back = self._time.advance(seconds, REWIND_PACE, lambda: None)
            self.journal.back_to(self.run.world.tick - back)
            self._blend = 1.0

    def view(self, rect: Rect) -> FieldView:
        return FieldView(self.run.world, self.effects, rect, self._blend, self._arrival)
