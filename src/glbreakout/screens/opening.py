"""The game as it opens: the main menu, ready for files to be dropped on it."""

from functools import partial
from pathlib import Path

from glbreakout.audio.player import Audio
from glbreakout.core.errors import UserError
from glbreakout.core.inputs import Interrupted
from glbreakout.modes.level_set import LevelSet
from glbreakout.render.art import Art
from glbreakout.screens import journey
from glbreakout.screens.shell import Shell
from glbreakout.screens.title import TitleScreen


def new_shell(folder: Path, art: Art, audio: Audio) -> Shell:
    shell = Shell(folder, art, audio)
    shell.push(TitleScreen(shell, LevelSet.open(None)))
    shell.on_drop = partial(_play_file, shell)
    return shell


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
    journey.start_at(shell, levels)
