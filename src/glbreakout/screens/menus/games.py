"""The page of the games beyond the campaign."""

from collections.abc import Callable
from functools import partial

from glbreakout.modes.level_set import AVALANCHE, LevelSet, title_of
from glbreakout.modes.registry import DUEL, JEWEL_JAM, SQUASH
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import GOLD, MUTED, NIGHT
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.jam.cart import draw_cart
from glbreakout.screens.menus.game_help import draw_court
from glbreakout.screens.menus.game_setup import GameSetup, JamSetup, MatchSetup
from glbreakout.screens.menus.level_select import LevelSelect
from glbreakout.ui.form import Page
from glbreakout.ui.shell import Shell
from glbreakout.ui.thumbnail import thumbnail
from glbreakout.ui.widgets import Button, Widget, spread

Picture = Callable[[Scene, Rect], None]

BLURBS = {
    AVALANCHE: "A picture is the wall, and the balls double until they eat it. Drop any picture on"
    " the window to play it.",
    DUEL: "A paddle at each end, and the first to seven wins. Play the computer or a friend.",
    SQUASH: "Two paddles share one end and return the ball in turn. Play the computer or a friend.",
    JEWEL_JAM: "Turn the rows to line up sets of three jewels, before the cart rolls away with the"
    " rest.",
}


class GameCard(Button):
    def __init__(self, mode: str, act: Callable[[], None], picture: Picture) -> None:
        super().__init__(title_of(mode), act)
        self.picture, self._blurb = picture, BLURBS[mode]

    @property
    def window(self) -> Rect:
        return Rect(self.rect.x + 10, self.rect.y + 10, self.rect.width - 20, 194)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        window, x = self.window, self.rect.centre[0]
        canvas.box(window, NIGHT, 6)
        color = GOLD if focused else self.ink(focused)
        canvas.text(self.label, x, window.bottom + 34, 27, color, CENTRE)
        words = Rect(window.x + 4, window.bottom + 62, window.width - 8, 140)
        canvas.paragraph(self._blurb, words, 16, MUTED, CENTRE)


class GamesScreen(Page):
    heading = "More games"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pictures = LevelSet.open(None, AVALANCHE)

        def card(mode: str, setup: type[GameSetup], picture: Picture) -> GameCard:
            return GameCard(mode, lambda: shell.push(setup(shell, mode, BLURBS[mode])), picture)

        self._cards = [
            GameCard(AVALANCHE, lambda: shell.push(LevelSelect(shell, self._pictures)), self._wall),
            card(DUEL, MatchSetup, partial(_court, shared_end=False)),
            card(SQUASH, MatchSetup, partial(_court, shared_end=True)),
            card(JEWEL_JAM, JamSetup, _cart),
        ]
        self.widgets = [*self._cards, self.back_button]

    def _wall(self, scene: Scene, window: Rect) -> None:
        level, _ = self._pictures.starting_at(None)
        room = window.inset(8).fit(level.columns / level.rows)
        scene.layer().shapes += thumbnail(level, room)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        room = self.frame(scene, canvas)
        spread(self.widgets[:-1], Rect(room.x, room.y + 56, room.width, 410), 4, 14)

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        for card in self._cards:
            card.picture(scene, card.window)


def _court(scene: Scene, window: Rect, shared_end: bool) -> None:
    draw_court(scene.layer(), window.inset(14), shared_end)


def _cart(scene: Scene, window: Rect) -> None:
    draw_cart(scene, window.centre[0] - 6, window.bottom - 26, 1.1)
