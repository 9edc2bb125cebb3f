"""A whole run of any mode plays with no screen."""

import pytest

from glbreakout.modes.autoplay import autoplay_to_the_end
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import MODES, RunConfig
from glbreakout.sim.world import Outcome


def test_the_campaign_goes_from_level_to_level_by_way_of_a_bonus_round():
    levels = LevelSet.open(None)
    levels.entries[11:] = []
    run = RunConfig(levels, number=10, lives=9).begin()

    seen = [part.summary for part in autoplay_to_the_end(run, levels, 600)]

    assert [(each.level, each.in_bonus_round) for each in seen] == [
        (10, False),
        (11, True),
        (11, False),
    ]
    assert 0 < seen[0].score < seen[1].score < seen[2].score


@pytest.mark.parametrize("mode", sorted(MODES.keys() - {"campaign"}))
def test_each_other_mode_plays_to_its_end(mode):
    levels = LevelSet.open(None, mode, columns=16)
    run = RunConfig(levels, difficulty="hard", lives=None if mode == "jewel-jam" else 3).begin()

    *_, last = autoplay_to_the_end(run, levels, 600)

    assert last.outcome != Outcome.PLAYING
    assert last.following(levels) is None
