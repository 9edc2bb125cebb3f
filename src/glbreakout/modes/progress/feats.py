"""The table of feats, and which of them a run can earn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from glbreakout.modes.campaign import Campaign
from glbreakout.modes.heist.rooms import LAST_ROOM, ROOMS_A_VAULT
from glbreakout.modes.heist.run import Heist
from glbreakout.modes.heist.tables import RANKS
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.level_set import AVALANCHE, CAMPAIGN, LevelSet
from glbreakout.modes.match import Match
from glbreakout.modes.registry import DUEL, HEIST, JEWEL_JAM, SQUASH
from glbreakout.modes.run import Run
from glbreakout.sim.enemies.kinds import ENEMIES, EnemyType
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.perks.jewel_powers import alike, varieties_of
from glbreakout.sim.world import Outcome

Events = Sequence[Event]
Test = Callable[[Any, Events], object]  # of a run and a frame's events; true earns the feat


@dataclass(frozen=True)
class Feat:
    mode: str
    title: str
    sentence: str
    icon: str  # a sprite
    test: Test
    on_own_levels: bool = False  # in place of the built-in ones, which can't be made easy


def _saw(event_type: EventType, value: int = 0, count: int = 1) -> Test:
    """An event with at least this value, in at least so many places."""
    return lambda _, events: any(
        each.type is event_type and each.value >= value and each.where.shape[1] >= count
        for each in events
    )


def _cleared(condition: Callable[[Any], object] = lambda run: True) -> Test:
    return lambda run, _: run.outcome == Outcome.CLEARED and condition(run)


def _beat_computer(condition: Callable[[Match], bool] = lambda run: True) -> Test:
    return _cleared(lambda run: run.computer and condition(run))


def _rooms(count: int, rank: int = 1) -> Test:
    return lambda run, _: run.rooms_cleared >= count and run.options.rank >= rank


def _fused(condition: Callable[[tuple[bool, ...]], bool]) -> Test:
    """`condition` takes whether a crown's colours, shapes and counts are alike."""
    is_met = cache(lambda crown: condition(alike(varieties_of(crown))))
    return lambda run, _: any(map(is_met, run.build.fusions))


def _has_boss(run: Campaign) -> bool:
    return any(ENEMIES[enemy].boss for enemy in run.level.enemies)


