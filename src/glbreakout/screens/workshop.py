"""The way to the level editor and the shader lab. Each is imported only when asked for."""

from glbreakout.screens.form import Panel
from glbreakout.screens.shell import Shell
from glbreakout.screens.widgets import Button


class Workshop(Panel):
    heading = "Workshop"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.widgets = [
            Button("Level editor", self._open_editor, detail="Paint your own levels"),
            Button("Back", self.back),
        ]

    def _open_editor(self) -> None:
        from glbreakout.screens.editor.screen import open_editor

        self.back()
        open_editor(self.shell)
