"""A run of any mode on the screen: it pauses, is suspended, continues, and ends with a score."""

import secrets
from typing import Any, Generic, TypeVar, cast

from glbreakout.core.errors import UserError
from glbreakout.modes import saving
from glbreakout.modes.level_set import LevelSet, title_of
from glbreakout.modes.run import Run
from glbreakout.modes.table import MODES
from glbreakout.screens.form import Question
from glbreakout.screens.game_screen import GameScreen
from glbreakout.screens.pause import PauseScreen
from glbreakout.screens.results import Ending, RunOver
from glbreakout.screens.shell import Shell
from glbreakout.screens.widgets import Button
from glbreakout.sim.world import Outcome
from glbreakout.storage.store import Board, Suspended

R = TypeVar("R", bound=Run)


class Sitting(Generic[R]):
    """The host of a game's screen. Nothing that the bot does is stored."""

    is_kept = True  # whether its run is suspended, and its score can enter the hall of fame

    def __init__(self, shell: Shell, levels: LevelSet, run: R, by_bot: bool = False) -> None:
        self._shell, self._levels, self._by_bot = shell, levels, by_bot
        self._board = Board(levels.mode, levels.key, run.difficulty)
        run.columns = levels.columns
        self._unfinished = self.is_kept and not by_bot  # whether leaving should suspend the run
        self._open(run)

    def _screen_for(self, run: R) -> GameScreen[Any]:
        raise NotImplementedError

    def _ending(self) -> Ending:
        raise NotImplementedError

    def _rematch(self) -> R:
        """The run that "Play again" begins."""
        raise NotImplementedError

    @classmethod
    def start(cls, shell: Shell, levels: LevelSet, run: R) -> None:
        """Begin `run`, asking first if it would replace a suspended one."""
        waiting = waiting_run(shell, levels)
        if waiting is None:
            cls(shell, levels, run)
            return
        answers = [
            Button(
                "Continue it",
                lambda: cls.resume(shell, levels.mode, levels.key),
                detail=waiting.summary,
            ),
            Button("Replace it", lambda: cls(shell, levels, run), detail=run.summary),
            *cls._other_answers(shell, levels, run),
        ]
        text = f"You have a saved run of {levels.title}. If you replace it, its score is lost."
        shell.push(Question(shell, "Start again?", text, answers))

    @classmethod
    def _other_answers(cls, shell: Shell, levels: LevelSet, run: R) -> list[Button]:
        return []

    @classmethod
    def resume(cls, shell: Shell, mode: str, key: str) -> None:
        try:
            run = cast(R, saving.restore(MODES[mode].kind, shell.store.state_of(mode, key) or b""))
        except saving.NewerRunError as error:
            shell.notices.say(str(error))
            return
        except saving.UnreadableRunError:
            shell.store.set_aside(mode, key)
            shell.top.uncovered()
            return
        try:
            levels = LevelSet.reopen(key, mode, run.columns)
        except UserError as error:
            trouble = f"{title_of(key)} can't be read, so the run ends with this level."
            shell.notices.say(f"{trouble} {error}")
            levels = LevelSet(key, [], mode, run.columns)
        cls(shell, levels, run)

    def paused(self) -> None:
        self._suspend(self._run)
        give_up = self._finish if self._unfinished else None
        self._shell.push(PauseScreen(self._shell, self._screen, give_up, self.watch))

    def watch(self, seconds: float) -> None:
        pass

    def left(self) -> None:
        if self._run.outcome == Outcome.PLAYING:
            self._suspend(self._run)

    def ended(self) -> None:
        self._finish()

    def _open(self, run: R) -> None:
        self._run, self._screen = run, self._screen_for(run)
        self._shell.push(self._screen)
        self._suspend(run)

    def _finish(self) -> None:
        over = self._run_over()
        if self._shell.top is self._screen:
            self._shell.push(over)
        else:
            self._shell.replace(over)

    def _run_over(self) -> RunOver:
        """The score is stored before the suspended run goes, so that a crash loses neither."""
        board = self._board if self._unfinished else None
        over = self._last_panel(board)
        if self._unfinished:
            self._unfinished = False
            self._shell.store.discard(self._levels.mode, self._levels.key)
        return over

    def _last_panel(self, board: Board | None) -> RunOver:
        return RunOver(self._shell, self._screen, self._ending(), board, self._again)

    def _again(self) -> None:
        self._shell.pop_through(self._screen)
        type(self)(self._shell, self._levels, self._rematch(), self._by_bot)

    def _suspend(self, run: R) -> None:
        if self._unfinished:
            levels = self._levels
            self._shell.store.suspend(levels.mode, levels.key, run.summary, saving.snapshot(run))


def waiting_run(shell: Shell, levels: LevelSet) -> Suspended | None:
    slot = (levels.mode, levels.key)
    return next((run for run in shell.store.suspended() if (run.mode, run.level_set) == slot), None)


def fresh_seed() -> int:
    return secrets.randbelow(2**31)
