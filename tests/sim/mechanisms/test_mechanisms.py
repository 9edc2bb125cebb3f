"""What each mechanism does to the ball's path."""

import numpy as np
import pytest

from glbreakout.sim.bricks.kinds import Flow, Kind, brick
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.kinds import Drop
from tests.sim.worlds import (
    SPARE,
    brick_at,
    give,
    group_of,
    hit,
    hover,
    play,
    throw,
    tick,
    told,
    until,
    world_of,
)


def with_one(mark, size=(8.0, 8.0), **options):
    """At (50, 40)."""
    return world_of(SPARE, groups=[group_of(mark, at=(50.0, 40.0), size=size, **options)])


def step_length(world):
    tick(world)
    return float(np.hypot(*(world.balls.position - world.balls.previous))[0])


def test_a_bumper_is_round_and_kicks_the_ball_faster_for_a_moment():
    world = with_one("B")
    throw(world, 52, 50)
    usual = step_length(world)
    until(world, EventType.BUMPER_HIT, 1)
    assert world.balls.heading[0, 0] > 0.4
    assert step_length(world) > 1.7 * usual
    play(world, 0.4)
    assert step_length(world) == pytest.approx(usual)


@pytest.mark.parametrize(("flow", "sign"), [(Flow.RIGHT, -1), (Flow.LEFT, 1)])
def test_a_gear_throws_the_ball_the_way_that_its_rim_goes(flow, sign):
    world = with_one("g", legend={"g": brick(Kind.GEAR, flow=flow)})
    throw(world, 50, 50)
    until(world, EventType.GEAR_HIT, 1)
    assert world.balls.heading[0, 0] * sign > 0.7


def test_a_switch_opens_the_hedges_which_close_again_but_never_on_a_ball():
    world = world_of(SPARE, "...HH....S")
    hit(world, 3, 1)
    assert world.balls.heading[1, 0] == 1
    hit(world, 9, 1)
    hit(world, 3, 1)
    assert world.balls.heading[1, 0] == -1

    hover(world)
    world.balls.position[:, 0] = 35, 7.5
    play(world, 9.1)
    assert [brick_at(world, column, 1)["kind"] for column in (3, 4)] == [
        Kind.OPEN_HEDGE,
        Kind.HEDGE,
    ]
    hover(world)
    assert told(tick(world), EventType.HEDGE_CLOSED)


@pytest.mark.parametrize(("angle", "sign"), [(0.0, 1), (180.0, -1)])
def test_a_current_carries_the_ball_sideways_and_lets_it_through(angle, sign):
    world = with_one(">", size=(90.0, 8.0), angle=angle)
    throw(world, 50, 50)
    events = play(world, 0.4)
    assert len(told(events, EventType.CURRENT_ENTERED)) == 1
    assert world.balls.heading[0, 0] * sign > 0.5 and world.balls.position[1, 0] < 36


def test_a_well_bends_a_passing_ball_towards_itself_and_lets_it_go():
    world = with_one("W")
    throw(world, 58, 62)
    events = play(world, 0.9)
    assert len(told(events, EventType.WELL_ENTERED)) == 1
    assert world.balls.heading[0, 0] < -0.5
    assert np.hypot(*(world.balls.position[:, 0] - (50, 40))) > 17


def test_a_portal_leads_to_the_next_of_its_colour_and_a_lone_one_nowhere():
    legend = {"q": brick(Kind.PORTAL, (1, 2, 3))}
    world = world_of(SPARE, *"...", ".P..q...P.", legend=legend)
    throw(world, 45, 35)
    assert not told(play(world, 0.3), EventType.PORTAL_LEFT)

    throw(world, 15, 35)
    until(world, EventType.PORTAL_LEFT, 1)
    assert world.balls.position[:, 0].tolist() == [85, 22.5]
    assert not told(play(world, 0.3), EventType.PORTAL_LEFT)
    assert world.balls.heading[:, 0].tolist() == [0, -1]


def test_a_ball_gets_out_from_between_two_portals_in_line():
    world = world_of(SPARE, ".P", *".....", ".P")
    throw(world, 15, 25)
    until(world, EventType.EDGE_BOUNCE, 10)


def test_a_prism_splits_a_ball_in_three_and_then_recharges():
    world = with_one("V")
    for wait, balls in ((0, 3), (0, 1), (3, 3)):
        hover(world)
        play(world, wait)
        throw(world, 50, 48)
        play(world, 0.3)
        assert len(world.balls) == balls


def test_no_mechanism_is_broken_by_an_energy_ball_or_needed_to_clear_the_level():
    world = world_of(SPARE, ".BCH>PWV")
    give(world, Drop.ENERGY)
    before = world.grid.cells["kind"].copy()
    for column in range(1, 8):
        hit(world, column, 1)
    assert (world.grid.cells["kind"] == before).all() and world.bricks_left == 1
