"""The history of heists, with each one's build and seed, and a way to play it again."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from glbreakout.modes.heist.rooms import LAST_ROOM
from glbreakout.modes.heist.tables import PADDLES
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.progress.history import PastHeist
from glbreakout.modes.registry import HEIST
from glbreakout.render.canvas import CENTRE, RIGHT, Canvas
from glbreakout.render.colors import GOLD, MUTED, TEXT
from glbreakout.render.effects.perk_looks import draw_perk
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.heist.session import HeistSession
from glbreakout.screens.labels import DIFFICULTY_TITLES
from glbreakout.sim.perks.descriptions import title_of
from glbreakout.ui.awards import draw_award
from glbreakout.ui.form import Panel
from glbreakout.ui.paged_list import PagedList
from glbreakout.ui.services import Services
from glbreakout.ui.text import format_time
from glbreakout.ui.widgets import Button, Widget, stack

BUILD_WIDTH, PERKS_A_ROW = 320.0, 10  # in the list
MOST_ROWS = 8  # in the panel


def outcome_of(past: PastHeist) -> str:
    if past.has_won:
        return "Won" if past.rooms == LAST_ROOM else f"Won, and cleared {past.rooms} rooms"
    return f"{'Caught' if past.was_caught else 'Gave up'} in room {past.rooms + 1}"


def _start_of(past: PastHeist) -> str:
    options = past.options
    if options.daily:
        return f"Daily {options.daily} · {PADDLES[options.paddle].title}"
    words = (
        f"Rank {options.rank}",
        PADDLES[options.paddle].title,
        DIFFICULTY_TITLES[past.difficulty],
    )
    return " · ".join([*words, *["Practice"] * bool(options.perks)])


class HeistRow(Button):
    def __init__(self, services: Services, past: PastHeist) -> None:
        super().__init__(outcome_of(past), partial(services.open, PastHeistPanel, past))
        self._past = past

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        past, rect, y = self._past, self.rect, self.rect.centre[1]
        draw_award(canvas, past.options.paddle, rect.x + 36, y, 44)
        canvas.text(self.label, rect.x + 72, y - 12, 20, GOLD if past.has_won else TEXT, width=250)
        canvas.text(_start_of(past), rect.x + 72, y + 14, 14, MUTED, width=250)
        perks = list(dict.fromkeys(past.worn))
        columns = max(-(-len(perks) // 2), PERKS_A_ROW)
        rows, step = -(-len(perks) // columns), BUILD_WIDTH / columns
        for index, perk in enumerate(perks):
            row, column = divmod(index, columns)
            place = rect.x + 340 + step * (column + 0.5), y + 32 * (row - (rows - 1) / 2)
            draw_perk(canvas, perk, *place, step - 2)
        canvas.text(f"{past.score:,}", rect.right - 18, y - 12, 20, GOLD, RIGHT, 200)
        canvas.text(
            f"{past.date} · seed {past.seed}", rect.right - 18, y + 14, 14, MUTED, RIGHT, 215
        )


class HistoryScreen(PagedList):
    heading = "History"
    noun = "Runs"
    page_size = 6

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.focus = 1
        self.uncovered()

    def uncovered(self) -> None:
        self.count = self.services.store.count_heists()
        self.show_page(self.page)

    def widgets_for(self, indices: range) -> Sequence[Widget]:
        heists = self.services.store.heists(indices.start, len(indices))
        return [HeistRow(self.services, past) for past in heists]

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        area = self.frame(scene, canvas)
        stack(self.items, Rect(area.x, area.y + 58, area.width, 70))
        if not self.count:
            canvas.text("Each heist is entered here as it ends.", *area.centre, 20, MUTED, CENTRE)


class PastHeistPanel(Panel):
    width = 780.0

    def __init__(self, services: Services, past: PastHeist) -> None:
        super().__init__(services)
        self.heading, self._past, self._perks = outcome_of(past), past, Counter(past.worn)
        self._columns = max(3, -(-len(self._perks) // MOST_ROWS))
        self.body_height = 84 + 42.0 * -(-len(self._perks) // self._columns)
        hint = "The same start, rooms and offers."
        again = self.closing(Button("Play this seed again", self._play, hint))
        self.widgets = [again, Button("Back", self.back)]

    def _play(self) -> None:
        HeistSession.start(self.services, LevelSet.open(None, HEIST), self._past.again())

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        past, middle, width = self._past, rect.centre[0], rect.width / self._columns
        canvas.text(
            f"{_start_of(past)} · seed {past.seed}",
            middle,
            rect.y + 4,
            18,
            TEXT,
            CENTRE,
            rect.width,
        )
        figures = f"{past.score:,} points · {format_time(past.seconds)} · {past.date}"
        canvas.text(figures, middle, rect.y + 32, 16, MUTED, CENTRE, rect.width)
        for index, (perk, count) in enumerate(self._perks.items()):
            row, column = divmod(index, self._columns)
            x, y = rect.x + column * width, rect.y + 82 + 42 * row
            draw_perk(canvas, perk, x + 20, y, 38)
            canvas.text(
                title_of(perk) + f" ×{count}" * (count > 1), x + 46, y, 16, width=width - 52
            )