# The database holds these ids, which must never change.
# fmt: off
FEATS: dict[str, Feat] = {
    "clean-sweep": Feat(CAMPAIGN, "Clean Sweep", "Earn three stars on a level.", "icon/star",
        _cleared(lambda run: run.result().stars == 3)),
    "matched-set": Feat(CAMPAIGN, "Matched Set", "Complete a set in the jewel tray.", "jewel/0/1",
        _saw(EventType.JEWEL_SET)),
    "on-a-roll": Feat(CAMPAIGN, "On a Roll", "Raise the multiplier to ×8.", "drop/fast_ball",
        _saw(EventType.COMBO, value=8)),
    "plate-spinner": Feat(CAMPAIGN, "Plate Spinner", "Have six balls in play.", "drop/split",
        lambda run, _: len(run.world.balls) >= 6),
    "close-call": Feat(CAMPAIGN, "Close Call", "Clear a level on your last life.", "icon/heart",
        _cleared(lambda run: run.ruleset.lives == 1)),
    "giant-killer": Feat(CAMPAIGN, "Giant Killer", "Defeat a boss.", "drop/laser",
        _cleared(_has_boss)),
    "untouchable": Feat(CAMPAIGN, "Untouchable", "Defeat a boss without losing a life.",
        "drop/ghost", _cleared(lambda run: _has_boss(run) and not run.ruleset.lives_lost)),
    "regicide": Feat(CAMPAIGN, "Regicide", "Defeat the Empress.", "drop/twin_shot",
        _cleared(lambda run: EnemyType.EMPRESS in run.level.enemies)),

    "first-vault": Feat(HEIST, "Breaking In", "Clear the first vault.", "icon/lock",
        _rooms(ROOMS_A_VAULT)),
    "second-vault": Feat(HEIST, "In Deep", "Clear the second vault.", "drop/darkness",
        _rooms(2 * ROOMS_A_VAULT)),
    "getaway": Feat(HEIST, "Clean Getaway", "Win a heist.", "drop/gold_shower", _rooms(LAST_ROOM)),
    "crowned": Feat(HEIST, "Crowned", "Fuse three jewels into a crown.", "jewel/1/1",
        lambda run, _: run.build.fusions),
    "purist": Feat(HEIST, "Purist", "Fuse three jewels of one colour.", "drop/energy",
        _fused(lambda same: same[0])),
    "motley": Feat(HEIST, "Motley", "Fuse three jewels that differ in everything.", "drop/joker",
        _fused(lambda same: not any(same))),
    "regalia": Feat(HEIST, "Regalia", "Fuse two crowns in one run.", "jewel/2/1",
        lambda run, _: len(run.build.fusions) >= 2),
    "magpie": Feat(HEIST, "Magpie", "Wear eight charms.", "drop/magnet",
        lambda run, _: len(run.build.charms) >= 8),
    "smash-and-grab": Feat(HEIST, "Smash and Grab", "Break 12 bricks in one blow.", "drop/bomb",
        _saw(EventType.BRICK_BROKEN, value=1, count=12)),
    "day-job": Feat(HEIST, "Day Job", "Clear the first vault of a daily heist.", "drop/more_time",
        lambda run, _: run.options.daily and run.rooms_cleared >= ROOMS_A_VAULT),
    "overtime": Feat(HEIST, "Overtime", "Go on after a win, and clear room 16.",
        "drop/slow_motion", _rooms(16)),
    "professional": Feat(HEIST, "Professional", "Win at rank 4 or higher.", "drop/life",
        _rooms(LAST_ROOM, 4)),
    "legend": Feat(HEIST, "Living Legend", f"Win at rank {len(RANKS)}.", "icon/star",
        _rooms(LAST_ROOM, len(RANKS))),

    "landslide": Feat(AVALANCHE, "Landslide", "Clear one of the three pictures.", "drop/floor",
        _cleared()),
    "blizzard": Feat(AVALANCHE, "Blizzard", "Have 1,000 balls in play, in a built-in picture.",
        "drop/double", lambda run, _: len(run.world.balls) >= 1000),
    "art-critic": Feat(AVALANCHE, "Art Critic",
        "Clear a picture of your own with 2,000 bricks or more.", "drop/dispel",
        _cleared(lambda run: run.level.breakable >= 2000), on_own_levels=True),

    "duellist": Feat(DUEL, "Duellist", "Beat the computer.", "drop/widen", _beat_computer()),
    "whitewash": Feat(DUEL, "Whitewash", "Beat the computer 7 – 0.", "drop/freeze",
        _beat_computer(lambda run: not run.standing.points[1])),
    "champion": Feat(DUEL, "Champion", "Beat the computer on Hard.", "icon/star",
        _beat_computer(lambda run: run.difficulty == "hard")),

    "club-player": Feat(SQUASH, "Club Player", "Beat the computer.", "drop/extra_ball",
        _beat_computer()),
    "long-rally": Feat(SQUASH, "Long Rally", "Play a rally of 12 returns.", "drop/chaos",
        lambda run, _: run.standing.longest_rally >= 12),

    "double": Feat(JEWEL_JAM, "Seeing Double", "Score two sets at once.", "jewel/0/2",
        _saw(EventType.COMBO, value=2)),
    "triple": Feat(JEWEL_JAM, "Hat Trick", "Score three sets at once.", "jewel/0/3",
        _saw(EventType.COMBO, value=3)),
    "cartload": Feat(JEWEL_JAM, "Cartload", "Find 15 sets in one game.", "jewel/2/3",
        lambda run, _: run.world.sets >= 15),
}
# fmt: on


def is_practice(run: Run) -> bool:
    """A heist that was begun with perks of the player's choosing earns nothing."""
    return isinstance(run, Heist) and bool(run.options.perks)


def feats_for(run: Run, levels: LevelSet) -> dict[str, Feat]:
    """Those that this run can earn. A bonus round is Jewel Jam."""
    mode = JEWEL_JAM if isinstance(run, JewelJam) else levels.mode
    is_own = levels.key != levels.mode
    if is_practice(run) or (run.columns and not is_own):  # a picture can be made tiny
        return {}
    return {
        id: feat for id, feat in FEATS.items() if (feat.mode, feat.on_own_levels) == (mode, is_own)
    }
