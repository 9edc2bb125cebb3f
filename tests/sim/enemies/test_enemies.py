"""Motes, sentries and the three bosses."""

import numpy as np
import pytest

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks import damage
from glbreakout.sim.enemies import enemies
from glbreakout.sim.enemies.kinds import ENEMIES, EnemyType
from glbreakout.sim.entities import Command, Movers
from glbreakout.sim.events import EventType
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import Outcome
from tests.sim.worlds import SPARE, hover, park, play, throw, tick, told, until, world_of

BOSSES = [enemy_type for enemy_type in EnemyType if ENEMIES[enemy_type].boss]
SHOOTERS = [enemy_type for enemy_type in EnemyType if ENEMIES[enemy_type].attack_seconds]


def facing(enemy_type, phase=0):
    world = world_of(SPARE, *["."] * 8, enemy_types=[enemy_type])
    play(world, 3.6)
    enemy = world.enemies[0]
    enemy.health -= phase * enemy.health // 3
    hover(world)
    return world, enemy


def strike(world, enemy):
    throw(world, enemy.x, enemy.y + enemy.kind.radius + world.ball_radius + 0.1)
    return tick(world)


def test_a_mote_deflects_the_ball_falls_for_points_and_comes_back():
    world, mote = facing(EnemyType.MOTE)
    assert told(strike(world, mote), EventType.ENEMY_DOWN)
    assert world.balls.heading[1, 0] > 0.9 and world.score == 3000
    strike(world, mote)
    assert world.balls.heading[1, 0] == -1
    park(world)
    play(world, 11.9)
    assert mote.health == 0
    play(world, 0.2)
    assert mote.health == 1


def test_a_rattling_ball_hurts_an_enemy_once():
    world, sentry = facing(EnemyType.SENTRY)
    for _ in range(5):
        strike(world, sentry)
    assert sentry.health == 1


@pytest.mark.parametrize("enemy_type", EnemyType)
def test_an_enemy_roams_within_the_field_and_well_above_the_paddle(enemy_type):
    world, enemy = facing(enemy_type)
    park(world)
    x, y = np.array([(tick(world), enemy.x, enemy.y)[1:] for _ in range(ticks(20))]).T
    reach = enemy.kind.radius
    assert reach < x.min() < 25 and 75 < x.max() < 100 - reach
    assert enemy.kind.radius < y.min() and y.max() < 60
    assert world.ruleset.lives == 3  # and it holds its fire while the ball waits


@pytest.mark.parametrize("enemy_type", SHOOTERS)
def test_bolts_land_where_they_were_warned_of_a_second_before(enemy_type):
    world, enemy = facing(enemy_type)
    until(world, EventType.ENEMY_WARNING)
    warned_at, aims, place = world.tick, enemy.aims, enemy.place
    assert aims and not len(world.bolts)
    until(world, EventType.ENEMY_SHOT, command=Command(target=0))
    assert world.tick - warned_at == ticks(1) and (enemy.place == place).all()
    (x, y), (dx, dy) = world.bolts.position, world.bolts.heading
    assert x + dx * (world.paddles[0].y - y) / dy == pytest.approx(aims)


@pytest.mark.parametrize(("target", "lives"), [(50, 2), (10, 3)])
def test_a_bolt_costs_a_life_unless_it_is_dodged(target, lives):
    world, _ = facing(EnemyType.SENTRY)
    until(world, EventType.ENEMY_SHOT)
    play(world, 3, Command(target=target))
    assert (world.ruleset.lives, len(world.bolts)) == (lives, 0)


def test_the_paddle_is_immune_for_three_seconds_after_a_lost_life():
    world = world_of(SPARE)
    lost_at = []
    for _ in range(ticks(4)):
        world.bolts = Movers.vertical(point(50, 84), 1.0, 0)
        lost_at += [world.tick * TICK for _ in told(tick(world), EventType.LIFE_LOST)]
    assert np.diff(lost_at) == pytest.approx([3])


@pytest.mark.parametrize("enemy_type", BOSSES)
def test_a_boss_has_three_phases_and_its_fall_clears_the_level(enemy_type):
    world, boss = facing(enemy_type)
    events = []
    for health in range(boss.kind.health, 0, -1):
        assert (boss.health, world.ends_at) == (health, None)
        park(world)
        play(world, enemies.BOSS_RECOVERY * TICK)
        boss.shielded_until = 0
        events += strike(world, boss)
    assert len(told(events, EventType.BOSS_PHASE)) == 2
    assert told(events, EventType.BOSS_DOWN)[0].value == boss.kind.points
    play(world, 1.4)
    assert (world.outcome, world.bricks_left) == (Outcome.CLEARED, 0)


def test_a_boss_level_outlasts_its_bricks():
    world = world_of("#", enemy_types=[EnemyType.WARDEN])
    play(world, 1)
    assert world.outcome == Outcome.PLAYING and not world.ruleset.beam.is_endgame


@pytest.mark.parametrize(
    ("enemy_type", "bolts"),
    [(EnemyType.WARDEN, [1, 2, 3]), (EnemyType.WEAVER, [3, 4, 5]), (EnemyType.EMPRESS, [1, 2, 3])],
)
def test_a_boss_fires_more_with_each_phase_and_always_leaves_somewhere_to_stand(enemy_type, bolts):
    for phase, count in enumerate(bolts):
        world, boss = facing(enemy_type, phase)
        until(world, EventType.ENEMY_WARNING)
        assert (boss.phase, len(boss.aims)) == (phase, count)
        refuge = max(range(9, 92), key=lambda x: min(abs(x - aim) for aim in boss.aims))
        until(world, EventType.ENEMY_SHOT, command=Command(target=refuge))
        play(world, 2.5)
        assert world.ruleset.lives == 3


def test_the_weaver_spins_bricks():
    world, _ = facing(EnemyType.WEAVER)
    until(world, EventType.BRICK_GROWN)
    assert world.bricks_left == len(world.grid.breakable_cells()) == 9


def test_the_empress_calls_her_court_and_follows_a_lance_with_a_pincer():
    world, empress = facing(EnemyType.EMPRESS)
    world.paddles[0].immune_until = 10**6
    until(world, EventType.ENEMY_SHOT)
    until(world, EventType.ENEMY_WARNING)
    assert empress.aims == [29, 71]
    assert [(enemy.type, enemy.health) for enemy in world.enemies[1:]] == [(EnemyType.MOTE, 1)]


def test_an_enemy_that_returns_pays_only_for_its_first_fall():
    world = world_of(SPARE, enemy_types=[EnemyType.MOTE])
    park(world)
    (mote,) = world.enemies
    for _ in range(3):
        play(world, 13)
        assert mote.health
        enemies.hurt(world, mote)

    assert world.score == mote.kind.points


def test_the_weaver_spins_only_so_many_bricks():
    world = world_of(*["."] * 9, enemy_types=[EnemyType.WEAVER], lives=999, finishing_shot=False)
    spun = []
    for _ in range(3):
        for _ in range(60):
            hover(world)
            play(world, 1)
            damage.vaporise(world, world.grid.breakable_cells())
        spun.append(world.bricks_broken)

    assert 0 < spun[0] < spun[1] == spun[2]
