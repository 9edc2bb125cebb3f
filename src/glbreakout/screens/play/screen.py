"""The gameplay screen of a level."""

from glbreakout.core.actions import Action
from glbreakout.core.inputs import Input
from glbreakout.modes.campaign import Campaign
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import ICE, TEXT
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.game_screen import GameListener, GameScreen
from glbreakout.screens.paddle_input import PaddleInput, is_held
from glbreakout.screens.play import hud
from glbreakout.screens.play.hints import hint
from glbreakout.screens.runner import CampaignRunner
from glbreakout.sim.entities import Command
from glbreakout.ui.services import Services


class PlayScreen(GameScreen[CampaignRunner]):
    def __init__(
        self, services: Services, listener: GameListener, run: Campaign, by_bot: bool = False
    ) -> None:
        super().__init__(services, listener, by_bot)
        self._input = PaddleInput(services)
        self._rewinding = False
        self.captures_pointer = not by_bot
        self.play(run)

    @property
    def run(self) -> Campaign:
        return self.runner.run

    def play(self, run: Campaign) -> None:
        """A run that is under way resumes after a countdown."""
        rewinds, under_way = run.world.rules.can_rewind and not self._by_bot, run.world.tick > 0
        self.begin(
            CampaignRunner(run, fly_in=not under_way, rewinds=rewinds), counts_down=under_way
        )

    def handle_play_input(self, event: Input) -> None:
        self._input.handle(event)

    def uncovered(self) -> None:
        self._input.reset()

    def advance(self, seconds: float) -> None:
        self._rewinding = self.runner.rewind_buffer is not None and is_held(
            self.services, Action.REWIND
        )
        if self._rewinding:
            self.runner.rewind(seconds)
            self._input.reset()
        else:
            super().advance(seconds)

    def commands(self) -> list[Command]:
        return [self._input.command(self.run.world.paddles[0], self.runner.width)]

    def draw_game(self, scene: Scene) -> Rect:
        field = hud.draw_play(scene, self.runner)
        self._input.field_scale = self.runner.width / field.width
        return field

    def draw_prompt(self, canvas: Canvas, field: Rect) -> None:
        x, y = field.centre[0], field.y + field.height * 0.82
        if self._rewinding:
            spent = self.runner.rewind_buffer is None or self.runner.rewind_buffer.is_empty
            text = "That is as far back as it goes" if spent else "‹‹  Rewinding"
            canvas.text(text, x, y, 22, ICE, CENTRE, border=4)
        else:
            text = hint(self.services, self.run)
            canvas.text(text, x, y, 19, TEXT, CENTRE, field.width - 40, border=4)
