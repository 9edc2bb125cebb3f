"""What keeps a combo going, and what breaks it."""

from glbreakout.sim.arrays import point
from glbreakout.sim.events import EventType
from tests.sim.worlds import hit, play, throw, told, until, world_of


def with_a_combo():
    world = world_of("o" * 10, "oooooo4M")
    for column in range(5):
        hit(world, column, 1)
    assert world.multiplier == 2
    return world


def return_a_ball(world):
    world.balls.position[:], world.balls.heading[:] = point(50, 80), point(0, 1)
    return play(world, 0.1)


def test_it_outlasts_a_trip_that_broke_a_brick_but_not_the_next_that_hit_nothing():
    world = with_a_combo()
    return_a_ball(world)
    assert world.combo == 5

    [broken] = told(return_a_ball(world), EventType.COMBO_BROKEN)
    assert (world.combo, broken.value) == (0, 2)


def test_cracking_a_brick_is_no_miss_but_hitting_metal_is():
    for column, combo in ((6, 5), (7, 0)):
        world = with_a_combo()
        return_a_ball(world)
        hit(world, column, 1)
        return_a_ball(world)
        assert world.combo == combo


def test_one_balls_empty_trip_is_no_miss_while_another_is_breaking_bricks():
    world = with_a_combo()
    throw(world, 50, 60, dy=1)
    world.balls.extend(world.new_balls(point(55, 20), point(0, -1)))
    until(world, EventType.PADDLE_BOUNCE)
    assert world.combo == 6


def test_a_lost_life_breaks_it():
    world = with_a_combo()
    throw(world, 3, 89, dy=1)
    until(world, EventType.LIFE_LOST)
    assert world.combo == 0
