"""How the ball and paddle handle, with a test for each fault that players report of Breakouts."""

import numpy as np
import pytest

from glbreakout.sim.bricks.kinds import brick
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import TICK, Rules, ticks
from glbreakout.sim.start import new_world
from glbreakout.sim.world import Outcome
from tests.sim.physics import reference
from tests.sim.worlds import SPARE, give, hit, play, throw, tick, told, until, world_of

LAUNCH = Command(launch=True)


def degrees_from_up(world):
    x, y = world.balls.heading[:, 0]
    return np.degrees(np.arctan2(x, -y))


def test_the_ball_waits_on_the_moving_paddle_until_launched():
    world = world_of(SPARE)
    play(world, 0.3, Command(move=1))
    paddle = world.paddles[0]
    assert paddle.x > 70 and abs(world.balls.position[0, 0] - paddle.x) < paddle.width / 2
    assert world.ball_ticks == 0
    assert told(tick(world, LAUNCH), EventType.LAUNCH)
    assert world.balls.heading[1, 0] < 0


def test_launch_does_nothing_to_a_ball_in_flight():
    world = world_of(SPARE)
    throw(world, 50, 50, 3, 4)
    assert tick(world, LAUNCH) == []
    assert world.balls.heading[:, 0] == pytest.approx([0.6, 0.8])


@pytest.mark.parametrize(("x", "degrees"), [(41, -60), (45.5, -25.7), (54.5, 25.7), (59.5, 60)])
def test_where_the_ball_meets_the_paddle_sets_its_direction(x, degrees):
    world = world_of(SPARE)
    throw(world, x, 80, 0, 1)
    until(world, EventType.PADDLE_BOUNCE)
    assert degrees_from_up(world) == pytest.approx(degrees, abs=0.1)


def test_a_moving_paddle_adds_a_little_to_the_aim():
    world = world_of(SPARE)
    play(world, 0.15, Command(move=1))
    throw(world, world.paddles[0].x + 1, 82, 0, 1)
    until(world, EventType.PADDLE_BOUNCE, command=Command(move=1))
    assert 5 < degrees_from_up(world) < 10


def test_speed_steps_up_every_ten_bricks_to_a_limit_and_resets_with_a_life():
    world = world_of(*["o" * 10] * 12, "o")
    speeds = []
    for row in range(11, -1, -1):
        speeds.append(world.ball_speed)
        for column in range(10):
            hit(world, column, row + (row == 11 and column == 0))
    assert speeds == [*range(55, 86, 3), 85]
    throw(world, 5, 88, 0, 1)
    until(world, EventType.LIFE_LOST)
    assert world.ball_speed == 55


def test_the_last_life_ends_the_game():
    world = world_of(SPARE)
    for left in 2, 1, 0:
        assert world.outcome == Outcome.PLAYING
        throw(world, 5, 88, 0, 1)
        until(world, EventType.LIFE_LOST)
        assert world.ruleset.lives == left
    assert world.outcome == Outcome.LOST
    assert play(world, 1, LAUNCH) == []


def test_a_fast_ball_does_not_pass_through_bricks():
    twenty_cells_a_tick = 20 * 5 / TICK
    world = world_of(SPARE, ".", "M" * 10, start_speed=twenty_cells_a_tick, top_speed=1e6)
    give(world, Drop.FLOOR)
    throw(world, 30, 50, 0.3, -1)
    for _ in range(100):
        tick(world)
        assert 15 < world.balls.position[1, 0] < 90


def test_a_ball_on_a_seam_comes_straight_back_and_breaks_one_brick():
    world = world_of("o" * 10)
    throw(world, 50, 8)
    until(world, EventType.BRICK_BROKEN)
    assert world.balls.heading[:, 0].tolist() == [0, 1]
    assert world.bricks_left == 9


@pytest.mark.parametrize("command", [Command(move=1), Command(target=100), Command()])
@pytest.mark.parametrize("y", np.arange(79, 88, 0.7).tolist())
@pytest.mark.parametrize("start", [50, 80])  # in the open, and squeezed against the side
def test_a_ball_never_sinks_into_the_paddles_side_or_jitters_on_it(start, y, command):
    world = world_of(SPARE)
    paddle = world.paddles[0]
    paddle.x = start
    throw(world, start + (18 if command.target else 11), y, -0.9, 0.4)
    bounces = 0
    for _ in range(40):
        events = tick(world, command)
        if told(events, EventType.LIFE_LOST):
            break
        bounces += len(told(events, EventType.PADDLE_BOUNCE))
        box = (paddle.x - 7.8, paddle.y, paddle.x + 7.8, paddle.y, 1.2)
        assert reference.gap(*world.balls.position[:, 0], world.ball_radius, box) > -1e-6
        assert world.balls.position[0, 0] <= 100 - world.ball_radius + 1e-9
    assert bounces <= 1


def test_a_ball_does_not_crawl_sideways_beyond_its_next_bounce():
    world = world_of(SPARE)
    throw(world, 90, 40, 1, 0.01)
    until(world, EventType.EDGE_BOUNCE)
    assert 105 <= -degrees_from_up(world) < 106


def test_the_paddle_never_returns_a_ball_dead_vertical():
    world = world_of(SPARE)
    throw(world, 50, 80, 0, 1)
    until(world, EventType.PADDLE_BOUNCE)
    assert abs(degrees_from_up(world)) > 2


def test_a_vertical_loop_between_the_ceiling_and_a_wall_breaks_up():
    world = world_of(SPARE, ".", ".....#")
    throw(world, 55, 5)
    until(world, EventType.LIFE_LOST, seconds=12)


def test_a_trapped_ball_returns_to_the_paddle():
    world = world_of("o..###", "...#.#", "...###")
    throw(world, 45, 7.5, 1, 1)
    until(world, EventType.BALL_RECALLED, seconds=15)
    assert world.tick >= ticks(14)
    assert (world.balls.count_flying(), world.ruleset.lives) == (0, 3)


def test_a_tap_moves_the_paddle_a_little_and_it_stops_at_once():
    world = world_of(SPARE)
    play(world, 0.05, Command(move=-1))
    x = world.paddles[0].x
    play(world, 0.2)
    assert 47 < x < 49.5 and world.paddles[0].x == x


@pytest.mark.parametrize(("target", "reached"), [(-500, 9), (33, 33), (500, 91)])
def test_the_paddle_follows_the_pointer_but_stays_on_the_field(target, reached):
    world = world_of(SPARE)
    play(world, 0.05, Command(target=target))
    assert world.paddles[0].x == pytest.approx(reached)


@pytest.mark.parametrize("shape", [(1, 1), (8, 13), (300, 4), (2, 500)])
def test_any_level_leaves_room_to_play_and_gaps_that_the_ball_fits(shape):
    world = new_world(np.full(shape, brick()), Rules())
    grid = world.grid
    assert world.paddles[0].y - grid.bottom >= world.rules.room_below_bricks
    assert 2 * world.ball_radius < min(grid.cell_width, grid.cell_height)
