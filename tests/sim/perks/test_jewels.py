"""Each of the 27 jewels does what its three attributes say, and each set fuses by rule."""

from itertools import combinations

import numpy as np
import pytest

from glbreakout.sim.bricks.jewel_sets import is_set, traits
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import BallKind
from glbreakout.sim.events import EventType
from glbreakout.sim.perks import jewel_hooks
from glbreakout.sim.perks.descriptions import sentence_of, title_of
from glbreakout.sim.perks.jewel_powers import JEWEL_IDS, SIZES, Effect, crown_id, powers_of
from glbreakout.sim.rules import ticks
from tests.sim.perks.rooms import WALL, bounce_off_a_wall, hits_left, rest, return_ball, wearing
from tests.sim.worlds import hit, play, told, until

SETS = [three for three in combinations(range(27), 3) if is_set(*three)]


def break_a_brick(world):
    column = int(world.grid.cells["kind"][60:70].nonzero()[0][-1])
    world.grid.cells["strength"][60 + column] = 1
    return hit(world, column, 6)


TRIGGERS = {
    "break": (break_a_brick, 4),
    "return": (return_ball, 1),
    "bounce": (bounce_off_a_wall, 2),
}


def room(perk, **options):
    return wearing(perk, *WALL, "4" * 10, **options)


def fired(events):
    return len(told(events, EventType.PERK_FIRED))


@pytest.mark.parametrize("jewel", JEWEL_IDS)
def test_its_shape_says_when_it_fires_and_its_colour_and_count_say_what(jewel):
    effect, trigger, _ = jewel.split("-")
    world, (act, every), strikes = room(jewel), TRIGGERS[trigger], JEWEL_IDS.index(jewel) % 3 + 1
    for name, (other, _) in TRIGGERS.items():
        assert name == trigger or not sum(fired(other(world)) for _ in range(4))
    assert not sum(fired(act(world)) for _ in range(every - 1))
    before = hits_left(world) - 4 * (trigger == "break")
    events = act(world)

    size = SIZES[Effect[effect.upper()]][strikes - 1]
    assert fired(events) == 1
    assert str(size) in sentence_of(jewel) or size == 1
    if effect == "spark":
        assert world.balls.expires_at.tolist() == [0] + [world.tick + ticks(size)] * strikes
    else:
        struck = told(events, EventType[f"{effect.upper()}_STRIKE"])
        assert [event.where.shape[1] - 1 for event in struck] == [size] * strikes
        assert before - hits_left(world) == strikes * size * {"fire": 1, "lightning": 3}[effect]


def test_big_fire_is_a_patch_near_the_ball_and_big_lightning_a_column():
    [fire] = told(return_ball(room("fire-return-big")), EventType.FIRE_STRIKE)
    [bolt] = told(return_ball(room("lightning-return-big")), EventType.LIGHTNING_STRIKE)
    assert np.hypot(*(fire.where[:, 1:] - [[50], [32.5]])).max() < 16
    assert len(set(bolt.where[0, 1:])) == 1


def test_a_seeking_strike_takes_the_toughest_brick_and_an_open_boss_before_that():
    world = wearing("fire-return-seeking", "4ooooooooo", "o" * 10, enemy_types=[EnemyType.MAGPIE])
    boss = world.boss
    return_ball(world)
    assert (world.grid.cells["strength"][0], boss.health) == (3, boss.kind.health)
    rest(world, 2)
    boss.shielded_until = 0
    return_ball(world)
    assert boss.health == boss.kind.health - 1


def test_a_jewel_must_recharge():
    world = room("fire-return-big")
    assert [fired(return_ball(world)) for _ in range(2)] == [1, 0]
    rest(world, 1.5)
    assert fired(return_ball(world))


def test_sparks_stay_above_the_paddle_break_bricks_and_fade():
    world = wearing("spark-return-seeking", "o" * 10, *".........", "o" * 10)
    return_ball(world)
    world.balls.heading[:, 0] = 0
    assert (world.balls.kind[1:] == BallKind.SEEKING_SPARK).all()
    play(world, 0.4)
    lowest = 0
    while len(world.balls) > 1:
        lowest = max(lowest, world.balls.position[1, 1:].max())
        play(world, 1 / 120)
    assert (
        lowest < jewel_hooks.SPARK_FLOOR + 2 and world.bricks_broken > 0 and world.tick < ticks(4)
    )


def test_sparks_do_not_save_a_life():
    world = room("spark-return-big")
    return_ball(world)
    world.balls.position[:, 0], world.balls.heading[:, 0] = (3, 90), (0, 1)
    until(world, EventType.LIFE_LOST, 0.1)


def test_there_are_117_crowns_each_with_a_title_and_a_sentence():
    crowns = {crown_id(three) for three in SETS}
    assert len(crowns) == 117
    assert all(title_of(each).endswith("Crown") and sentence_of(each) for each in crowns)


@pytest.mark.parametrize("three", SETS[::9])
def test_a_crown_does_far_more_than_its_three_jewels(three):
    def work_of(perks):
        world, work = wearing(perks, *WALL * 2), 0
        whole = world.grid.cells.copy()
        for turn in range(36):
            world.grid.cells[:] = whole
            world.grid.cells["strength"][110:120] = 1
            events = (return_ball, bounce_off_a_wall, lambda w: hit(w, 5, 11))[turn % 3](world)
            work += sum(e.where.shape[1] - 1 for e in events if "STRIKE" in e.type.name)
            work += (world.balls.expires_at - world.tick).clip(0).sum() / 120
            world.bricks_left = 120
            world.set_tick(world.tick + ticks(0.8))
        return work

    assert work_of(crown_id(three)) > 2.2 * work_of(" ".join(JEWEL_IDS[each] for each in three))


@pytest.mark.parametrize("three", SETS)
def test_what_a_crown_gains_follows_from_which_attributes_are_alike(three):
    same_color, same_shape, same_count = (
        len(set(each)) == 1 for each in zip(*map(traits, three), strict=True)
    )
    for variety, power in zip(three, powers_of(crown_id(three)), strict=True):
        assert power.effects[0] == traits(variety)[0]
        assert len(set(power.effects)) == (1 if same_color else 2)
        assert (len(power.triggers), power.haste > 1) == ((1, True) if same_shape else (3, False))
        assert power.strikes == traits(variety)[2] + (1 if same_count else 2)
