"""The main menu, with the bot playing behind it."""

from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet, title_of
from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import GOLD, NIGHT, faded
from glbreakout.render.scene import Scene
from glbreakout.render.stage import Rect
from glbreakout.screens import journey
from glbreakout.screens.form import Form, Question
from glbreakout.screens.hall import HallScreen
from glbreakout.screens.help import HelpScreen
from glbreakout.screens.hud import is_wide
from glbreakout.screens.level_select import LevelSelect
from glbreakout.screens.live import LiveField
from glbreakout.screens.options import OptionsScreen, setting_choice
from glbreakout.screens.saved_runs import SavedRunsScreen, continue_button
from glbreakout.screens.shell import Shell
from glbreakout.screens.sitting import fresh_seed
from glbreakout.screens.suspended import saved_runs
from glbreakout.screens.widgets import Button
from glbreakout.screens.workshop import Workshop
from glbreakout.sim.rules import DIFFICULTIES
from glbreakout.sim.world import Outcome

COLUMN, MENU_WIDTH, MENU_HEIGHT = 500.0, 380.0, 506.0
GROUP_STARTS, GROUP_GAP = ("More games", "Hall of fame"), 12.0
SHOWN_LEVEL_STEP = 13  # shares no factor with sixty, so the bot visits every world and level


class TitleScreen(Form):
    def __init__(self, shell: Shell, campaign: LevelSet) -> None:
        super().__init__(shell)
        self._campaign = campaign
        self._show_level(1, fly_in=False)
        self.uncovered()

    def uncovered(self) -> None:
        """Called again on each return, when there may be a run to continue."""
        shell, had = self.shell, [widget.label for widget in self.widgets]
        titles = {name: name.title() for name in DIFFICULTIES}
        difficulty_hint = "Easy has more lives and lets you rewind. Hard is faster."
        self.widgets = [
            *self._continue_buttons(),
            Button(
                "New game", lambda: journey.start_at(shell, self._campaign), "Six worlds of ten."
            ),
            setting_choice(shell, "Difficulty", "difficulty", titles, difficulty_hint),
            Button("Levels", lambda: shell.push(LevelSelect(shell, self._campaign))),
            Button("More games", self._more_games, "Avalanche, Duel, Squash and Jewel Jam."),
            Button("More levels", self._more_levels, "Your own, and LBreakout's if you have it."),
            Button(
                "Workshop",
                lambda: shell.push(Workshop(shell)),
                "The level editor and the shader lab.",
            ),
            Button("Hall of fame", lambda: shell.push(HallScreen(shell))),
            Button("Options", lambda: shell.push(OptionsScreen(shell))),
            Button("Help", lambda: shell.push(HelpScreen(shell))),
            Button("Quit", self._quit),
        ]
        if had != [widget.label for widget in self.widgets]:
            self.focus = 0

    def _continue_buttons(self) -> list[Button]:
        shell, runs = self.shell, saved_runs(self.shell)
        if not runs:
            return []
        latest, name = continue_button(shell, runs[0]), title_of(runs[0].level_set)
        return [
            Button("Continue", latest.act, latest.label, f"{name} · {latest.detail}"),
            Button("Saved runs", lambda: shell.push(SavedRunsScreen(shell)), "Continue or delete."),
        ]

    def _quit(self) -> None:
        shell = self.shell
        if trouble := shell.store.trouble:
            text = f"{trouble} The game keeps trying for as long as it is open."
            question = Question(shell, "Quit and lose it?", text, [Button("Quit", shell.quit)])
            question.focus = 1  # on Cancel
            shell.push(question)
        else:
            shell.quit()

    # These pages are imported when they are asked for, so that the game opens sooner.
    def _more_games(self) -> None:
        from glbreakout.screens.games import GamesScreen

        self.shell.push(GamesScreen(self.shell))

    def _more_levels(self) -> None:
        from glbreakout.screens.library import LibraryScreen

        self.shell.push(LibraryScreen(self.shell))

    def _show_level(self, number: int, fly_in: bool) -> None:
        run = Campaign.begin(*self._campaign.starting_at(number), seed=fresh_seed())
        self._live, self._bot = LiveField(run, fly_in), run.bot()

    def update(self, seconds: float) -> None:
        run = self._live.run
        self._live.advance(seconds, lambda: [self._bot.command(run.world)])
        self.shell.stats.ticks = self._live.ticks
        if run.outcome != Outcome.PLAYING:
            number = (run.number - 1 + SHOWN_LEVEL_STEP) % len(self._campaign.entries) + 1
            self._show_level(number, fly_in=True)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        stage, rules = scene.stage.rect, self._live.run.world.rules
        x, y = stage.centre
        field = stage.inset(22).fit(rules.width / rules.height)
        if is_wide(stage):
            width = min(field.width, stage.width - COLUMN - 70)
            left = x - (COLUMN + 20 + width) / 2
            field = Rect(left + COLUMN + 20, 0, width, stage.height).fit(rules.width / rules.height)
            x, self.notice_room = left + COLUMN / 2 - 8, field
        else:
            beside = x + MENU_WIDTH / 2
            self.notice_room = Rect(beside, y - 206, stage.right - beside, MENU_HEIGHT)
            canvas.box(stage.inset(-2), faded(NIGHT, 0.72))
        scene.view, scene.theme = self._live.view(field), self._live.run.level.theme

        canvas.sprite("logo", x, y - 262, 104, GOLD, Finish.GOLD, sparkles=7, sparkle_size=24)
        top, step = y - 192, (MENU_HEIGHT - len(GROUP_STARTS) * GROUP_GAP) / len(self.widgets)
        for widget in self.widgets:
            top += GROUP_GAP * (widget.label in GROUP_STARTS)
            widget.rect = Rect(x - MENU_WIDTH / 2, top, MENU_WIDTH, step - 5)
            top += step
        self.draw_hint(canvas, x, top + 16, COLUMN - 30)
