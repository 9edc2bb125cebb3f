"""A sample of benchmarks/campaign.py, and proof that its verdict can go against the campaign."""

from dataclasses import replace
from statistics import median

import pytest

from benchmarks.campaign import Play, pacing_goals, play
from glbreakout.modes.run import CASUAL, EXPERT

ORDINARY = Play(1, CASUAL, cleared=True, seconds=60, last_quarter=0.2, lives_lost=1, score=100)
SKILLED = replace(ORDINARY, skill=EXPERT, seconds=30, score=250)


def missed(*plays):
    return [
        title for title, value, least, most in pacing_goals(plays) if not least <= value <= most
    ]


def test_a_casual_player_clears_the_first_level_in_45_seconds():
    plays = [play(1, seed, CASUAL) for seed in range(5)]
    assert all(one.cleared for one in plays)
    assert median(one.seconds for one in plays) <= 45


# One play is no median, so these ask only that it ends.
@pytest.mark.parametrize("number", [17, 23, 41, 60], ids=["metal", "healing", "invisible", "boss"])
def test_the_expert_clears_a_later_level(number):
    assert play(number, 0, EXPERT).cleared


def test_a_play_that_runs_out_of_time_is_not_cleared():
    assert not play(1, 0, EXPERT, seconds=2).cleared


@pytest.mark.parametrize(
    ("plays", "complaint"),
    [
        ([replace(ORDINARY, seconds=81), SKILLED], "median"),
        ([*[ORDINARY] * 4, replace(ORDINARY, seconds=300), SKILLED], "90th"),
        ([replace(ORDINARY, last_quarter=0.4), SKILLED], "last quarter"),
        ([ORDINARY, replace(ORDINARY, cleared=False), SKILLED], "cleared"),
        ([ORDINARY, replace(SKILLED, seconds=50)], "as fast"),
        ([ORDINARY, replace(SKILLED, score=150)], "score"),
    ],
)
def test_each_missed_goal_is_reported(plays, complaint):
    [miss] = missed(*plays)
    assert complaint in miss
