"""The screen on which a level is played."""

import math
from typing import Protocol

from glbreakout.audio.player import Cue, Track
from glbreakout.core.actions import Action
from glbreakout.core.inputs import Input, Interrupted, PointerDown, Press
from glbreakout.modes.campaign import Campaign
from glbreakout.render.canvas import CENTRE
from glbreakout.render.colors import GOLD, ICE, TEXT
from glbreakout.render.scene import Scene
from glbreakout.screens import hud
from glbreakout.screens.hints import hint
from glbreakout.screens.live import LiveField
from glbreakout.screens.screen import Screen
from glbreakout.screens.shell import Shell
from glbreakout.screens.steering import Steering, holds
from glbreakout.sim.things import Command
from glbreakout.sim.world import Outcome

COUNTDOWN_BEAT = 0.6  # seconds


class Host(Protocol):
    """Whoever started the level, and decides what comes of it."""

    def paused(self) -> None: ...

    def ended(self) -> None:
        """The level's outcome is no longer PLAYING."""

    def left(self) -> None:
        """The screen is going, perhaps in mid-flight."""

    def watch(self, seconds: float) -> None:
        """Called on each frame of play."""


class PlayScreen(Screen):
    music = Track.PLAY

    def __init__(self, shell: Shell, host: Host, run: Campaign, by_bot: bool = False) -> None:
        super().__init__(shell)
        self._host = host
        self._by_bot = by_bot
        self._steering = Steering(shell)
        self._rewinding = False
        self.captures_pointer = not by_bot
        self.play(run)

    @property
    def run(self) -> Campaign:
        return self._live.run

    def play(self, run: Campaign) -> None:
        """One that is under way resumes after a countdown."""
        rewinds = run.world.rules.can_rewind and not self._by_bot
        self._live = LiveField(run, fly_in=not run.world.tick, rewinds=rewinds)
        self._bot = run.bot() if self._by_bot else None
        self._countdown = 3 * COUNTDOWN_BEAT if run.world.tick else 0.0
        self._beat = 0
        self._steering.reset()

    def handle(self, event: Input) -> None:
        match event:
            case Interrupted() if self._by_bot:
                pass
            case (
                Press(action=Action.PAUSE, repeat=False)
                | Press(menu=Action.BACK, repeat=False)
                | PointerDown(button=2)
                | Interrupted()
            ):
                self._host.paused()
            case _ if not self._countdown:
                self._steering.handle(event)

    def uncovered(self) -> None:
        self._steering.reset()

    def leave(self) -> None:
        self._host.left()

    def update(self, seconds: float) -> None:
        shell, live = self.shell, self._live
        self._rewinding = live.journal is not None and holds(shell, Action.REWIND)
        if self._countdown:
            self._count_down(seconds)
        elif self._rewinding:
            live.rewind(seconds)
            self._steering.reset()
        else:
            events = live.advance(seconds, self._commands, shell.settings.game_speed)
            shell.audio.hear(events, live.run.world.rules.width, shell.time)
            shell.stats.ticks = live.ticks
        if live.run.outcome == Outcome.PLAYING:
            self._host.watch(seconds)
        else:
            self._host.ended()

    def _count_down(self, seconds: float) -> None:
        beat = math.ceil(self._countdown / COUNTDOWN_BEAT - 1e-6)
        if beat != self._beat:
            self._beat = beat
            self.shell.audio.cue(Cue.COUNTDOWN)
        self._countdown = max(self._countdown - min(seconds, 0.1), 0.0)

    def _commands(self) -> list[Command]:
        world = self.run.world
        if self._bot:
            return [self._bot.command(world)]
        return [self._steering.command(world.paddles[0], world.rules.width)]

    def draw(self, scene: Scene) -> None:
        field = hud.draw_play(scene, self._live)
        self._steering.field_units_a_menu_unit = self.run.world.rules.width / field.width
        scene.time = self.shell.time if self.shell.top is not self else scene.time
        if self.shell.top is not self:
            return
        canvas, x, y = scene.layers[-1], field.centre[0], field.y + field.height * 0.82
        if self._countdown:
            canvas.gilded_text(str(self._beat or 3), x, field.y + field.height * 0.7, 110, GOLD)
        elif self._rewinding:
            spent = self._live.journal is None or self._live.journal.is_empty
            words = "That is as far back as it goes" if spent else "‹‹  Rewinding"
            canvas.text(words, x, y, 22, ICE, CENTRE, border=4)
        elif not self._by_bot:
            words = hint(self.shell, self.run)
            canvas.text(words, x, y, 19, TEXT, CENTRE, field.width - 40, border=4)
