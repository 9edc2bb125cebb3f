"""A run through a set of levels: from one to the next, and into the saves and the hall of fame."""

import secrets

from glbreakout.core.errors import UserError, printable
from glbreakout.modes import saving
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet, title_of
from glbreakout.screens.form import Question
from glbreakout.screens.pause import PauseScreen
from glbreakout.screens.play import PlayScreen
from glbreakout.screens.results import LevelCleared, RunOver
from glbreakout.screens.shell import Shell
from glbreakout.screens.widgets import Button
from glbreakout.sim.world import Outcome
from glbreakout.storage.store import Board, LevelRecord


class Journey:
    """Nothing that the bot does is stored."""

    def __init__(self, shell: Shell, levels: LevelSet, run: Campaign, by_bot: bool = False) -> None:
        self._shell, self._levels, self._by_bot = shell, levels, by_bot
        self._board = Board(levels.mode, levels.key, run.difficulty)
        run.columns = levels.columns
        self._unfinished = not by_bot  # whether leaving should suspend the run
        self._screen = PlayScreen(shell, self, run, by_bot)
        shell.push(self._screen)
        self._suspend(run)

    def paused(self) -> None:
        self._suspend(self._screen.run)
        give_up = None if self._by_bot else self._finish
        self._shell.push(PauseScreen(self._shell, self._screen, give_up))

    def watch(self, seconds: float) -> None:
        pass

    def left(self) -> None:
        if self._screen.run.outcome == Outcome.PLAYING:
            self._suspend(self._screen.run)

    def ended(self) -> None:
        shell, run = self._shell, self._screen.run
        if run.outcome == Outcome.LOST:
            self._finish()
            return
        result, upcoming = run.result(), self._levels.after(run.number)
        if not self._by_bot:
            record = LevelRecord(result.stars, result.points, result.seconds)
            shell.store.record_level(self._board, run.number, record)
        if upcoming is None:
            over = self._run_over(won=True)
            onward = Button("Finish", lambda: shell.replace(over))
        else:
            self._report_passed_over(run.number, upcoming[1])
            following = run.followed_by(*upcoming)
            self._suspend(following)
            onward = Button("Next level", lambda: self._go_on(following))
        shell.push(LevelCleared(shell, self._screen, result, onward, hurries=self._by_bot))

    def _report_passed_over(self, after: int, before: int) -> None:
        for entry in self._levels.entries[after : before - 1]:
            if entry.error:
                self._shell.notices.say(f"Level {entry.index} is passed over. {entry.error}")

    def _go_on(self, run: Campaign) -> None:
        self._shell.pop()
        self._screen.play(run)

    def _finish(self) -> None:
        over = self._run_over(won=False)
        if self._shell.top is self._screen:
            self._shell.push(over)
        else:
            self._shell.replace(over)

    def _run_over(self, won: bool) -> RunOver:
        """The score is stored before the suspended run goes, so that a crash loses neither."""
        run, board = self._screen.run, None if self._by_bot else self._board
        over = RunOver(
            self._shell, self._screen, won, run.world.score, run.number, board, self._again
        )
        if self._unfinished:
            self._unfinished = False
            self._shell.store.discard(self._levels.mode, self._levels.key)
        return over

    def _again(self) -> None:
        """From the level that was lost, or from the start after a win."""
        run = self._screen.run
        self._shell.pop_through(self._screen)
        level, number = run.level, run.number
        if run.outcome == Outcome.CLEARED:
            level, number = self._levels.after(0) or (level, number)
        again = Campaign.begin(level, number, run.difficulty, fresh_seed())
        Journey(self._shell, self._levels, again, self._by_bot)

    def _suspend(self, run: Campaign) -> None:
        if self._unfinished:
            summary = f"Level {run.number} · {run.world.score:,}"
            self._shell.store.suspend(
                self._levels.mode, self._levels.key, summary, saving.snapshot(run)
            )


def fresh_seed() -> int:
    return secrets.randbelow(2**31)


def start(shell: Shell, levels: LevelSet, run: Campaign) -> None:
    """Begin `run`, asking first if it would replace a suspended one."""
    waiting = [
        s for s in shell.store.suspended() if (s.mode, s.level_set) == (levels.mode, levels.key)
    ]
    if not waiting:
        Journey(shell, levels, run)
        return
    answers = [
        Button(
            "Continue it", lambda: resume(shell, levels.mode, levels.key), detail=waiting[0].summary
        ),
        Button("Replace it", lambda: Journey(shell, levels, run), detail=f"Level {run.number}"),
    ]
    text = f"You have a run of {levels.title} under way. Starting another ends it."
    shell.push(Question(shell, "Start again?", text, answers))


def start_at(shell: Shell, levels: LevelSet, number: int | None = None) -> None:
    level, number = levels.starting_at(number)
    start(shell, levels, Campaign.begin(level, number, shell.settings.difficulty, fresh_seed()))


def resume(shell: Shell, mode: str, key: str) -> None:
    try:
        run = saving.restore(Campaign, shell.store.state_of(mode, key) or b"")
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
        name = printable(run.level.name)
        shell.notices.say(f"{title_of(key)} can't be read, so the run ends with {name}. {error}")
        levels = LevelSet(key, [], mode, run.columns)
    Journey(shell, levels, run)
