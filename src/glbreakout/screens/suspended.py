"""Lists, loads and ends suspended runs, and tells the player if one can't be loaded."""

import datetime

from glbreakout.modes import saving
from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN, LevelSet
from glbreakout.modes.registry import MODES
from glbreakout.modes.run import Run, Summary
from glbreakout.storage.store import Board, SavedRun, Score
from glbreakout.ui.services import Services


def saved_runs(services: Services) -> list[SavedRun]:
    """Newest first, then any with no progress. A newer version may have saved other modes."""
    runs = [run for run in services.store.saved_runs() if run.mode in MODES]
    return sorted(runs, key=lambda run: not run.summary.has_progress)


def waiting_run(services: Services, levels: LevelSet, daily: str = "") -> SavedRun | None:
    """The latest of this set that has progress. Each date's daily heist is kept apart."""
    services.store.recognise(levels)
    modes = {levels.mode}
    if levels.mode == CAMPAIGN and any(entry.picture_digest for entry in levels.entries):
        modes.add(AVALANCHE)  # it may have held only pictures then
    runs = (run for run in saved_runs(services) if run.summary.has_progress)
    runs = (run for run in runs if run.summary.daily == daily)
    return next((run for run in runs if run.level_set == levels.key and run.mode in modes), None)


def load(services: Services, saved: SavedRun) -> Run | None:
    state = services.store.state_of(saved)
    if state is None:
        services.notices.say("Another window has played that run on, or ended it.")
        return None
    try:
        return saving.restore(MODES[saved.mode].kind, state)
    except saving.NewerRunError as error:
        services.notices.say(str(error))
    except saving.UnreadableRunError:
        services.store.set_aside(saved)
    return None


def end_saved_run(services: Services, saved: SavedRun) -> None:
    """Its score is stored before it goes, so that a crash loses neither."""
    if run := load(services, saved):
        submit_score(services, board_of(saved.mode, saved.level_set, run), run)
        services.progress.run_ended(run)
        services.store.discard(saved)


def board_of(mode: str, key: str, run: Run) -> Board:
    return Board(mode, key, run.board_name, run.columns or 0, run.conditions)


def submit_score(services: Services, board: Board, run: Run) -> str | None:
    """Under the last name given. Returns its token, if it has a place in the hall of fame."""
    if not (run.is_ranked and services.store.qualifies(board, run.score)):
        return None
    name = services.settings.player_name or "Player"
    score = Score(name, run.score, run.reached, datetime.date.today())
    return services.store.add_score(board, score)


def describe(summary: Summary) -> str:
    if summary.points:
        return "{} – {}".format(*summary.points)
    if summary.in_bonus_round:
        return f"Bonus · {summary.score:,}"
    if summary.rank and summary.level:
        which = f"Daily {summary.daily}" if summary.daily else f"Rank {summary.rank}"
        return f"{which} · {'After room' if summary.is_choosing else 'Room'} {summary.level}"
    if summary.level:
        return f"Level {summary.level} · {summary.score:,}"
    return f"{summary.score:,} points"
