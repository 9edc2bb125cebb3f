"""The screen on which Duel and Squash are played, and what comes of a match."""

from typing import Any

from glbreakout.core.actions import Action
from glbreakout.core.inputs import Input
from glbreakout.modes.level_set import title_of
from glbreakout.modes.match import Match
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import PLAYER_COLORS, TEXT
from glbreakout.render.scene import Scene
from glbreakout.render.stage import Rect
from glbreakout.screens.game_screen import GameScreen, Host
from glbreakout.screens.match.hud import LiveMatch, draw_match, names
from glbreakout.screens.match.seats import SEATS, SeatSteering
from glbreakout.screens.results import Ending
from glbreakout.screens.shell import Shell
from glbreakout.screens.sitting import Sitting, fresh_seed
from glbreakout.screens.steering import Steering, prompt
from glbreakout.screens.suspended import describe
from glbreakout.sim import paddles
from glbreakout.sim.things import Command, Paddle
from glbreakout.sim.world import Outcome

HINT_FROM_PADDLE = 10.0  # field units


class MatchScreen(GameScreen[LiveMatch]):
    notices_below = 0.11  # the far paddle

    def __init__(self, shell: Shell, host: Host, match: Match, mode: str, by_bot: bool) -> None:
        super().__init__(shell, host, by_bot)
        self.help_sheet = title_of(mode)
        self.captures_pointer = not by_bot
        friends: list[Steering] = [SeatSteering(shell, player) for player in range(2)]
        self._steerings = [Steering(shell)] if match.computer else friends
        under_way = match.world.tick > 0
        self.begin(LiveMatch(match, fly_in=not under_way), counts_down=under_way)

    def steer(self, event: Input) -> None:
        for steering in self._steerings:
            steering.handle(event)

    def uncovered(self) -> None:
        for steering in self._steerings:
            steering.reset()

    def commands(self) -> list[Command]:
        steered = zip(self._steerings, self.live.run.world.paddles, strict=False)
        return [steering.command(paddle, self.live.width) for steering, paddle in steered]

    def picture(self, scene: Scene) -> Rect:
        field = draw_match(scene, self.live)
        self._steerings[0].field_units_a_menu_unit = self.live.width / field.width
        return field

    def prompt(self, canvas: Canvas, field: Rect) -> None:
        match, scale = self.live.run, field.width / self.live.width
        for paddle in match.world.paddles[: len(self._steerings)]:
            lines = 1 + 0.45 * paddle.owner * (match.world.turn is not None)  # so that both show
            y = field.y + (paddle.y + paddle.facing * HINT_FROM_PADDLE * lines) * scale
            color = TEXT if match.computer else PLAYER_COLORS[paddle.owner]
            words = self._hint(paddle)
            canvas.text(words, field.centre[0], y, 19, color, CENTRE, field.width - 40, border=4)

    def _hint(self, paddle: Paddle) -> str:
        match, seat = self.live.run, SEATS[paddle.owner]
        world, first_rally = match.world, not any(match.tally.points)
        controls = self.shell.controls
        serve = prompt(self.shell, Action.LAUNCH) if match.computer else seat.serve_keys(controls)
        parts = [f"{serve} to serve"] if len(paddles.held(world, paddle)) else []
        if first_rally and not match.computer and world.rally < 2:
            parts.insert(0, f"{names(match)[paddle.owner]} moves with {seat.move_keys(controls)}")
        elif first_rally and world.turn == paddle.owner and world.rally < 4 and not parts:
            parts.append("The ball is your colour: your turn")
        return "  ·  ".join(parts)


class MatchSitting(Sitting[Match]):
    def _screen_for(self, run: Match) -> GameScreen[Any]:
        return MatchScreen(self._shell, self, run, self._levels.mode, self._by_bot)

    def _ending(self) -> Ending:
        match = self._run
        winner = match.tally.scorer
        if match.outcome == Outcome.PLAYING:
            heading, won = "Match over", False
        elif match.computer:
            heading, won = ("You win!", "Computer wins")[winner], not winner
        else:
            heading, won = f"{names(match)[winner]} wins!", True
        line = f"{match.score:,} points"
        return Ending(heading, line, match.score, won, describe(match.summary))

    def _rematch(self) -> Match:
        return self._run.rematch(fresh_seed())
