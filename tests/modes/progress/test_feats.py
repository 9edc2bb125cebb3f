import numpy as np
import pytest

from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.progress.feats import FEATS, feats_for
from glbreakout.modes.registry import MODES, RunConfig
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.perks.jewel_powers import JEWEL_IDS, crown_id
from glbreakout.sim.world import Outcome
from tests.screens.playing import level_set

WON = {"world.outcome": Outcome.CLEARED}
ONE_COLOUR, ALL_DIFFERENT, ONE_SHAPE = map(crown_id, ((0, 1, 2), (0, 13, 26), (0, 10, 20)))


def event(event_type, value=0, count=1):
    return {"events": [Event(event_type, np.zeros((2, count)), value)]}


def heist(rooms, **options):
    return {"rooms_cleared": rooms, "options": HeistOptions(**options)}


# By feat: what earns it, and the change to that which just misses it.
CASES = {
    "clean-sweep": (WON, {"ruleset.lives_lost": 1}),
    "matched-set": (event(EventType.JEWEL_SET), event(EventType.JEWEL_TAKEN)),
    "on-a-roll": (event(EventType.COMBO, 8), event(EventType.COMBO, 7)),
    "plate-spinner": ({"world.balls": range(6)}, {"world.balls": range(5)}),
    "close-call": (WON | {"ruleset.lives": 1}, {"ruleset.lives": 2}),
    "giant-killer": (WON | {"level": 10}, {"level": 9}),
    "untouchable": (WON | {"level": 10}, {"ruleset.lives_lost": 1}),
    "regicide": (WON | {"level": 60}, {"level": 50}),
    "first-vault": (heist(4), heist(3)),
    "second-vault": (heist(8), heist(7)),
    "getaway": (heist(12), heist(11)),
    "crowned": ({"build.fusions": [ONE_SHAPE]}, {"build.fusions": []}),
    "purist": ({"build.fusions": [ONE_COLOUR]}, {"build.fusions": [ONE_SHAPE]}),
    "motley": ({"build.fusions": [ALL_DIFFERENT]}, {"build.fusions": [ONE_SHAPE]}),
    "regalia": ({"build.fusions": [ONE_SHAPE] * 2}, {"build.fusions": [ONE_SHAPE]}),
    "magpie": ({"build.charms": ["spare-key"] * 8}, {"build.charms": ["spare-key"] * 7}),
    "smash-and-grab": (event(EventType.BRICK_BROKEN, 12, 12), event(EventType.BRICK_BROKEN, 0, 99)),
    "day-job": (heist(4, daily="2027-01-31"), heist(4)),
    "overtime": (heist(16), heist(15)),
    "professional": (heist(12, rank=4), heist(12, rank=3)),
    "legend": (heist(12, rank=8), heist(11, rank=8)),
    "landslide": (WON, {"world.outcome": Outcome.LOST}),
    "blizzard": ({"world.balls": range(1000)}, {"world.balls": range(999)}),
    "art-critic": (WON | {"side": 50}, {"side": 40}),
    "duellist": (WON, {"computer": None}),
    "whitewash": (WON | {"standing.points": [7, 0]}, {"standing.points": [7, 1]}),
    "champion": (WON | {"difficulty": "hard"}, {"difficulty": "normal"}),
    "club-player": (WON, {"computer": None}),
    "long-rally": ({"standing.longest_rally": 12}, {"standing.longest_rally": 11}),
    "double": (event(EventType.COMBO, 2), event(EventType.JEWEL_SET, 10)),
    "triple": (event(EventType.COMBO, 3), event(EventType.COMBO, 2)),
    "cartload": ({"world.sets": 15}, {"world.sets": 14}),
}


@pytest.fixture(scope="module")
def built_in():
    return {mode: LevelSet.open(None, mode) for mode in MODES}


def is_earned(feat, changes, built_in, folder):
    changes, levels = dict(changes), built_in[FEATS[feat].mode]
    if side := changes.pop("side", 0):
        (folder / "own.txt").write_text(("R" * side + "\n") * side)
        levels = LevelSet.open(folder / "own.txt", FEATS[feat].mode)
    run, events = RunConfig(levels, changes.pop("level", 1)).begin(), changes.pop("events", [])
    for path, value in changes.items():
        owner, _, name = path.rpartition(".")
        setattr(getattr(run, owner) if owner else run, name, value)
    return feats_for(run, levels)[feat].test(run, events)


@pytest.mark.parametrize("feat", FEATS)
def test_each_feat_is_earned_by_what_it_says_and_not_by_less(feat, built_in, tmp_path, art):
    earns, misses = CASES[feat]
    assert is_earned(feat, earns, built_in, tmp_path)
    assert not is_earned(feat, earns | misses, built_in, tmp_path)
    assert FEATS[feat].icon in art.cells


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_has_feats_and_none_is_earned_at_the_start(mode, built_in):
    run = RunConfig(built_in[mode]).begin()
    feats = feats_for(run, built_in[mode])
    assert feats
    assert not [id for id, feat in feats.items() if feat.test(run, [])]


@pytest.mark.parametrize("mode", ["campaign", "duel", "squash"])
def test_your_own_levels_earn_nothing(mode, tmp_path):
    levels = LevelSet.open(level_set(tmp_path, "R"), mode)
    assert not feats_for(RunConfig(levels).begin(), levels)


def test_a_built_in_picture_at_another_size_earns_nothing():
    levels = LevelSet.open(None, "avalanche", columns=8)
    run = RunConfig(levels).begin()
    run.columns = levels.columns
    assert not feats_for(run, levels)


def test_a_heist_begun_with_perks_earns_nothing(built_in):
    run = RunConfig(built_in["heist"], heist=HeistOptions(perks=JEWEL_IDS[:3])).begin()
    assert not feats_for(run, built_in["heist"])
