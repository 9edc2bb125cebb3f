"""The collision routine against a slow reference, at up to twenty cells a tick."""

from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.physics import colliders
from glbreakout.sim.physics.bodies import Layer
from glbreakout.sim.physics.sweep import sweep
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.world import World
from tests.sim.physics import reference
from tests.sim.worlds import COLUMNS, cell, give, world_of

CELL_WIDTH, CELL_HEIGHT = 10.0, 5.0
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
travels = st.floats(0.01, 20).map(lambda cells: cells * CELL_WIDTH)
radii = st.floats(0.2, 2.0)


def fly(world, position, heading, travel, radius=1.0, passes=None):
    travel, radius = (np.full(position.shape[1], each, float) for each in (travel, radius))
    return sweep(position, heading, travel, radius, world.grid, colliders.bodies_of(world), passes)


@dataclass
class Flight:
    world: World
    boxes: dict  # for the reference, by the sweep's name for each
    position: np.ndarray
    heading: np.ndarray
    travel: float
    radius: float

    def sweep(self, passes=None):
        return fly(self.world, self.position, self.heading, self.travel, self.radius, passes)

    def expected(self, boxes):
        columns = np.broadcast_arrays(*self.position, *self.heading, self.travel, self.radius)
        return [reference.fly(*ball, boxes) for ball in np.transpose(columns).tolist()]

    def states(self):
        return np.concatenate([self.position, self.heading]).T


