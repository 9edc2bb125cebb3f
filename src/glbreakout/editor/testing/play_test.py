"""The screen on which the author plays the level being edited. It stores nothing."""

from collections.abc import Callable
from pathlib import Path

from glbreakout.core.inputs import Input, Press
from glbreakout.level.model import Level
from glbreakout.modes.campaign import Campaign
from glbreakout.screens.play.screen import PlayScreen
from glbreakout.screens.session import fresh_seed
from glbreakout.sim.world import Outcome
from glbreakout.ui.services import Services
from glbreakout.ui.text import format_time

PLAY_KEY = "f5"


class PlayTest(PlayScreen):
    """It is its own listener: whatever would pause or end the level goes back to the editor."""

    def __init__(self, services: Services, level: Level, report: Callable[[str], None]) -> None:
        run = Campaign.begin(level, 1, services.settings.difficulty, fresh_seed())
        super().__init__(services, self, run)
        self._report = report

    def handle(self, event: Input) -> None:
        match event:
            case Press(key=key, repeat=False) if key == PLAY_KEY:
                self.paused()
            case _:
                super().handle(event)

    def handle_dropped_file(self, path: Path) -> bool:
        self.services.screens.pop()
        return self.services.screens.top.handle_dropped_file(path)

    def paused(self) -> None:
        self.services.screens.pop()

    def ended(self) -> None:
        result = self.run.result()
        if self.run.outcome == Outcome.CLEARED:
            times = f"{format_time(result.seconds)}; par is {format_time(result.par_seconds)}"
            self._report(f"You cleared it in {times}.")
        else:
            self._report(f"Out of lives, with {self.run.world.bricks_left:,} left to break.")
        self.services.screens.pop()

    def played(self, seconds: float) -> None:
        pass

    def left(self) -> None:
        pass

    def watch(self, seconds: float) -> None:
        pass
