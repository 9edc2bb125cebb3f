"""Creates the services, opens the main menu, and handles files dropped on the window."""

from functools import partial
from pathlib import Path

from glbreakout.audio.player import Audio
from glbreakout.core.errors import UserError
from glbreakout.core.inputs import Interrupted
from glbreakout.modes.level_set import LevelSet
from glbreakout.render.art import Art
from glbreakout.screens.menus.main_menu import TitleScreen
from glbreakout.screens.play import session
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button


def create_services(folder: Path, art: Art, audio: Audio) -> Services:
    services = Services(folder, art, audio)
    tools = [
        Button("Level editor", partial(_open_editor, services), "Paint your own levels."),
        Button("Shader lab", partial(_open_lab, services), "See how the game is drawn."),
    ]
    services.open(TitleScreen, LevelSet.open(None), tools)
    services.on_drop = partial(_play_file, services)
    return services


def _open_editor(services: Services) -> None:
    from glbreakout.editor.screen import open_editor  # late, so that the game starts sooner

    open_editor(services)


def _open_lab(services: Services) -> None:
    from glbreakout.lab.screen import open_lab

    open_lab(services)


def _play_file(services: Services, path: Path) -> None:
    try:
        levels = LevelSet.open(path)
        levels.starting_at(None)
    except UserError as error:
        services.handle(Interrupted())
        services.notices.say(str(error))
        return
    if len(services.screens) > 1:
        services.screens.pop_through(services.screens[1])  # which suspends any run
    session.start_at(services, levels)
