"""Lists, loads and ends suspended runs, and tells the player if one can't be loaded."""

import datetime

from glbreakout.modes import saving
from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN, LevelSet
from glbreakout.modes.registry import MODES
from glbreakout.modes.run import Run, Summary
from glbreakout.storage.store import Board, SavedRun, Score
from glbreakout.ui.shell import Shell


def saved_runs(shell: Shell) -> list[SavedRun]:
    """Newest first, then any with no progress. A newer version may have saved other modes."""
    runs = [run for run in shell.store.saved_runs() if run.mode in MODES]
    return sorted(runs, key=lambda run: not run.summary.has_progress)


def waiting_run(shell: Shell, levels: LevelSet) -> SavedRun | None:
    """The latest of this set that has progress."""
    shell.store.recognise(levels)
    modes = {levels.mode}
    if levels.mode == CAMPAIGN and any(entry.picture_digest for entry in levels.entries):
        modes.add(AVALANCHE)  # it may have held only pictures then
    runs = (run for run in saved_runs(shell) if run.summary.has_progress)
    return next((run for run in runs if run.level_set == levels.key and run.mode in modes), None)


def load(shell: Shell, saved: SavedRun) -> Run | None:
    state = shell.store.state_of(saved)
    if state is None:
        shell.notices.say("Another window has played that run on, or ended it.")
        return None
    try:
        return saving.restore(MODES[saved.mode].kind, state)
    except saving.NewerRunError as error:
        shell.notices.say(str(error))
    except saving.UnreadableRunError:
        shell.store.set_aside(saved)
    return None


def end_saved_run(shell: Shell, saved: SavedRun) -> None:
    """Its score is stored before it goes, so that a crash loses neither."""
    if run := load(shell, saved):
        submit_score(shell, Board(saved.mode, saved.level_set, run.difficulty), run)
        shell.store.discard(saved)


def submit_score(shell: Shell, board: Board, run: Run) -> str | None:
    """Under the last name given. Returns its token, if it has a place in the hall of fame."""
    if not shell.store.qualifies(board, run.score):
        return None
    name = shell.settings.player_name or "Player"
    return shell.store.add_score(board, Score(name, run.score, run.reached, datetime.date.today()))


def describe(summary: Summary) -> str:
    if summary.points:
        return "{} – {}".format(*summary.points)
    if summary.in_bonus_round:
        return f"Bonus · {summary.score:,}"
    if summary.level:
        return f"Level {summary.level} · {summary.score:,}"
    return f"{summary.score:,} points"
