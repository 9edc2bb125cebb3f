"""The menu of all that is not play: options, help, scores, tools and quitting."""

from collections.abc import Sequence
from functools import partial

from glbreakout.screens.menus.hall_of_fame import HallScreen
from glbreakout.screens.menus.help import HelpScreen
from glbreakout.screens.menus.options import OptionsScreen
from glbreakout.screens.menus.saved_runs import SavedRunsScreen
from glbreakout.screens.suspended import saved_runs
from glbreakout.ui.form import Panel, Question
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button


class MoreMenu(Panel):
    heading = "Options & more"
    width = 480.0

    def __init__(self, services: Services, tools: Sequence[Button]) -> None:
        super().__init__(services)
        entries = [
            Button("Options", partial(services.open, OptionsScreen)),
            Button("Help", partial(services.open, HelpScreen)),
            Button("Hall of fame", partial(services.open, HallScreen)),
        ]
        if saved_runs(services):
            entries.append(Button("Saved runs", partial(services.open, SavedRunsScreen)))
        entries += [*tools, Button("Quit", self._quit)]
        self.widgets = [*map(self.closing, entries), Button("Back", self.back)]

    def _quit(self) -> None:
        services = self.services
        if trouble := services.store.save_error:
            text = f"{trouble} The game keeps trying for as long as it is open."
            answers = [Button("Quit", services.screens.clear)]
            services.open(Question, "Quit and lose it?", text, answers, focus_cancel=True)
        else:
            services.screens.clear()
