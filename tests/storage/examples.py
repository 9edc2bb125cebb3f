import datetime

from glbreakout.storage.store import Board, Score

BOARD = Board("campaign", "built-in", "normal")
DAY = datetime.date(2025, 3, 14)
SLOT = ("campaign", "built-in")


def score(points, name="AAA", date=DAY):
    return Score(name, points, 3, date)


def points_in(store):
    return [entry.points for entry in store.top_scores(BOARD)]
