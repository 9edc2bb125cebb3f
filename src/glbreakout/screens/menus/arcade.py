"""The Arcade page: Duel, Squash, Jewel Jam, and level sets from elsewhere."""

from functools import partial

from glbreakout.level.model import Level
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN, LevelSet, title_of
from glbreakout.modes.match import Match
from glbreakout.modes.registry import HEIST, MODES, RunConfig
from glbreakout.render.canvas import Canvas
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.menus.game_setup import JamSetup, MatchSetup
from glbreakout.screens.menus.level_select import LevelSelect
from glbreakout.screens.menus.library import LibraryScreen
from glbreakout.screens.menus.mode_card import ModeCard, cart_picture, court_picture, level_picture
from glbreakout.ui.form import Page
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import spread

ON_THE_MAIN_MENU = (CAMPAIGN, HEIST, AVALANCHE)


class ArcadeScreen(Page):
    heading = "Arcade"

    def __init__(self, services: Services, sample: Level) -> None:
        """`sample` is the picture for the level sets."""
        super().__init__(services)
        blurb = "Levels that you made or added, and the sets of LBreakout."
        library = partial(services.open, LibraryScreen)
        self._cards = [_card(services, mode) for mode in MODES if mode not in ON_THE_MAIN_MENU]
        self._cards.append(ModeCard("Level sets", blurb, library, partial(level_picture, sample)))
        self.widgets = [*self._cards, self.back_button]

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        area = self.frame(scene, canvas)
        spread(self._cards, Rect(area.x, area.y + 56, area.width, 410), len(self._cards), 14)

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        for card in self._cards:
            card.picture(scene, card.window)


def _card(services: Services, mode: str) -> ModeCard:
    levels, row = LevelSet.open(None, mode), MODES[mode]
    card = partial(ModeCard, title_of(mode), row.blurb)
    if row.kind is JewelJam:
        return card(partial(services.open, JamSetup, mode, row.blurb), cart_picture)
    if isinstance(run := RunConfig(levels).begin(), Match):
        court = partial(court_picture, shared_end=run.ruleset.rules.take_turns)
        return card(partial(services.open, MatchSetup, mode, row.blurb), court)
    level, _ = levels.starting_at(None)
    return card(partial(services.open, LevelSelect, levels), partial(level_picture, level))
