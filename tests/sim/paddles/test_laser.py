"""The paddle's gun."""

import numpy as np
import pytest

from glbreakout.sim.bricks.kinds import Kind, brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import Rules, ticks
from glbreakout.sim.start import new_world
from tests.sim.worlds import SPARE, brick_at, give, play, tick, told, until, world_of

SHOOT = Command(shoot=True)


def armed(*rows, **options):
    world = world_of(*rows, **options)
    world.paddles[0].x = 55
    give(world, Drop.LASER)
    return world


def test_there_is_no_gun_without_the_drop():
    assert play(world_of(SPARE), 0.5, SHOOT) == []


@pytest.mark.parametrize(("mark", "strength"), [("4", 3), ("M", 1), ("#", 1)])
def test_a_shot_is_one_ordinary_hit_on_the_first_brick_in_its_way(mark, strength):
    world = armed(".....o", "....." + mark)
    tick(world, SHOOT)
    play(world, 1)
    assert brick_at(world, 5, 1)["strength"] == strength
    assert (brick_at(world, 5, 0)["kind"], len(world.shots)) == (Kind.PLAIN, 0)


@pytest.mark.parametrize("command", [SHOOT, Command(launch=True, shoot=True)])
def test_holding_or_hammering_the_key_fires_at_a_limited_rate(command):
    world = armed(SPARE)
    assert len(told(play(world, 1, command), EventType.SHOT)) == 4


def test_a_shot_lives_two_seconds_at_most():
    world = armed(SPARE, shot_speed=1.0)
    tick(world, SHOOT)
    play(world, 1.99)
    assert len(world.shots) == 1
    tick(world)
    assert (len(world.shots), world.tick) == (0, 1 + ticks(2))


def test_no_shot_is_ever_inside_a_brick_however_fine_and_low_the_bricks():
    world = new_world(np.full((400, 200), brick(Kind.GROWING)), Rules(drop_chance=0))
    give(world, Drop.TWIN_SHOT)
    grid, seen = world.grid, 0
    for _ in range(ticks(2)):
        tick(world, SHOOT)
        column, row = (world.shots.position / grid.cell_size).astype(int)
        cells = (row * grid.columns + column)[row < grid.rows]
        assert not grid.cells["kind"][cells].any()
        seen += len(world.shots)
    assert seen and world.bricks_broken


def test_a_shot_hurts_an_enemy():
    world = armed(SPARE, enemy_types=[EnemyType.WARDEN])
    world.boss.shielded_until = 0
    until(world, EventType.ENEMY_HIT, seconds=5, command=Command(target=75, shoot=True))
    assert world.boss.health == world.boss.kind.health - 1
