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
            Button("Shader lab", self._open_lab, detail="See how it is drawn"),
            Button("Back", self.back),
        ]

    def _open_editor(self) -> None:
        from glbreakout.screens.editor.screen import open_editor

        self.back()
        open_editor(self.shell)

    def _open_lab(self) -> None:
        from glbreakout.screens.lab.screen import open_lab

        self.back()
        open_lab(self.shell)
