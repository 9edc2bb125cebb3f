"""Steps a heist's room in real time, and notes when each perk last fired."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from glbreakout.modes.heist.run import Heist, Stage
from glbreakout.modes.heist.tables import PADDLES
from glbreakout.render.effects.tracker import Effects
from glbreakout.render.scene import FieldView
from glbreakout.render.viewport import Rect
from glbreakout.screens.runner import FieldRunner
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.rules import TICK

RELIGHT_SECONDS = 0.34  # so that no perk flashes over three times a second


class HeistRunner(FieldRunner[Heist]):
    def __init__(self, run: Heist, fly_in: bool = False) -> None:
        super().__init__(run, fly_in)
        self.fired_at: dict[str, float] = {}  # by perk, in game seconds

    @property
    def is_in_play(self) -> bool:
        return super().is_in_play and self.run.stage == Stage.ROOM

    def view(self, rect: Rect) -> FieldView:
        return replace(super().view(rect), paddle_color=PADDLES[self.run.options.paddle].color)

    def _step(self, commands: Sequence[Any]) -> list[Event]:
        """With no screens, a bot's choices come this way too, and lead into the next room."""
        if self.run.stage != Stage.ROOM:
            self.effects, self.fired_at = Effects(), {}
            return self.run.step(commands)
        events, world = super()._step(commands), self.run.world
        for event in events:
            if event.type == EventType.PERK_FIRED:
                perk, now = world.rules.perks[event.value], world.tick * TICK
                if now - self.fired_at.get(perk, -RELIGHT_SECONDS) >= RELIGHT_SECONDS:
                    self.fired_at[perk] = now
        return events
