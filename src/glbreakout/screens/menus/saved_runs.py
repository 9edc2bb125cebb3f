"""The page that lists every suspended run, to continue or end it."""

from functools import partial

from glbreakout.modes.level_set import full_title
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import MUTED
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.game_table import GAMES
from glbreakout.screens.suspended import describe, end_saved_run, saved_runs
from glbreakout.storage.store import SavedRun
from glbreakout.ui.form import Page, Question
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button, Choice, Widget

ROWS = 8


def continue_button(services: Services, saved: SavedRun) -> Button:
    resume = partial(GAMES[saved.mode].session.resume, services, saved)
    return Button(full_title(saved.mode, saved.level_set), resume, detail=describe(saved.summary))


class SavedRunsScreen(Page):
    heading = "Saved runs"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._first = 0
        self.uncovered()

    def uncovered(self) -> None:
        self._runs = saved_runs(self.services)
        self._show(min(self._first, max(len(self._runs) - 1, 0) // ROWS * ROWS))

    def _show(self, first: int) -> None:
        self._first, count = first, len(self._runs)
        titles = {
            at: f"Runs {at + 1:,} to {min(at + ROWS, count):,} of {count:,}"
            for at in range(0, count, ROWS)
        }
        self._pager: list[Widget] = [Choice("", titles, lambda: first, self._show)] * (count > ROWS)
        self._rows = [
            (continue_button(self.services, run), Button("Delete", partial(self._ask, run)))
            for run in self._runs[first : first + ROWS]
        ]
        self.widgets = [*self._pager, *(each for row in self._rows for each in row)]
        self.widgets.append(self.back_button)
        self.focus = min(self.focus, len(self.widgets) - 1)

    def _ask(self, run: SavedRun) -> None:
        def delete() -> None:
            end_saved_run(self.services, run)
            self.uncovered()

        text = (
            f"{full_title(run.mode, run.level_set)}, {describe(run.summary)}."
            " Its score goes to the hall of fame if it is good enough."
        )
        question = Question(self.services, "Delete this run?", text, [Button("Delete it", delete)])
        question.focus = 1  # on Cancel, so that a key pressed twice deletes nothing
        self.services.screens.push(question)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        room = self.frame(scene, canvas)
        for pager in self._pager:
            pager.rect = Rect.around(room.centre[0], room.y + 22, 600, 44)
        for row, (resume, delete) in enumerate(self._rows):
            y = room.y + 68 + 56 * row
            resume.rect = Rect(room.x + 50, y, 660, 48)
            delete.rect = Rect(resume.rect.right + 10, y, 130, 48)
        if not self._rows:
            canvas.text("No run is saved.", *room.centre, 20, MUTED, CENTRE)
