"""The menu of tools, such as the level editor and the shader lab."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from glbreakout.ui.form import Panel
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button


class MenuEntry(NamedTuple):
    label: str
    detail: str
    open: Callable[[Services], object]


class Workshop(Panel):
    heading = "Workshop"

    def __init__(self, services: Services, tools: Sequence[MenuEntry]) -> None:
        super().__init__(services)
        buttons = [Button(t.label, partial(self._open, t), detail=t.detail) for t in tools]
        self.widgets = [*buttons, Button("Back", self.back)]

    def _open(self, tool: MenuEntry) -> None:
        self.back()
        tool.open(self.services)
