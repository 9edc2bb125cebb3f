"""Jewels, the tray and sets."""

from itertools import product

import numpy as np

from glbreakout.sim.bricks import damage
from glbreakout.sim.bricks.jewel_sets import VARIETIES, is_set, traits
from glbreakout.sim.bricks.kinds import Kind, brick
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.catching import are_good
from glbreakout.sim.rules import Rules
from glbreakout.sim.start import new_world
from glbreakout.sim.world import NO_CELL
from tests.sim.worlds import SPARE, brick_at, cell, hit, told, world_of


def with_jewels(*varieties):
    legend = {
        mark: brick(Kind.JEWEL, variety=v) for mark, v in zip("abcde", varieties, strict=False)
    }
    return world_of(SPARE, "".join(legend), legend=legend)


def test_a_set_has_each_trait_all_alike_or_all_different():
    assert {traits(variety) for variety in range(VARIETIES)} == set(product(range(3), repeat=3))
    for three in product(range(VARIETIES), repeat=3):
        by_trait = zip(*map(traits, three), strict=True)
        assert is_set(*three) == all(len(set(values)) != 2 for values in by_trait)


def test_the_seed_chooses_the_varieties_that_the_level_leaves_open():
    first, second = (world_of(*["J" * 10] * 20, seed=seed).grid.cells["variety"] for seed in (0, 1))
    assert set(first.tolist()) == set(range(VARIETIES))
    assert (first != second).any()


def test_with_two_in_the_tray_one_jewel_turns_into_the_third():
    world = with_jewels(0, 13, 5, 5)
    hit(world, 0, 1)
    assert (world.tray, world.key_jewel) == ([0], NO_CELL)
    hit(world, 1, 1)
    assert (world.tray, world.key_jewel) == ([0, 13], cell(3, 1))
    assert [brick_at(world, column, 1)["variety"] for column in (2, 3)] == [5, 26]


def test_a_set_pays_a_bonus_and_a_good_drop_and_empties_the_tray():
    world = with_jewels(0, 13, 5, 5)
    events = [event for column in (0, 1, 3) for event in hit(world, column, 1)]
    assert len(told(events, EventType.JEWEL_SET)) == 1
    assert (world.score, world.tray, world.key_jewel) == (28_000, [], NO_CELL)
    assert are_good(world.drops.tag).tolist() == [True]


def test_without_a_set_the_oldest_leaves_and_the_key_jewel_changes():
    world = with_jewels(0, 13, 5, 5)
    for column in range(3):
        hit(world, column, 1)
    assert (world.score, world.tray) == (3000, [13, 5])
    assert is_set(13, 5, brick_at(world, 3, 1)["variety"])


def test_there_is_no_key_jewel_once_the_last_has_gone():
    world = with_jewels(0, 13)
    hit(world, 0, 1)
    hit(world, 1, 1)
    assert (world.key_jewel, len(world.jewels)) == (NO_CELL, 0)


def test_the_key_is_a_standing_jewel_among_thousands_of_broken_ones():
    world = new_world(np.full((100, 100), brick(Kind.JEWEL)), Rules())
    world.tray = [0, 1]
    damage.vaporise(world, np.arange(7, 9999))
    assert (world.key_jewel, world.jewels.tolist()) == (9999, [*range(7), 9999])
