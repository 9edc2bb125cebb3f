"""The game as it opens: the main menu, ready for files to be dropped on it."""

from functools import partial
from pathlib import Path

from glbreakout.audio.player import Audio
from glbreakout.core.errors import UserError
from glbreakout.core.inputs import Interrupted
from glbreakout.modes.level_set import LevelSet
from glbreakout.render.art import Art
from glbreakout.screens.menus.main_menu import TitleScreen
from glbreakout.screens.menus.workshop import MenuEntry
from glbreakout.screens.play import session
from glbreakout.ui.shell import Shell


def new_shell(folder: Path, art: Art, audio: Audio) -> Shell:
    shell = Shell(folder, art, audio)
    tools = [
        MenuEntry("Level editor", "Paint your own levels", _open_editor),
        MenuEntry("Shader lab", "See how it is drawn", _open_lab),
    ]
    shell.push(TitleScreen(shell, LevelSet.open(None), tools))
    shell.on_drop = partial(_play_file, shell)
    return shell


def _open_editor(shell: Shell) -> None:
    from glbreakout.editor.screen import open_editor  # late, so that the game starts sooner

    open_editor(shell)


def _open_lab(shell: Shell) -> None:
    from glbreakout.lab.screen import open_lab

    open_lab(shell)


def _play_file(shell: Shell, path: Path) -> None:
    try:
        levels = LevelSet.open(path)
        levels.starting_at(None)
    except UserError as error:
        shell.handle(Interrupted())
        shell.notices.say(str(error))
        return
    if len(shell.screens) > 1:
        shell.pop_through(shell.screens[1])  # which suspends any run
    session.start_at(shell, levels)
