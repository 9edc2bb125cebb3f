"""The main menu, with the bot playing behind it."""

from collections.abc import Sequence
from functools import partial

from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet, title_of
from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import GOLD, NIGHT, faded
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.labels import DIFFICULTY_TITLES
from glbreakout.screens.menus.hall_of_fame import HallScreen
from glbreakout.screens.menus.help import HelpScreen
from glbreakout.screens.menus.level_select import LevelSelect
from glbreakout.screens.menus.options import OptionsScreen, setting_choice
from glbreakout.screens.menus.saved_runs import SavedRunsScreen, continue_button
from glbreakout.screens.menus.workshop import Workshop
from glbreakout.screens.play import session
from glbreakout.screens.play.hud import is_wide
from glbreakout.screens.runner import CampaignRunner
from glbreakout.screens.session import fresh_seed
from glbreakout.screens.suspended import saved_runs
from glbreakout.sim.world import Outcome
from glbreakout.ui.form import Form, Question
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button

COLUMN, MENU_WIDTH, MENU_HEIGHT = 500.0, 380.0, 506.0
GROUP_STARTS, GROUP_GAP = ("games", "hall_of_fame"), 12.0  # the ids of the widgets with a gap above
SHOWN_LEVEL_STEP = 13  # shares no factor with sixty, so the bot gets to every level


class TitleScreen(Form):
    def __init__(self, services: Services, campaign: LevelSet, tools: Sequence[Button]) -> None:
        super().__init__(services)
        self._campaign, self._tools = campaign, tools
        self._show_level(1, fly_in=False)
        self.uncovered()

    def uncovered(self) -> None:
        """Called again on each return, when there may be a run to continue."""
        services, count_before = self.services, len(self.widgets)
        new_game = partial(session.start_at, services, self._campaign)
        difficulty_hint = "Easy has more lives and lets you rewind. Hard is faster."
        games_hint = "Avalanche, Duel, Squash and Jewel Jam."
        tools_hint = "The level editor and the shader lab."
        self.widgets = [
            *self._continue_buttons(),
            Button("New game", new_game, "Six worlds of ten."),
            setting_choice(
                services, "Difficulty", "difficulty", DIFFICULTY_TITLES, difficulty_hint
            ),
            Button("Levels", lambda: services.open(LevelSelect, self._campaign)),
            Button("More games", self._more_games, games_hint, id="games"),
            Button("More levels", self._more_levels, "Your own, and LBreakout's if you have it."),
            Button("Workshop", lambda: services.open(Workshop, self._tools), tools_hint),
            Button("Hall of fame", lambda: services.open(HallScreen), id="hall_of_fame"),
            Button("Options", lambda: services.open(OptionsScreen)),
            Button("Help", lambda: services.open(HelpScreen)),
            Button("Quit", self._quit),
        ]
        if count_before != len(self.widgets):
            self.focus = 0

    def _continue_buttons(self) -> list[Button]:
        services, runs = self.services, saved_runs(self.services)
        if not runs:
            return []
        latest, name = continue_button(services, runs[0]), title_of(runs[0].level_set)
        return [
            Button("Continue", latest.act, latest.label, f"{name} · {latest.detail}"),
            Button("Saved runs", lambda: services.open(SavedRunsScreen), "Continue or delete."),
        ]

    def _quit(self) -> None:
        services = self.services
        if trouble := services.store.save_error:
            text = f"{trouble} The game keeps trying for as long as it is open."
            services.open(
                Question,
                "Quit and lose it?",
                text,
                [Button("Quit", services.screens.clear)],
                focus_cancel=True,
            )
        else:
            services.screens.clear()

    # These pages are imported when they are asked for, so that the game opens sooner.
    def _more_games(self) -> None:
        from glbreakout.screens.menus.games import GamesScreen

        self.services.open(GamesScreen)

    def _more_levels(self) -> None:
        from glbreakout.screens.menus.library import LibraryScreen

        self.services.open(LibraryScreen)

    def _show_level(self, number: int, fly_in: bool) -> None:
        run = Campaign.begin(*self._campaign.starting_at(number), seed=fresh_seed())
        self._runner, self._bot = CampaignRunner(run, fly_in), run.bot()

    def update(self, seconds: float) -> None:
        run = self._runner.run
        self._runner.advance(seconds, lambda: [self._bot.command(run.world)])
        self.services.stats.ticks = self._runner.ticks
        if run.outcome != Outcome.PLAYING:
            number = (run.number - 1 + SHOWN_LEVEL_STEP) % len(self._campaign.entries) + 1
            self._show_level(number, fly_in=True)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        viewport, rules = scene.viewport.rect, self._runner.run.world.rules
        (x, y), aspect = viewport.centre, rules.width / rules.height
        field = viewport.inset(22).fit(aspect)
        if is_wide(viewport):
            width = min(field.width, viewport.width - COLUMN - 70)
            left = x - (COLUMN + 20 + width) / 2
            field = Rect(left + COLUMN + 20, 0, width, viewport.height).fit(aspect)
            x, self.notice_area = left + COLUMN / 2 - 8, field
        else:
            beside = x + MENU_WIDTH / 2
            self.notice_area = Rect(beside, y - 206, viewport.right - beside, MENU_HEIGHT)
            canvas.box(viewport.inset(-2), faded(NIGHT, 0.72))
        scene.view, scene.theme = self._runner.view(field), self._runner.run.level.theme

        canvas.sprite("logo", x, y - 262, 104, GOLD, Finish.GOLD, sparkles=7, sparkle_size=24)
        top, step = y - 192, (MENU_HEIGHT - len(GROUP_STARTS) * GROUP_GAP) / len(self.widgets)
        for widget in self.widgets:
            top += GROUP_GAP * (widget.id in GROUP_STARTS)
            widget.rect = Rect(x - MENU_WIDTH / 2, top, MENU_WIDTH, step - 5)
            top += step
        self.draw_hint(canvas, x, top + 16, COLUMN - 30)
