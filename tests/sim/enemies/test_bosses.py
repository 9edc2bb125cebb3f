"""A boss that is built of groups: its core, its armour, its phases and its collapse."""

from dataclasses import replace

import pytest

from glbreakout.sim.bricks import damage
from glbreakout.sim.enemies import enemies
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.events import EventType
from glbreakout.sim.world import Outcome
from tests.sim.worlds import SPARE, group_of, hover, play, tick, told, until, world_of

ARMOUR, SECOND_ARENA = slice(1, 9), slice(9, None)


@pytest.fixture
def world():
    groups = [
        group_of(".", path=((30.0, 25.0), (70.0, 25.0)), seconds=8.0, core=True),
        group_of("o" * 8, at=(0.0, 0.0), ring=10.0, spin=40.0, parent=0, armour=True),
        group_of("B.o", at=(50.0, 55.0), boss_phases=(2,)),
    ]
    world = world_of(SPARE, groups=groups, enemy_types=[EnemyType.MAGPIE], finishing_shot=False)
    world.paddles[0].immune_until = 10**9
    return world


def standing(world, slots):
    return int((world.grid.cells["kind"][world.grid.still :][slots] > 0).sum())


def strip(world, count):
    damage.vaporise(world, world.grid.breakable_cells()[1 : 1 + count])


def end_phase(world):
    hover(world)
    strip(world, 4)
    until(world, EventType.BOSS_OPENED, 13)
    tick(world)
    boss = world.boss
    boss.hit_at = 0
    with pytest.MonkeyPatch.context() as patch:  # a blow that lands within the next tick
        patch.setattr(enemies, "_roam", lambda *_: enemies.hurt(world, boss, boss.kind.health // 3))
        return tick(world)


def test_the_core_rides_on_its_group_from_the_start(world):
    assert (world.boss.x, world.boss.y) == (30, 25)
    play(world, 2)
    assert (world.boss.x, world.boss.y) == pytest.approx((50, 25))


def test_the_shield_holds_for_twelve_seconds_of_play_and_until_half_the_armour_is_gone(world):
    play(world, 3)
    hover(world)
    strip(world, 3)
    assert not told(play(world, 14), EventType.BOSS_OPENED)
    enemies.hurt(world, world.boss)
    assert world.boss.health == world.boss.kind.health

    strip(world, 1)
    until(world, EventType.BOSS_OPENED, 0.1)
    tick(world)
    enemies.hurt(world, world.boss)
    assert world.boss.health == world.boss.kind.health - 1


def test_each_phase_renews_the_armour_and_has_its_own_arena(world):
    seen = [(standing(world, ARMOUR), standing(world, SECOND_ARENA), world.bricks_left)]
    for _ in range(2):
        end_phase(world)
        seen.append((standing(world, ARMOUR), standing(world, SECOND_ARENA), world.bricks_left))
    assert seen == [(8, 0, 9), (8, 2, 10), (8, 0, 9)]


def test_its_fall_starts_no_endgame(world):
    for _ in range(2):
        end_phase(world)
    world.rules = replace(world.rules, finishing_shot=True)
    hover(world)
    strip(world, 8)
    assert not told(end_phase(world), EventType.ENDGAME_BEGAN)


def test_its_fall_spreads_outwards_and_takes_everything(world):
    for _ in range(3):
        end_phase(world)
    play(world, 0.25)
    assert (standing(world, ARMOUR), world.bricks_left) == (0, 1)
    play(world, 1.1)
    assert (world.outcome, world.bricks_left) == (Outcome.CLEARED, 0)
