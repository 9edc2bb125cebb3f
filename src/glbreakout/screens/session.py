"""The life cycle of a run in any mode: start, pause, autosave, resume and final score."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar, cast

from glbreakout.core.errors import UserError
from glbreakout.modes import saving
from glbreakout.modes.level_set import LevelSet, title_of
from glbreakout.modes.run import Conditions, Run
from glbreakout.screens.game_screen import GameListener, GameScreen
from glbreakout.screens.pause import PauseScreen
from glbreakout.screens.results import Ending, HighScore, RunOver
from glbreakout.screens.retry_button import RetryButton
from glbreakout.screens.suspended import (
    board_of,
    describe,
    end_saved_run,
    load,
    submit_score,
    waiting_run,
)
from glbreakout.sim.events import Event
from glbreakout.sim.world import Outcome
from glbreakout.storage.store import Board, SavedRun
from glbreakout.ui.form import Question
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button

AUTOSAVE_SECONDS = 5.0  # of play

R = TypeVar("R", bound=Run)


class GameSession(GameListener, Generic[R]):
    """Opens a run's screen, and stores its progress. Nothing that the bot does is stored."""

    is_kept = True  # whether its run is suspended, and its score can enter the hall of fame

    def __init__(
        self,
        services: Services,
        levels: LevelSet,
        run: R,
        by_bot: bool = False,
        saved: SavedRun | None = None,
    ) -> None:
        """`saved` is what `run` was loaded from."""
        self._services, self._levels, self.by_bot = services, levels, by_bot
        run.columns = levels.columns
        self._unfinished = self.is_kept and not by_bot  # whether leaving should suspend the run
        self._saved = saved
        self._unsaved_seconds = 0.0  # of play
        if not by_bot:
            services.store.recognise(levels)
            services.progress.read()
        self._open(run)

    def _screen_for(self, run: R) -> GameScreen[Any]:
        raise NotImplementedError

    def _ending(self) -> Ending:
        raise NotImplementedError

    def _rematch(self) -> R:
        """The run that follows one that is over."""
        raise NotImplementedError

    @classmethod
    def start(cls, services: Services, levels: LevelSet, run: R) -> None:
        """Begin `run`, asking first if it would replace a suspended one."""
        waiting = waiting_run(services, levels, run.summary.daily)
        if waiting is None:
            cls(services, levels, run)
            return

        def replace() -> None:
            end_saved_run(services, waiting)
            cls(services, levels, run)

        resume = partial(cls.resume, services, waiting)
        answers = [
            Button("Continue the saved run", resume, detail=describe(waiting.summary)),
            Button("Start a new run", replace, detail="Ends the saved one"),
            *cls._other_answers(services, levels, run),
        ]
        text = f"{levels.title} is unfinished. Its score counts even if you end it."
        services.open(Question, "You have a saved run", text, answers)

    @classmethod
    def _other_answers(cls, services: Services, levels: LevelSet, run: R) -> list[Button]:
        return []

    @classmethod
    def resume(cls, services: Services, saved: SavedRun) -> None:
        run, key = cast(R | None, load(services, saved)), saved.level_set
        if run is None:
            services.screens.top.uncovered()
            return
        try:
            levels = run.reopen_levels(key, saved.mode)
        except UserError as error:
            cure = "If it has moved, drop it on this window to go on."
            services.notices.say(f"{title_of(key)} can't be read. {cure} {error}")
            levels = LevelSet(key, [], saved.mode, run.columns)
        cls._continue(services, levels, run, saved)

    @classmethod
    def _continue(cls, services: Services, levels: LevelSet, run: R, saved: SavedRun) -> None:
        cls(services, levels, run, saved=saved)

    @property
    def _board(self) -> Board:
        return board_of(self._levels.mode, self._levels.key, self._run)

    def _score_to_beat(self) -> int:
        return max(
            (each.points for each in self._services.store.top_scores(self._board)), default=0
        )

    def played(self, seconds: float) -> None:
        if self._services.settings.game_speed < 1:
            before = self._run.conditions
            self._run.mark(Conditions.REDUCED_SPEED)
            if self._run.conditions != before:
                self.best = self._score_to_beat()
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= AUTOSAVE_SECONDS:
            self._save_if_played()

    def saw(self, run: Run, events: Sequence[Event]) -> None:
        if not self.by_bot:
            self._services.progress.judge(run, self._levels, events)

    def paused(self) -> None:
        self._save_if_played()
        give_up = self._finish if self._unfinished and self._saved else None
        self._screen.count_down()
        self._services.screens.push(self._pause_menu(give_up))

    def _pause_menu(self, give_up: Callable[[], None] | None) -> PauseScreen:
        return PauseScreen(self._services, self._screen, self._retry_button(), give_up, self.watch)

    def _retry_button(self) -> RetryButton | None:
        """That of the pause menu."""

        def end_and_begin() -> None:
            self._end()
            self._again()

        hint = "Start afresh." + " Your score so far still counts." * self._unfinished
        return RetryButton(self._services, end_and_begin, hint)

    def left(self) -> None:
        self._save_if_played()

    def ended(self) -> None:
        self._finish()

    def _open(self, run: R) -> None:
        self._run, self._screen = run, self._screen_for(run)
        self.best = self._score_to_beat()
        self._services.screens.push(self._screen)

    def _finish(self) -> None:
        over = self._run_over()
        if self._services.screens.top is self._screen:
            self._services.screens.push(over)
        else:
            self._services.screens.replace(over)

    def _run_over(self) -> RunOver:
        return self._last_panel(self._end())

    def _end(self) -> HighScore | None:
        """The score is stored before the suspended run goes, so that a crash loses neither."""
        if not self._unfinished:
            return None
        self._unfinished, run, store = False, self._run, self._services.store
        rivals = store.top_scores(self._board)
        token = submit_score(self._services, self._board, run)
        self._services.progress.run_ended(run)
        if self._saved:
            store.discard(self._saved)
        place = 1 + sum(rival.points >= run.score for rival in rivals)
        return (
            HighScore(self._board, token, place, bool(rivals)) if token and run.is_notable else None
        )

    def _last_panel(self, high_score: HighScore | None) -> RunOver:
        return RunOver(self._services, self._screen, self._ending(), high_score, self._again)

    def _again(self) -> None:
        self._services.screens.pop_through(self._screen)
        type(self)(self._services, self._levels, self._rematch(), self.by_bot)

    def _save_if_played(self) -> None:
        """An idle window writes nothing, so it can't bring back what another has moved on from."""
        if self._unsaved_seconds and self._run.outcome == Outcome.PLAYING:
            self._save(self._run)

    def _save(self, run: R) -> None:
        self._unsaved_seconds = 0.0
        if self._unfinished and (self._saved or run.summary.has_progress):
            saved = SavedRun(self._levels.mode, self._levels.key, run.summary)
            self._services.store.save_run(saved, saving.snapshot_later(run), self._saved)
            self._saved = saved


def fresh_seed() -> int:
    return secrets.randbelow(2**31)
