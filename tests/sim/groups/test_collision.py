"""Balls among moving bricks, against a slow reference, at ten times the campaign's speeds.

No campaign level spins faster than 100 degrees a second or slides faster than 40 units a second.
"""

import cmath

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glbreakout.sim.arrays import point
from glbreakout.sim.entities import IN_FLIGHT
from glbreakout.sim.events import EventType
from glbreakout.sim.physics import colliders
from glbreakout.sim.physics.sweep import sweep
from glbreakout.sim.rules import TICK
from tests.sim.groups import reference
from tests.sim.worlds import SPARE, group_of, play, throw, tick, told, world_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)
seeds = st.integers(0, 2**32).map(np.random.default_rng)
BALL_SPEEDS = st.sampled_from([55.0, 720.0])


def wild_group(rng):
    spin, size = rng.uniform(-1000, 1000), (rng.uniform(3, 9), rng.uniform(1, 3.5))
    path = tuple(map(tuple, rng.uniform((25, 22), (75, 50), (rng.integers(1, 4), 2)).tolist()))
    motion = {"path": path, "seconds": rng.uniform(0.3, 2), "phase": rng.random(), "size": size}
    if rng.random() < 0.4:
        return group_of("#" * rng.integers(3, 10), ring=rng.uniform(7, 14), spin=spin, **motion)
    motion |= {"spin": spin} if rng.random() < 0.5 else {"swing": rng.uniform(0, 60)}
    return group_of("#" * rng.integers(1, 5), offset=(0.0, rng.uniform(0, 6)), **motion)


def closed_world(groups, speed=55.0, rows=(SPARE,)):
    """Nothing ends it: the floor is shut, and the still brick is walled in."""
    world = world_of(
        *("o#", "##", *rows[1:]),
        groups=groups,
        start_speed=speed,
        top_speed=speed,
        finishing_shot=False,
        recall_after=99,
    )
    world.open_edges = []
    return world


def scatter(world, rng, count):
    angle = rng.uniform(0, 2 * np.pi, count)
    places = rng.uniform((22, 12), (95, 75), (count, 2)).T.copy()
    world.balls = world.new_balls(places, np.array([np.cos(angle), np.sin(angle)]))


def least_gap(world, ball):
    groups, place = world.grid.groups, complex(*world.balls.position[:, ball])
    return min(reference.gaps(groups, world.tick * TICK, place, world.ball_radius))


@seeded
@given(seeds, BALL_SPEEDS)
def test_a_ball_first_touches_the_brick_that_the_reference_does_and_where(rng, speed):
    groups = [wild_group(rng), wild_group(rng)]
    world, radius, compared = closed_world(groups), 1.15, 0
    world.set_tick(int(rng.integers(1, 5000)))
    start, end = (world.tick - 1) * TICK, world.tick * TICK
    centres = [box[0] for group in groups for box in reference.boxes(group, start)]
    while compared < 6:
        ball = centres[rng.integers(len(centres))] + cmath.rect(
            rng.uniform(1, 7), rng.uniform(0, 7)
        )
        on_open_field = 28 < ball.real < 90 and 9 < ball.imag < 72
        if not on_open_field or min(reference.gaps(groups, start, ball, radius)) < 0.05:
            continue
        way = cmath.rect(1, rng.uniform(0, 7))
        place, when = reference.first_touch(groups, start, end, ball, way * speed * TICK, radius)
        arguments = point(ball.real, ball.imag), point(way.real, way.imag), np.array([speed * TICK])
        contacts = sweep(*arguments, np.array([radius]), world.grid, colliders.bodies_of(world))
        compared += 1

        # Within a thirtieth of a unit, a graze may be judged either way.
        if place is None:
            assert contacts is None or when < 0.03
        elif contacts is None:
            deeper = reference.first_touch(
                groups, start, end, ball, way * speed * TICK, radius - 0.03
            )
            assert deeper[0] is None
        else:
            touched = complex(*contacts.position[:, 0])
            then = start + abs(touched - ball) / speed
            gaps = reference.gaps(groups, then, touched, radius)
            assert gaps[contacts.target[0] - world.grid.still] == pytest.approx(0, abs=0.03)
            assert (
                reference.first_touch(groups, start, then, ball, touched - ball, radius - 0.03)[0]
                is None
            )


@settings(seeded, max_examples=10)
@given(seeds, BALL_SPEEDS)
def test_no_ball_ends_a_tick_inside_a_brick_or_off_the_field_or_sticks(rng, speed):
    world = closed_world([wild_group(rng) for _ in range(3)], speed)
    scatter(world, rng, 4)
    flown = np.zeros(4)
    for _ in range(90):
        tick(world)
        balls = world.balls
        assert (balls.held_by == IN_FLIGHT).all()
        assert min(least_gap(world, ball) for ball in range(4)) > -1e-6
        assert ((balls.position > 1.14) & (balls.position < point(98.86, 88.86))).all()
        assert np.hypot(*balls.heading) == pytest.approx(1)
        flown += np.hypot(*(balls.position - balls.previous))
    assert flown.min() > 0.5 * speed * 90 * TICK


@settings(seeded, max_examples=8)
@given(seeds, BALL_SPEEDS)
def test_no_ball_tunnels_into_or_out_of_a_thin_ring_that_spins_and_slides(rng, speed):
    path, spin = ((42.0, 40.0), (60.0, 44.0)), rng.uniform(-1000, 1000)
    ring = group_of("#" * 24, ring=18.0, size=(9.0, 0.4), spin=spin, path=path, seconds=0.3)
    world = closed_world([ring], speed)
    scatter(world, rng, 12)
    tick(world)

    def inside():
        return [
            abs(complex(*at) - reference.pivot(ring, world.tick * TICK)) < 18
            for at in world.balls.position.T
        ]

    began = inside()
    for _ in range(120):
        tick(world)
        assert inside() == began


def test_an_advancing_brick_throws_the_ball_its_way_and_a_retreating_one_is_hit_once():
    def after(path):
        world = closed_world([group_of("4", path=path, seconds=2.0, size=(30.0, 3.0))])
        throw(world, 50, 46, 0.5, -1)
        events = play(world, 0.45)
        assert len(told(events, EventType.BRICK_CRACKED)) == 1
        return world.balls.heading[1, 0]

    mirrored = 1 / np.hypot(0.5, 1)
    assert after(((55.0, 25.0), (55.0, 55.0))) > mirrored + 0.05
    assert after(((55.0, 38.0), (55.0, 13.0))) == pytest.approx(mirrored)


def press(mark):
    """A slab closes on a ball that rattles between it and a still wall."""
    slab = group_of(mark, path=((50.0, 24.0), (50.0, 16.6)), seconds=0.5, size=(16.0, 3.0))
    world = closed_world([slab], rows=(SPARE, "#" * 10))
    throw(world, 52, 18)
    return world, play(world, 0.3)


def test_a_squeezed_ball_pops_out_on_its_own_side_of_the_still_wall():
    world, events = press("#")
    assert len(told(events, EventType.BALL_SQUEEZED)) == 1
    assert world.balls.position[1, 0] > 15 and least_gap(world, 0) > 0


def test_a_breakable_brick_that_would_squeeze_a_ball_is_crushed():
    _, events = press("4")
    assert told(events, EventType.BRICK_BROKEN) and not told(events, EventType.BALL_SQUEEZED)
