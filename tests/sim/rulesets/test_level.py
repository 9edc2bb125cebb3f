"""The finishing shot, the gate and the last brick."""

import pytest

from glbreakout.sim.bricks.kinds import Kind, brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome
from tests.sim.worlds import (
    SPARE,
    brick_at,
    give,
    hit,
    hover,
    park,
    play,
    throw,
    tick,
    told,
    until,
    world_of,
)

LAUNCH = Command(launch=True)


def stalled(*rows, **options):
    world = world_of(*rows, stall_seconds=2, stall_seconds_when_few=2, **options)
    hover(world)
    until(world, EventType.BEAM_READY)
    return world


def nearly_cleared():
    world = world_of("o" * 10)
    for column in range(9):
        assert not world.ruleset.gate.is_open
        events = hit(world, column, 0)
    assert told(events, EventType.GATE_OPENED)
    park(world)
    return world


@pytest.mark.parametrize(("bricks", "seconds"), [(5, 8), (6, 20)])
def test_the_finishing_shot_comes_after_a_stall_that_counts_only_ball_flight(bricks, seconds):
    world = world_of("o" * bricks)
    play(world, 2)
    hover(world)
    until(world, EventType.BEAM_READY)
    assert world.tick == ticks(2 + seconds)


@pytest.mark.parametrize(("mark", "seconds"), [("o", 8), ("4", 3)])
def test_breaking_a_brick_restarts_the_wait_and_cracking_one_does_not(mark, seconds):
    world = world_of("o...." + mark)
    hover(world)
    play(world, 5)
    hit(world, 5, 0)
    hover(world)
    until(world, EventType.BEAM_READY)
    assert world.tick == pytest.approx(ticks(5 + seconds), abs=1)


def test_the_finishing_shot_clears_its_line_through_walls_for_base_points_only():
    column = [f".....{mark}o" for mark in "4dG*RIJM#"]
    world = stalled(*column, legend={"d": brick(drop=Drop.LIFE)})
    play(world, 0.1, Command(target=54))
    tick(world, LAUNCH)
    play(world, 0.5)
    assert [brick_at(world, 5, row)["kind"] for row in range(9)] == [0] * 7 + [
        Kind.METAL,
        Kind.WALL,
    ]
    assert (world.score, world.bricks_left, world.ruleset.beam.bricks_broken) == (7000, 9, 7)
    assert (world.combo, world.tray, len(world.drops), world.ruleset.beam.is_ready) == (
        0,
        [],
        0,
        False,
    )


@pytest.mark.parametrize(
    ("rows", "target"), [(("o#", "##"), 0), (("........#o", "........##"), 100)]
)
def test_a_brick_walled_into_a_corner_can_be_finished(rows, target):
    world = stalled(*rows, paddle_width=34)  # its middle cannot get under the corner
    play(world, 0.1, Command(target=target))
    tick(world, LAUNCH)
    play(world, 0.5)
    assert world.outcome == Outcome.CLEARED


def test_a_missed_finishing_shot_returns_in_a_second():
    world = stalled(SPARE)
    assert told(tick(world, LAUNCH), EventType.BEAM_FIRED)
    until(world, EventType.BEAM_READY, seconds=1)


def test_the_finishing_shot_hurts_a_boss_behind_a_wall():
    world = stalled(*["."] * 5, "#" * 10, enemy_types=[EnemyType.WARDEN])
    play(world, 0.1, Command(target=world.boss.x))
    tick(world, LAUNCH)
    assert world.boss.health == world.boss.kind.health - 2


@pytest.mark.parametrize("command", [Command(move=1), Command(target=100)])
def test_leaning_on_the_gate_leaves_without_the_clearing_bonus(command):
    world = nearly_cleared()
    score = world.score
    until(world, EventType.LEVEL_CLEARED, seconds=1.2, command=command)
    assert (world.outcome, world.ruleset.gate.was_used, world.score) == (
        Outcome.CLEARED,
        True,
        score,
    )


def test_brushing_the_gate_or_leaning_on_a_shut_one_does_nothing():
    brushed, shut = nearly_cleared(), world_of("o" * 10)
    for _ in range(3):
        play(brushed, 0.6, Command(move=1))
        tick(brushed)
    play(shut, 2, Command(move=1))
    assert brushed.outcome == shut.outcome == Outcome.PLAYING


def test_a_pointer_resting_in_the_corner_does_not_take_the_gate():
    world = nearly_cleared()
    play(world, 2, Command(target=97))
    assert world.outcome == Outcome.PLAYING


def test_staying_for_the_last_brick_pays_the_clearing_bonus():
    world = nearly_cleared()
    score, world.combo = world.score, 0
    hit(world, 9, 0)
    assert world.score - score == 1000 + 30_000


def test_the_last_brick_breaks_in_slow_motion():
    world = world_of(".....o")
    throw(world, 55, 30)
    paces = []
    while world.outcome == Outcome.PLAYING:
        tick(world)
        paces.append((world.pace, world.bricks_left))
    assert list(dict.fromkeys(paces)) == [(1, 1), (0.3, 1), (0.3, 0)]


def test_a_last_brick_that_will_only_crack_does_not_slow_time():
    world = world_of(".....2")
    throw(world, 55, 8)
    tick(world)
    assert world.pace == 1


def test_a_ball_lost_after_the_last_brick_costs_nothing():
    world = world_of(".....o")
    hit(world, 5, 0)
    throw(world, 5, 89, 0, 1)
    play(world, 0.5)
    assert (world.outcome, world.ruleset.lives) == (Outcome.CLEARED, 3)


def lose_the_last_ball_as_a_chain_burns(*rows):
    world = world_of(*rows, lives=1)
    hit(world, 0, len(rows) - 1)
    throw(world, 3, 89, dy=1)
    play(world, 4)
    return world


def test_a_chain_that_is_burning_as_the_last_ball_falls_can_clear_the_level():
    world = lose_the_last_ball_as_a_chain_burns("*" * 10)

    assert (world.outcome, world.ruleset.lives) == (Outcome.CLEARED, 1)


def test_the_game_is_lost_once_such_a_chain_burns_out_with_bricks_left():
    world = lose_the_last_ball_as_a_chain_burns("*****...oo")

    assert (world.outcome, world.bricks_left) == (Outcome.LOST, 2)


@pytest.mark.parametrize(
    ("row", "outcome"), [(".....o", Outcome.CLEARED), (".....4", Outcome.LOST)]
)
def test_so_can_a_shot_in_flight_but_no_more_are_fired(row, outcome):
    world = world_of(row, lives=1)
    world.paddles[0].x = 55
    give(world, Drop.LASER)
    throw(world, 3, 89, dy=1)

    play(world, 4, Command(shoot=True))

    assert world.outcome == outcome
