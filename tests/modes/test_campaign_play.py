"""A sample of benchmarks/campaign.py, and proof that its verdict can go against a level."""

from dataclasses import replace

import pytest

from benchmarks.campaign import Play, misses, play, play_seeds
from glbreakout.level.sources import pick, read_levels

GOOD = Play(cleared=True, seconds=50, lives_lost=0, bricks=100, beam_bricks=2)


@pytest.fixture(scope="module")
def entries():
    return read_levels(None)


def test_the_first_level_meets_its_targets(entries):
    assert misses({1: play_seeds(pick(entries, 1), 1)}) == []


# One play is no median, so these ask only that it ends.
@pytest.mark.parametrize("number", [17, 23, 41, 60], ids=["metal", "healing", "invisible", "boss"])
def test_the_bot_clears_a_later_level(entries, number):
    assert play(pick(entries, number), number, seed=0).cleared


def test_a_play_that_runs_out_of_time_is_not_cleared(entries):
    assert not play(pick(entries, 1), 1, seed=0, seconds=2).cleared


@pytest.mark.parametrize(
    ("number", "plays", "complaint"),
    [
        (2, [GOOD, GOOD, replace(GOOD, cleared=False)], "not cleared on 1 of 3"),
        (2, [replace(GOOD, seconds=151)], "too long"),
        (1, [replace(GOOD, seconds=60)], "too long"),
        (2, [replace(GOOD, beam_bricks=10)], "finishing shots"),
    ],
)
def test_each_missed_target_is_reported(number, plays, complaint):
    [miss] = misses({number: plays})
    assert complaint in miss


def test_one_slow_seed_is_no_miss():
    assert misses({2: [GOOD, replace(GOOD, seconds=150), replace(GOOD, seconds=400)]}) == []
