"""Starts the playtests of the level being edited, by the author or by the bot."""

from collections.abc import Callable

from glbreakout.editor.drawing.document import Document
from glbreakout.editor.drawing.tool_state import ToolState
from glbreakout.editor.testing.bot_playtest import BotPlaytest
from glbreakout.editor.testing.play_test import PlayTest
from glbreakout.modes.level_set import is_playable
from glbreakout.ui.services import Services


class Playtester:
    def __init__(self, services: Services, state: ToolState, say: Callable[[str], None]) -> None:
        self._services, self._state, self._say = services, state, say
        self._bot: BotPlaytest | None = None
        self._tested: tuple[Document, int] | None = None

    @property
    def bot(self) -> BotPlaytest | None:
        """The bot's playtest, which any edit ends."""
        if self._tested != (self._state.document, self._state.document.revision):
            self._bot = None
        return self._bot

    def play(self) -> None:
        if self._check_playable():
            self._services.open(PlayTest, self._state.document.level, self._say)

    def toggle_bot(self) -> None:
        document = self._state.document
        self._bot = BotPlaytest(document.level) if not self.bot and self._check_playable() else None
        self._tested = document, document.revision

    def _check_playable(self) -> bool:
        if not (playable := is_playable(self._state.document.level)):
            self._say("There is nothing to clear yet. Draw a brick that can be broken.")
        return playable
