"""A panel for entering one line of text, with the name entry's on-screen keyboard."""

from collections.abc import Callable

from glbreakout.audio.pieces import Track
from glbreakout.core.actions import Action
from glbreakout.core.inputs import Input, PointerDown, Press, Typed
from glbreakout.screens.menus.name_entry import NameEntry
from glbreakout.ui.services import Services


class TextEntry(NameEntry):
    music = Track.MENU

    def __init__(
        self, services: Services, heading: str, text: str, done: Callable[[str], None]
    ) -> None:
        super().__init__(services, done)
        self.heading, self.name = heading, text

    def handle(self, event: Input) -> None:
        match event:
            case Press(menu=Action.BACK, repeat=False) | PointerDown(button=2):
                self.services.screens.pop()
            case Typed(" ") if self._untouched:
                pass  # the space bar may have pressed the button that opened this
            case _:
                super().handle(event)

    def back(self) -> None:
        self.services.screens.pop()
        self._named(self.name.strip())
