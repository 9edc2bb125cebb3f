"""Pull, and its meter."""

import numpy as np
import pytest

from glbreakout.headless import Game
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.rules import ticks
from tests.sim.worlds import SPARE, hit, play, throw, tick, told, until, world_of

PULL = Command(pull=True)


@pytest.mark.parametrize(("x", "dx"), [(20, 0), (75, 1), (50, -1.5)])
def test_a_rising_ball_curves_into_the_paddles_column_and_stays_there(x, dx):
    world, turns = world_of(SPARE), []
    throw(world, x, 80, dx)
    while world.balls.position[1, 0] > 20:
        before = world.balls.heading.copy()
        tick(world, PULL)
        turns.append(np.abs(world.balls.heading - before).max())
        assert np.hypot(*world.balls.heading[:, 0]) == pytest.approx(1)
    assert world.balls.position[0, 0] == pytest.approx(50, abs=1)
    assert max(turns) < 0.06


@pytest.mark.parametrize(
    ("command", "event"), [(PULL, EventType.PADDLE_BOUNCE), (Command(), EventType.LIFE_LOST)]
)
def test_it_saves_a_ball_that_would_be_lost(command, event):
    world = world_of(SPARE)
    throw(world, 25, 50, -0.3, 1)
    until(world, event, 1.5, command)


def test_the_meter_runs_out_and_then_needs_a_new_press():
    world = world_of("o" * 10, "J")
    throw(world, 50, 60)
    until(world, EventType.PULL_EMPTY, command=PULL)
    assert ticks(1.5) <= world.tick <= ticks(1.9)

    world.ruleset.pull.charge = 0.5
    tick(world, PULL)
    assert not world.ruleset.pull.is_on
    tick(world)
    assert told(tick(world, PULL), EventType.PULL_STARTED)


def test_it_costs_nothing_while_the_ball_waits():
    world = world_of(SPARE)
    assert not play(world, 1, PULL)
    assert world.ruleset.pull.charge == 0.5


@pytest.mark.parametrize(("mark", "gain"), [("o", 0.04), ("J", 0.24), ("4", 0)])
def test_bricks_fill_the_meter_and_jewels_fill_it_more(mark, gain):
    world = world_of("o...." + mark)
    hit(world, 5, 0)
    assert world.ruleset.pull.charge == pytest.approx(0.5 + gain)


@pytest.mark.parametrize(
    ("mode", "pulls"), [("campaign", True), ("avalanche", True), ("duel", False), ("squash", False)]
)
def test_it_stays_out_of_matches(mode, pulls):
    def ball_after(pull):
        game = Game(mode=mode, effects=False)
        game.place_balls((20, 80))
        for _ in range(10):
            game.step(pull=pull)
        return game.balls.tolist()

    assert (ball_after(True) != ball_after(False)) == pulls
