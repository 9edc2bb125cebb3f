"""The end of a heist: its score, rooms, time, seed and build, and the way on after a win."""

from collections.abc import Callable

from glbreakout.modes.heist.tables import PADDLES
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import TEXT
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.heist.build_view import BAR_HEIGHT, draw_build_bar
from glbreakout.screens.heist.doors import draw_route
from glbreakout.screens.heist.screen import HeistScreen
from glbreakout.screens.play.finale import draw_shower
from glbreakout.screens.results import Ending, HighScore, RunOver
from glbreakout.sim.rules import TICK
from glbreakout.ui.awards import UNLOCKED_HEIGHT, draw_unlocked
from glbreakout.ui.services import Services
from glbreakout.ui.text import caption, format_time
from glbreakout.ui.widgets import Button, spread


class HeistOver(RunOver):
    width, body_height = 920.0, 372.0

    def __init__(
        self,
        services: Services,
        play: HeistScreen,
        ending: Ending,
        high_score: HighScore | None,
        again: Callable[[], None],
        go_on: Callable[[], None] | None,
        leave: Callable[[], None],
    ) -> None:
        """`leave` is called if the player goes back to the menu."""
        super().__init__(services, play, ending, high_score, again)
        self._run, self._leave = play.run, leave
        self._unlocked: list[str] = []
        self.widgets[0] = Button("Play it again" if play.run.options.daily else "New heist", again)
        if go_on:
            hint = "Ever harder rooms, until your lives run out. Your win is already recorded."
            self.widgets.insert(-1, Button("Go on without end", go_on, hint))
            self.focus = 1

    def show_unlocked(self, items: list[str]) -> None:
        self._unlocked = items
        self.body_height = HeistOver.body_height + (UNLOCKED_HEIGHT + 14) * bool(items)

    def back(self) -> None:
        self._leave()
        super().back()

    def draw(self, scene: Scene) -> None:
        if self._ending.won:
            draw_shower(scene, self.age)
        super().draw(scene)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        body = self.frame(scene, canvas, 62)
        spread(self.widgets, Rect(body.x, body.bottom, body.width, 44), len(self.widgets))
        self.draw_hint(canvas, body.centre[0], body.bottom + 70, body.width)
        self.draw_body(canvas, body)

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        super().draw_body(canvas, rect._replace(y=rect.y - 8))
        run = self._run
        unfinished = run.number if run.number > run.rooms_cleared else None
        draw_route(canvas, rect.centre[0], rect.y + 112, run.rooms_cleared, unfinished)
        facts = {
            "Rooms cleared": str(run.rooms_cleared),
            "Time": format_time(run.ticks * TICK),
            "Fusions": str(len(run.build.fusions)),
            "Paddle": PADDLES[run.options.paddle].title,
            "Seed": str(run.seed),
        }
        step = rect.width / len(facts)
        for column, (title, figure) in enumerate(facts.items()):
            x = rect.x + step * (column + 0.5)
            caption(canvas, title, x, rect.y + 162, CENTRE)
            canvas.text(figure, x, rect.y + 190, 24, TEXT, CENTRE, step - 10)
        bar = Rect(rect.x, rect.y + 226, rect.width, BAR_HEIGHT)
        draw_build_bar(canvas, run.build, bar, {}, shows_wanted=False)
        if self._unlocked:
            row = rect._replace(y=rect.bottom - UNLOCKED_HEIGHT - 18, height=UNLOCKED_HEIGHT)
            draw_unlocked(canvas, self._unlocked, row)
