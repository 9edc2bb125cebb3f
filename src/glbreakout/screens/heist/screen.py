"""The gameplay screen of a heist's room."""

from glbreakout.level.themes import WORLD_TITLES
from glbreakout.modes.heist.rooms import ROOMS_A_VAULT
from glbreakout.modes.heist.run import Heist
from glbreakout.modes.registry import HEIST
from glbreakout.modes.run import Player
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.game_screen import GameListener
from glbreakout.screens.heist.hud import draw_heist
from glbreakout.screens.heist.labels import vault_title
from glbreakout.screens.heist.runner import HeistRunner
from glbreakout.screens.play.introduction import Introduction, boss_of, new_mechanisms
from glbreakout.screens.play.screen import LevelScreen
from glbreakout.ui.services import Services


class HeistScreen(LevelScreen[Heist]):
    runner: HeistRunner
    help_page = HEIST

    def __init__(
        self,
        services: Services,
        listener: GameListener,
        run: Heist,
        bot: Player | None,
        teaches: bool,
    ) -> None:
        """`bot` plays the whole run, and so outlasts the screen of one room."""
        super().__init__(services, listener)
        self.teaches_basics = teaches
        self.enter(HeistRunner(run, fly_in=not run.world.tick), _introduction(run, teaches))
        self._bot = bot

    def draw_hud(self, scene: Scene, best: int, pull_control: str) -> Rect:
        return draw_heist(scene, self.runner, best, pull_control)


def _introduction(run: Heist, teaches: bool) -> Introduction:
    mechanisms = new_mechanisms(run.level) if teaches else ()
    if (boss := boss_of(run.level)) is not None:
        return Introduction.of_boss(boss, mechanisms)
    if run.number % ROOMS_A_VAULT == 1:
        return Introduction(vault_title(run.number), WORLD_TITLES[run.level.theme], 0.0, mechanisms)
    return Introduction(mechanisms=mechanisms)
