"""A heist's pause menu, which lists the build with every sentence."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from glbreakout.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from glbreakout.render.colors import DIM, GOLD, MUTED, faded
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.heist.build_view import draw_within
from glbreakout.screens.heist.labels import room_title, tier_of
from glbreakout.screens.heist.perk_card import draw_sentence
from glbreakout.screens.heist.screen import HeistScreen
from glbreakout.screens.pause import PauseScreen
from glbreakout.sim.perks.descriptions import title_of
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Choice, stack

ROWS, ROW_HEIGHT, MENU_WIDTH = 7, 70.0, 230.0


class HeistPause(PauseScreen):
    width, body_height = 920.0, ROWS * ROW_HEIGHT + 62

    def __init__(
        self, services: Services, play: HeistScreen, give_up: Callable[[], None] | None
    ) -> None:
        super().__init__(services, play, None, give_up, lambda seconds: None)
        self._run, self._buttons = play.run, self.widgets[:]
        build = play.run.build
        self._perks = [(perk, 1) for perk in build.settings] + [*Counter(build.charms).items()]
        self.page, pages = 0, math.ceil(len(self._perks) / ROWS)
        titles = {page: f"Build, page {page + 1} of {pages}" for page in range(pages)}
        self._pager = Choice("", titles, lambda: self.page, partial(setattr, self, "page"))
        self.widgets += [self._pager] * (pages > 1)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        scene.time = scene.view.time if scene.view else 0.0
        body, run = self.frame(scene, canvas, 0), self._run
        stack(self._buttons, Rect(body.x, body.y + 6, MENU_WIDTH, 44))
        facts = room_title(run.number), run.board_name.capitalize(), f"Seed {run.seed}"
        for row, fact in enumerate(facts):
            y = body.bottom - 62 + 24 * row
            canvas.text(fact, body.x + MENU_WIDTH / 2, y, 16, MUTED, CENTRE, MENU_WIDTH)
        x = body.x + MENU_WIDTH + 28
        area = Rect(x, body.y, body.right - x, body.height)
        self._pager.rect = Rect(x, area.bottom - 44, area.width, 44)
        for row, (perk, count) in enumerate(self._perks[self.page * ROWS :][:ROWS]):
            _draw_row(
                canvas, perk, count, Rect(x, area.y + row * ROW_HEIGHT, area.width, ROW_HEIGHT)
            )


def _draw_row(canvas: Canvas, perk: str, count: int, row: Rect) -> None:
    x, (tier, color) = row.x + 90, tier_of(perk)
    canvas.box(row._replace(height=1), faded(DIM, 0.4))
    draw_within(canvas, perk, Rect(row.x, row.y + 7, 80, row.height - 14))
    canvas.text(title_of(perk) + f"  ×{count}" * (count > 1), x, row.y + 15, 17, GOLD, width=380)
    canvas.text(tier, row.right, row.y + 15, 13, color, RIGHT)
    draw_sentence(canvas, perk, Rect(x, row.y + 25, row.right - x, 44), 15, LEFT)
