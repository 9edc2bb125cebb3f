"""Power-ups compose through stats and hooks, without knowing of each other."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from glbreakout.sim import hooks
from glbreakout.sim.bricks import damage
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.events import EventType
from glbreakout.sim.hits import Cause, Hits
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import TICK
from tests.sim.worlds import SPARE, brick_at, give, hit, park, throw, tick, until, world_of

INERT = Drop.DARKNESS  # it changes no rule, so a test can hang a hook on it

NEW_POWER_UP = '''
import importlib.util, pathlib, sys

ROW = """    ECHO = 99, PowerUp("Echo", "Each break hits the brick above.", 1, 9, {"guns": 3})\\n"""

spec = importlib.util.find_spec("glbreakout.sim.powerups.kinds")
table = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
source = pathlib.Path(spec.origin).read_text("utf-8")
exec(source.replace("    # fmt: on", ROW + "    # fmt: on"), vars(table))

from glbreakout.sim import hooks
from glbreakout.sim.bricks import damage
from glbreakout.sim.hits import Cause, Hits

@hooks.on_break(table.Drop.ECHO)
def echo(world, broken):
    above = broken.cells - world.grid.columns
    damage.queue(world, Hits.of(above[above >= 0], Cause.POWER_UP))

from glbreakout.modes import saving
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet
from glbreakout.render.art import Art
from glbreakout.render.effects.drop_looks import token_table
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from tests.sim.worlds import hit, park, play, throw, tick, until

run = Campaign.begin(*LevelSet.open(pathlib.Path(sys.argv[1])).starting_at(1))
hit(run.world, 4, 3)
park(run.world)
until(run.world, EventType.GOOD_CATCH)
world = saving.restore(Campaign, saving.snapshot(run)).world
hit(world, 0, 3)
park(world)
play(world, 0.1)
throw(world, 50, 70)
tick(world, Command(shoot=True))
print(world.bricks_broken, len(world.shots), token_table(Art())[99].any())
'''
LEVEL = """
chance_drops = false
bricks = '''
R.......R
R.......R
R.......R
R...e...R
'''
[legend]
e = { color = "red", drop = "echo" }
"""


def test_a_new_power_up_is_one_row_and_one_hook(tmp_path):
    """With those alone it is named in a level, falls, acts, is saved and can be drawn."""
    (tmp_path / "level.toml").write_text(LEVEL)
    command = [sys.executable, "-c", NEW_POWER_UP, tmp_path / "level.toml"]

    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)

    assert output.split() == ["5", "3", "True"]


@pytest.fixture
def hook(monkeypatch):
    return lambda point, function: monkeypatch.setitem(point.hooks, INERT, function)


def test_each_point_is_called_only_while_its_source_is_in_effect(hook):
    world, called = world_of(SPARE, "ooo"), set()
    for name in ("on_hit", "on_break", "on_paddle", "on_edge", "on_tick"):
        hook(getattr(hooks, name), lambda *_, name=name: called.add(name))

    def exercise(column):
        hit(world, column, 1)
        throw(world, 50, 80, dy=1)
        until(world, EventType.PADDLE_BOUNCE)
        until(world, EventType.EDGE_BOUNCE)

    exercise(0)
    assert not called
    give(world, INERT)
    exercise(1)
    assert len(called) == 5


def test_effects_on_hits_stack(hook):
    world = world_of(SPARE, ".", ".4M4")
    hook(hooks.on_hit, lambda world, hits: hits.breaks_metal.fill(True))
    give(world, Drop.BOMB, INERT)

    hit(world, 2, 2)
    hit(world, 3, 2)

    assert [brick_at(world, column, 2)["kind"] for column in (2, 3)] == [Kind.EMPTY] * 2
    assert world.fuses


def test_hits_that_hooks_cause_are_capped_in_each_tick_and_none_is_lost(hook):
    world = world_of(*["o" * 10] * 60, "#" * 10)
    park(world)
    damage.queue(world, Hits.of(np.arange(599), Cause.POWER_UP))

    broken = [tick(world) and world.bricks_broken for _ in range(3)]

    assert broken == [damage.MOST_QUEUED_HITS_A_TICK, 2 * damage.MOST_QUEUED_HITS_A_TICK, 599]


def test_each_ball_has_its_own_radius_speed_and_damage():
    world = world_of("4444444444")
    throw(world, 15, 30, count=2)
    balls = world.balls
    balls.position[0, 1], balls.radius[1], balls.speed[1], balls.damage[1] = 55, 2.0, 2.0, 3

    fast_hit = until(world, EventType.BRICK_CRACKED) and world.tick * TICK
    slow_hit = until(world, EventType.BRICK_CRACKED) and world.tick * TICK

    assert (fast_hit, slow_hit) == pytest.approx((23 / 110, 23.85 / 55), abs=TICK)
    assert [brick_at(world, column, 0)["strength"] for column in (1, 5)] == [3, 1]
