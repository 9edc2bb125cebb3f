import datetime

from glbreakout.modes.run import Summary
from glbreakout.storage.store import Board, LevelRecord, SavedRun, Score

BOARD = Board("campaign", "campaign", "normal")
DAY = datetime.date(2025, 3, 14)
RECORD = LevelRecord(1, 1, 1.0)


def score(points, name="AAA", date=DAY):
    return Score(name, points, 3, date)


def points_in(store):
    return [entry.points for entry in store.top_scores(BOARD)]


def save(store, state, replaces=None, mode="campaign", level_set="campaign", points=1):
    run = SavedRun(mode, level_set, Summary(points))
    store.save_run(run, lambda: state, replaces)
    return run


def states_in(store):
    return [store.state_of(run) for run in store.saved_runs()]
