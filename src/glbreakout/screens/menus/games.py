"""The page of the games beyond the campaign."""

from collections.abc import Callable
from functools import partial

from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.level_set import CAMPAIGN, LevelSet, title_of
from glbreakout.modes.match import Match
from glbreakout.modes.registry import MODES, RunConfig
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import GOLD, MUTED, NIGHT
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.jam.cart import draw_cart
from glbreakout.screens.menus.game_help import draw_court
from glbreakout.screens.menus.game_setup import JamSetup, MatchSetup
from glbreakout.screens.menus.level_select import LevelSelect
from glbreakout.ui.form import Page
from glbreakout.ui.services import Services
from glbreakout.ui.thumbnail import thumbnail
from glbreakout.ui.widgets import Button, Widget, spread

Picture = Callable[[Scene, Rect], None]


class GameCard(Button):
    def __init__(self, mode: str, act: Callable[[], None], picture: Picture) -> None:
        super().__init__(title_of(mode), act)
        self.picture, self._blurb = picture, MODES[mode].blurb

    @property
    def window(self) -> Rect:
        return Rect(self.rect.x + 10, self.rect.y + 10, self.rect.width - 20, 194)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        window, x = self.window, self.rect.centre[0]
        canvas.box(window, NIGHT, 6)
        color = GOLD if focused else self.text_color(focused)
        canvas.text(self.label, x, window.bottom + 34, 27, color, CENTRE)
        blurb_area = Rect(window.x + 4, window.bottom + 62, window.width - 8, 140)
        canvas.paragraph(self._blurb, blurb_area, 16, MUTED, CENTRE)


class GamesScreen(Page):
    heading = "More games"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._cards = [_card(services, mode) for mode in MODES if mode != CAMPAIGN]
        self.widgets = [*self._cards, self.back_button]

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        area = self.frame(scene, canvas)
        spread(self.widgets[:-1], Rect(area.x, area.y + 56, area.width, 410), len(self._cards), 14)

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        for card in self._cards:
            card.picture(scene, card.window)


def _card(services: Services, mode: str) -> GameCard:
    levels, row = LevelSet.open(None, mode), MODES[mode]
    if row.kind is JewelJam:
        return GameCard(mode, partial(services.open, JamSetup, mode, row.blurb), _cart)
    if isinstance(run := RunConfig(levels).begin(), Match):
        court = partial(_court, shared_end=run.ruleset.rules.take_turns)
        return GameCard(mode, partial(services.open, MatchSetup, mode, row.blurb), court)
    return GameCard(mode, partial(services.open, LevelSelect, levels), partial(_wall, levels))


def _wall(levels: LevelSet, scene: Scene, window: Rect) -> None:
    level, _ = levels.starting_at(None)
    scene.layer().shapes += thumbnail(level, window.inset(8).fit(level.columns / level.rows))


def _court(scene: Scene, window: Rect, shared_end: bool) -> None:
    draw_court(scene.layer(), window.inset(14), shared_end)


def _cart(scene: Scene, window: Rect) -> None:
    draw_cart(scene, window.centre[0] - 6, window.bottom - 26, 1.1)
