import datetime
from collections import Counter
from pathlib import Path

import pytest

from glbreakout.core.errors import UserError
from glbreakout.modes.heist.options import HeistOptions, daily_options
from glbreakout.modes.heist.tables import PADDLES
from glbreakout.modes.progress.feats import FEATS
from glbreakout.modes.progress.history import CROWN_IDS
from glbreakout.modes.progress.unlocks import UNLOCKS, WIN_IDS, Progress, name_of, unlocked_by
from glbreakout.modes.registry import MODES
from glbreakout.sim.perks.charms import CHARMS

DOC = (Path(__file__).parents[3] / "docs" / "feats.md").read_text(encoding="utf-8")


def test_a_new_player_has_one_paddle_and_about_half_of_the_charms_with_some_of_each_tier():
    charms = Progress().allowed(HeistOptions()).charms
    tiers = Counter(CHARMS[charm].tier for charm in charms)
    assert list(filter(Progress().has, PADDLES)) == ["apprentice"]
    assert 0.4 < len(charms) / len(CHARMS) < 0.6
    assert min(tiers[charm.tier] for charm in CHARMS.values()) >= 2


def test_everything_can_be_unlocked_and_says_how():
    everything = Progress(frozenset([*FEATS, *WIN_IDS]), stars=180, heists=5)
    assert everything.unlocked == list(UNLOCKS)
    assert everything.allowed(HeistOptions(8, "gambler")) == HeistOptions(8, "gambler")
    assert all(name_of(item) and Progress().how_to_unlock(item) for item in UNLOCKS)


def test_each_of_the_first_five_heists_unlocks_something():
    assert [len(Progress(heists=count).unlocked) for count in range(6)] == [0, 1, 2, 3, 4, 5]


def test_every_mode_unlocks_something():
    assert {feat.mode for id, feat in FEATS.items() if unlocked_by(id)} == set(MODES)


def test_a_win_opens_the_next_rank_and_no_more():
    progress = Progress(frozenset(WIN_IDS[:2]))
    assert progress.allowed(HeistOptions(rank=3)).rank == progress.top_rank == 3
    with pytest.raises(UserError, match=r"rank 4 is locked\. Win a heist at rank 3"):
        progress.allowed(HeistOptions(rank=4))


def test_a_daily_has_everything():
    for day in range(1, 7):
        daily = daily_options(datetime.date(2027, 1, day))
        assert Progress().allowed(daily) == daily


def test_there_are_117_crowns():
    assert len(set(CROWN_IDS)) == 117


def test_the_manual_lists_every_feat_and_unlock():
    rows = [f"| {feat.title} | {feat.sentence} |" for feat in FEATS.values()]
    rows += [name_of(item)[1] for item in UNLOCKS if item in CHARMS or item in PADDLES]
    assert not [row for row in rows if row not in DOC]
