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
from glbreakout.ui.form import Question
from glbreakout.ui.paged_list import PagedList
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button, Widget


def continue_button(services: Services, saved: SavedRun) -> Button:
    resume = partial(GAMES[saved.mode].session.resume, services, saved)
    return Button(full_title(saved.mode, saved.level_set), resume, detail=describe(saved.summary))


class SavedRunsScreen(PagedList):
    heading = "Saved runs"
    noun = "Runs"
    page_size = 8
    pager_from = page_size + 1

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.uncovered()

    def uncovered(self) -> None:
        self._runs = saved_runs(self.services)
        self.count = len(self._runs)
        self.show_page(self.page)

    def widgets_for(self, indices: range) -> list[Widget]:
        self._rows = [
            (continue_button(self.services, run), Button("Delete", partial(self._ask, run)))
            for run in self._runs[indices.start : indices.stop]
        ]
        return [button for row in self._rows for button in row]

    def _ask(self, run: SavedRun) -> None:
        def delete() -> None:
            end_saved_run(self.services, run)
            self.uncovered()

        text = (
            f"{full_title(run.mode, run.level_set)}, {describe(run.summary)}."
            " Its score goes to the hall of fame if it is good enough."
        )
        self.services.open(
            Question, "Delete this run?", text, [Button("Delete it", delete)], focus_cancel=True
        )

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        area = self.frame(scene, canvas)
        for row, (resume, delete) in enumerate(self._rows):
            y = area.y + 68 + 56 * row
            resume.rect = Rect(area.x + 50, y, 660, 48)
            delete.rect = Rect(resume.rect.right + 10, y, 130, 48)
        if not self._rows:
            canvas.text("No run is saved.", *area.centre, 20, MUTED, CENTRE)