@st.composite
def flights(draw):
    """A few balls in a closed field of scattered bricks, with a paddle and a boss."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    filled, radius = draw(st.floats(0, 0.6)), draw(radii)
    marks = rng.choice(list(".o#"), (9, COLUMNS), p=[1 - filled, filled * 0.7, filled * 0.3])
    world = world_of(*map("".join, marks), enemy_types=[EnemyType.WARDEN])
    give(world, Drop.FLOOR)
    paddle, boss = world.paddles[0], world.enemies[0]
    paddle.x, boss.x, boss.y = rng.uniform(9, 91), rng.uniform(15, 85), rng.uniform(55, 70)

    boxes = {
        ~0: (-50, 90, 150, 140, 0),
        ~1: (-50, -50, 150, 0, 0),
        ~2: (-50, -50, 0, 140, 0),
        ~3: (100, -50, 150, 140, 0),
        ~4: (paddle.x - 7.8, 84.5, paddle.x + 7.8, 84.5, 1.2),
        ~5: (boss.x, boss.y, boss.x, boss.y, 5.5),
    }
    for row, column in np.argwhere(marks != ".").tolist():
        x, y = column * CELL_WIDTH, row * CELL_HEIGHT
        boxes[cell(column, row)] = (x, y, x + CELL_WIDTH, y + CELL_HEIGHT, 0)

    places = (rng.random((60, 2)) * (100, 90)).tolist()
    free = [at for at in places if all(reference.gap(*at, radius, b) > 0 for b in boxes.values())]
    position = np.array(free[:6]).T.copy()
    angle = rng.uniform(0, 2 * np.pi, position.shape[1])
    heading = np.array([np.cos(angle), np.sin(angle)])
    return Flight(world, boxes, position, heading, draw(travels), radius)


def assert_flies_as_expected(flight, boxes, passes=None):
    expected = flight.expected(boxes)
    contacts = flight.sweep(passes)
    for ball, (state, struck) in enumerate(expected):
        bounces = contacts.target[(contacts.ball == ball) & contacts.bounced] if contacts else []
        # Each round corner magnifies rounding, so a long rattle is compared by its beginning.
        assert list(bounces)[:12] == struck[:12]
        if len(struck) <= 12:
            assert flight.states()[ball] == pytest.approx(state, abs=1e-5)


@seeded
@given(flights())
def test_balls_bounce_off_the_same_things_and_end_where_the_reference_does(flight):
    assert_flies_as_expected(flight, flight.boxes)


@seeded
@given(flights())
def test_balls_of_different_sizes_and_speeds_each_fly_as_the_reference_does(flight):
    shares = np.linspace(0.2, 1, flight.position.shape[1])
    flight.travel, flight.radius = flight.travel * shares, flight.radius * shares[::-1]
    assert_flies_as_expected(flight, flight.boxes)


@seeded
@given(flights())
def test_a_ball_that_passes_through_bricks_flies_as_if_only_walls_were_there(flight):
    kinds = flight.world.grid.cells["kind"]
    boxes = {key: box for key, box in flight.boxes.items() if key < 0 or kinds[key] == Kind.WALL}
    assert_flies_as_expected(flight, boxes, np.full(flight.position.shape[1], Layer.BRICK))


@seeded
@given(flights())
def test_no_ball_ends_inside_anything_or_changes_speed(flight):
    for _ in range(3):
        flight.sweep()
        for x, y, dx, dy in flight.states().tolist():
            assert min(reference.gap(x, y, flight.radius, b) for b in flight.boxes.values()) > -1e-9
            assert 0 < x < 100 and 0 < y < 90
            assert np.hypot(dx, dy) == pytest.approx(1, abs=1e-12)


@seeded
@given(st.integers(2, 8), st.sampled_from([0, 1e-12, -1e-9, 1e-6, 0.3, -0.9, 5]), st.data())
def test_a_row_of_bricks_reflects_as_one_surface_even_at_a_seam(seam, aside, data):
    radius, sine = data.draw(radii), data.draw(st.floats(-0.999, 0.999))
    before, after = data.draw(st.floats(0, 9)), data.draw(st.floats(0.01, 9))
    touch = point(seam * CELL_WIDTH + aside, CELL_HEIGHT + radius)
    heading = point(sine, -np.sqrt(1 - sine * sine))
    mirrored, position = heading * point(1, -1), touch - heading * before

    contacts = fly(world_of("o" * COLUMNS), position, heading, before + after, radius)

    assert len(contacts) == 1
    assert heading == pytest.approx(mirrored, abs=1e-6)
    assert position == pytest.approx(touch + mirrored * after, abs=1e-5)


@seeded
@given(st.floats(-0.95, 0.95), st.floats(3, 97), travels)
def test_a_wall_one_brick_thick_stops_a_ball_at_any_speed(sine, x, travel):
    world = world_of(".", ".", "o" * COLUMNS)
    give(world, Drop.FLOOR)
    position, heading = point(x, 40), point(sine, -np.sqrt(1 - sine * sine))
    for _ in range(3):
        fly(world, position, heading, travel)
        assert position[1, 0] >= 3 * CELL_HEIGHT + 1 - 1e-9


def test_a_ball_aimed_at_an_outer_corner_comes_straight_back():
    heading = point(-1, -1) / np.sqrt(2)
    fly(world_of(".", "..o"), point(33, 13), heading, 5)
    assert heading == pytest.approx(point(1, 1) / np.sqrt(2))


def test_a_ball_misses_a_corner_that_a_square_ball_would_hit():
    heading = point(1, -1) / np.sqrt(2)
    assert fly(world_of(".", "..o"), point(27.8, 13.8), heading, 9) is None


def test_a_ball_aimed_into_an_inner_corner_hits_both_bricks_and_comes_back():
    position, heading = point(14, 9), point(-1, -1) / np.sqrt(2)
    contacts = fly(world_of(".o", "o"), position, heading, 6 * np.sqrt(2))
    assert sorted(contacts.target) == [cell(1, 0), cell(0, 1)]
    assert position == pytest.approx(point(14, 9))


def test_a_ball_that_passes_through_touches_each_brick_on_its_way_in_order():
    world, through = world_of("#", "o", "o", "o"), np.array([Layer.BRICK])
    contacts = fly(world, point(5, 22), point(0, -1), 16.5, passes=through)
    assert list(dict.fromkeys(contacts.target.tolist()))[:3] == [cell(0, row) for row in (3, 2, 1)]
    assert contacts.target[contacts.bounced].tolist() == [cell(0, 0)]


def test_a_wedged_ball_stays_out_of_both_bricks():
    position, heading = point(5, 7.5), point(0, 1)
    fly(world_of("#", ".", "#"), position, heading, 4, radius=2.5)
    assert position == pytest.approx(point(5, 7.5))
