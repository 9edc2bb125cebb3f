"""The lab's state: the chosen exhibit and step, the changed constants, and the time."""

from pathlib import Path

from PIL.Image import Image

from glbreakout.lab.exhibit import Exhibit, Step, Tunable
from glbreakout.lab.exhibits.catalogue import EXHIBITS
from glbreakout.lab.sources import Sources
from glbreakout.modes.game_time import LONGEST_FRAME


class LabState:
    def __init__(self, folder: Path) -> None:
        self.sources = Sources(folder)
        self.exhibit: Exhibit = EXHIBITS[0]
        self.time = 0.0
        self.speed = 1.0
        self.frozen = False
        self.picture: Image | None = None
        self._steps = {exhibit: exhibit.steps[0] for exhibit in EXHIBITS}
        self._changed: dict[Tunable, float] = {}

    @property
    def step(self) -> Step:
        return self._steps[self.exhibit]

    @step.setter
    def step(self, step: Step) -> None:
        self._steps[self.exhibit] = step

    @property
    def constants(self) -> dict[str, float]:
        """Those of this exhibit that differ from their files."""
        tunables = self.exhibit.tunables
        return {
            tunable.name: value for tunable, value in self._changed.items() if tunable in tunables
        }

    def value(self, tunable: Tunable, written: float) -> float:
        return self._changed.get(tunable, written)

    def set_value(self, tunable: Tunable, value: float) -> None:
        self._changed[tunable] = value

    def advance(self, seconds: float) -> None:
        if not self.frozen:
            self.time += min(seconds, LONGEST_FRAME) * self.speed

    def reset(self) -> None:
        for tunable in self.exhibit.tunables:
            self._changed.pop(tunable, None)
        self.speed, self.frozen, self.picture = 1.0, False, None

    def reload(self, folder: Path) -> None:
        """A constant that was edited in its file resets its slider, so that the edit shows."""
        before, self.sources = self.sources, Sources(folder)
        for tunable in list(self._changed):
            old, new = before.written(tunable), self.sources.written(tunable)
            if not (old and new and old.value == new.value):
                del self._changed[tunable]
