"""The hall of fame: the top ten for each mode, level set and difficulty."""

from glbreakout.modes.level_set import CAMPAIGN, full_title
from glbreakout.modes.match import FRIEND
from glbreakout.modes.registry import MODES
from glbreakout.render.canvas import CENTRE, RIGHT, Canvas, Finish
from glbreakout.render.colors import GOLD, MUTED, PANEL, TEXT, faded, rgb
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.sim.rules import DIFFICULTIES
from glbreakout.storage.store import Board
from glbreakout.ui.form import Page
from glbreakout.ui.services import Services
from glbreakout.ui.text import caption
from glbreakout.ui.widgets import Choice

MEDALS = (GOLD, rgb(0xD8DEEA), rgb(0xD88A50))


class HallScreen(Page):
    heading = "Hall of fame"

    def __init__(
        self,
        services: Services,
        board: Board | None = None,
        highlight: tuple[str, int] | None = None,
    ) -> None:
        """`newcomer` is the name and points of a score to highlight."""
        super().__init__(services)
        self._highlight = highlight
        first = board or Board("campaign", CAMPAIGN, services.settings.difficulty)
        boards = [Board("campaign", CAMPAIGN, name) for name in DIFFICULTIES]
        boards += [each for each in (*services.store.boards(), first) if each.mode in MODES]
        titles = {each: _title(each) for each in boards}
        self._show(first)
        self.widgets = [Choice("", titles, lambda: self._board, self._show), self.back_button]
        self.focus = 1 if highlight else 0

    def _show(self, board: Board) -> None:
        self._board, self._scores = board, self.services.store.top_scores(board)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        area = self.frame(scene, canvas)
        self.widgets[0].rect = Rect.around(area.centre[0], area.y + 22, 560, 44)
        if not self._scores:
            canvas.text(
                "No scores yet. The top place is yours to take.", *area.centre, 20, MUTED, CENTRE
            )
            return
        left, top = area.x + 40, area.y + 72
        caption(canvas, "Name", left + 70, top)
        for title, right in (("Score", 560), (MODES[self._board.mode].counts, 650), ("Date", 800)):
            caption(canvas, title, left + right, top, RIGHT)
        for rank, score in enumerate(self._scores):
            row = Rect(left, top + 18 + 44 * rank, 820, 40)
            y, new = row.centre[1], (score.name, score.points) == self._highlight
            canvas.box(row, faded(PANEL, 0.85), 8)
            if new:
                canvas.box(row, GOLD, 8, stroke=1.2)
            if rank < len(MEDALS):
                canvas.sprite("icon/star", left + 34, y, 32, MEDALS[rank], Finish.GOLD, sparkles=1)
            else:
                canvas.text(str(rank + 1), left + 34, y, 18, MUTED, CENTRE)
            canvas.text(score.name, left + 70, y, 20, GOLD if new else TEXT, width=320)
            canvas.text(f"{score.points:,}", left + 560, y, 20, GOLD, RIGHT, 160)
            canvas.text(str(score.level), left + 650, y, 18, MUTED, RIGHT)
            canvas.text(score.date.isoformat(), left + 800, y, 18, MUTED, RIGHT)


def _title(board: Board) -> str:
    difficulty = "Two players" if board.difficulty == FRIEND else board.difficulty.title()
    return f"{full_title(board.mode, board.level_set)} · {difficulty}"
