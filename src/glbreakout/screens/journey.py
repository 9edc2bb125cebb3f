"""A run through a set of levels: from one to the next, by way of the campaign's bonus rounds."""

from typing import Any

from glbreakout.core.errors import UserError
from glbreakout.level.themes import LEVELS_PER_WORLD
from glbreakout.modes.campaign import Campaign, Result
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.level_set import CAMPAIGN, LevelSet
from glbreakout.screens.finale import Finale
from glbreakout.screens.game_screen import GameScreen
from glbreakout.screens.jam.bonus import BonusBriefing, BonusOver
from glbreakout.screens.jam.screen import JamScreen
from glbreakout.screens.level_watch import LevelWatch
from glbreakout.screens.play import PlayScreen
from glbreakout.screens.results import Ending, LastLevelCleared, LevelCleared, RunOver
from glbreakout.screens.shell import Shell
from glbreakout.screens.sitting import Sitting, fresh_seed
from glbreakout.screens.widgets import Button
from glbreakout.sim.world import Outcome
from glbreakout.storage.store import Board, LevelRecord

BONUS_AFTER = [world * LEVELS_PER_WORLD for world in (1, 3, 5)]
FAULT = "level"


class Journey(Sitting[Campaign]):
    @classmethod
    def _other_answers(cls, shell: Shell, levels: LevelSet, run: Campaign) -> list[Button]:
        return [
            Button("Keep it", lambda: Replay(shell, levels, run), detail=f"Just level {run.number}")
        ]

    def _screen_for(self, run: Campaign) -> GameScreen[Any]:
        if run.bonus:
            return JamScreen(self._shell, self, run.bonus, self._by_bot)
        return PlayScreen(self._shell, self, run, self._by_bot)

    def _open(self, run: Campaign) -> None:
        super()._open(run)
        self._watch = None
        if run.bonus and not run.bonus.world.tick:
            self._shell.push(BonusBriefing(self._shell, self._screen, self._by_bot))
        for entry in self._levels.entries[run.number - 1 : run.number]:
            self._watch = LevelWatch(entry.file)

    def watch(self, seconds: float) -> None:
        """A level whose file is saved starts again as it now is."""
        screen, faults = self._screen, self._shell.notices.faults
        if not (isinstance(screen, PlayScreen) and self._watch and self._watch.poll(seconds)):
            return
        try:
            self._levels, level, number = self._levels.reread(self._run.number)
        except UserError as error:
            faults[FAULT] = str(error)
            return
        faults[FAULT] = None
        self._run = self._run.restarted_as(level, number)
        screen.play(self._run)
        self._suspend(self._run)

    def left(self) -> None:
        self._shell.notices.faults[FAULT] = None
        super().left()

    def ended(self) -> None:
        if self._run.bonus:
            self._bonus_ended(self._run.bonus)
        elif self._run.outcome == Outcome.CLEARED:
            self._level_cleared()
        else:
            super().ended()

    def _level_cleared(self) -> None:
        shell, run = self._shell, self._run
        result, upcoming = self._record(), self._levels.after(run.number)
        if upcoming is None:
            over = self._run_over()
            shell.push(LastLevelCleared(shell, self._screen, result, over, self._by_bot))
            return
        self._report_passed_over(run.number, upcoming[1])
        following = run.followed_by(*upcoming)
        if self._levels.key == CAMPAIGN and run.number in BONUS_AFTER:
            following.bonus = JewelJam.bonus_round(run.difficulty, run.seed, run.number)
        shell.push(LevelCleared(shell, self._screen, result, self._onward(following), self._by_bot))

    def _record(self) -> Result:
        result = self._run.result()
        if not self._by_bot:
            record = LevelRecord(result.stars, result.points, result.seconds)
            self._shell.store.record_level(self._board, self._run.number, record)
        return result

    def _bonus_ended(self, bonus: JewelJam) -> None:
        self._run.bank_bonus()
        onward = self._onward(self._run)
        self._shell.push(BonusOver(self._shell, self._screen, bonus, onward, self._by_bot))

    def _onward(self, run: Campaign) -> Button:
        def go_on() -> None:
            self._shell.pop_through(self._screen)
            self._open(run)

        self._suspend(run)
        return Button("Bonus round" if run.bonus else "Next level", go_on)

    def _report_passed_over(self, after: int, before: int) -> None:
        for entry in self._levels.entries[after : before - 1]:
            if entry.error:
                self._shell.notices.say(f"Level {entry.index} is passed over. {entry.error}")

    def _ending(self) -> Ending:
        run = self._run
        if run.outcome == Outcome.CLEARED:
            return Ending("You win!", "The last level is cleared", run.score, run.number, won=True)
        return Ending("Game over", f"Level {run.number}", run.score, run.number)

    def _last_panel(self, board: Board | None) -> RunOver:
        # A campaign whose files can't be read ends early, and that is no finale.
        if self._levels.key == CAMPAIGN and self._levels.entries and self._ending().won:
            records = self._shell.store.progress(self._board)
            return Finale(self._shell, self._screen, self._run, records, board, self._again)
        return super()._last_panel(board)

    def _rematch(self) -> Campaign:
        """From the level that was lost, or from the start after a win."""
        run = self._run
        level, number = run.level, run.number
        if run.outcome == Outcome.CLEARED:
            level, number = self._levels.after(0) or (level, number)
        return Campaign.begin(level, number, run.difficulty, fresh_seed())


class Replay(Journey):
    """One level, for its stars. The suspended run stays as it is."""

    is_kept = False

    def _level_cleared(self) -> None:
        panel = LevelCleared(
            self._shell, self._screen, self._record(), Button("Play again", self._again)
        )
        panel.widgets[-1].label = "Leave"
        self._shell.push(panel)

    def _rematch(self) -> Campaign:
        run = self._run
        return Campaign.begin(run.level, run.number, run.difficulty, fresh_seed())


def start_at(shell: Shell, levels: LevelSet, number: int | None = None) -> None:
    level, number = levels.starting_at(number)
    Journey.start(
        shell, levels, Campaign.begin(level, number, shell.settings.difficulty, fresh_seed())
    )
