"""The menu of tools, such as the level editor and the shader lab."""

from collections.abc import Sequence

from glbreakout.ui.form import Panel
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button


class Workshop(Panel):
    heading = "Workshop"

    def __init__(self, services: Services, tools: Sequence[Button]) -> None:
        super().__init__(services)
        self.widgets = [*map(self.closing, tools), Button("Back", self.back)]
