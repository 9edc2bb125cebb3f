"""The endgame, the finishing shot, the clock, the bonuses and the last brick."""

import pytest

from glbreakout.sim.bricks.kinds import Kind, brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome
from tests.sim.worlds import (
    brick_at,
    give,
    hit,
    hover,
    play,
    throw,
    tick,
    until,
    world_of,
)

LAUNCH = Command(launch=True)


def stalled(*rows, **options):
    world = world_of(*rows, stall_seconds=1, **options)
    hover(world)
    until(world, EventType.BEAM_READY)
    return world


def in_the_endgame():
    world = world_of("oo" + "." * 8, "." * 4 + "o" * 6)
    for column in range(4, 10):
        assert not world.ruleset.beam.is_endgame
        hit(world, column, 1)
    hover(world)
    assert world.ruleset.beam.is_endgame
    return world


def test_from_a_quarter_of_the_bricks_left_each_shot_comes_sooner_and_is_wider():
    world, waits, widths = in_the_endgame(), [], []
    for _ in range(4):
        start = world.tick
        until(world, EventType.BEAM_READY, seconds=3)
        tick(world, LAUNCH)
        waits.append(world.tick - start)
        widths.append(world.ruleset.beam.fired_width)
    assert waits == sorted(set(waits), reverse=True)
    assert widths == [5, 11, 17, 23]


def test_a_stall_counts_only_ball_flight():
    world = world_of("o" * 6)
    play(world, 2)
    hover(world)
    until(world, EventType.BEAM_READY)
    assert world.tick == pytest.approx(ticks(2 + 6 + 2.6), abs=2)


@pytest.mark.parametrize(("mark", "delay"), [("o", 1), ("4", 0)])
def test_a_stray_hit_puts_the_shot_off_by_a_second_at_most(mark, delay):
    world = world_of("oo..." + mark)
    hover(world)
    play(world, 5)
    hit(world, 5, 0)
    hover(world)
    until(world, EventType.BEAM_READY)
    assert world.tick == pytest.approx(ticks(6 + 2.6 + delay), abs=2)


def test_a_player_who_keeps_breaking_bricks_gets_no_shot_before_the_endgame():
    world = world_of("o" * 10, "o" * 10)
    for column in range(10):
        hit(world, column, 1)
        hover(world)
        play(world, 1)
    assert not world.ruleset.beam.charge


def test_the_finishing_shot_clears_its_line_through_walls_and_sets_nothing_off():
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


def test_the_finishing_shot_hurts_a_boss_behind_a_wall():
    world = stalled(*["."] * 5, "#" * 10, enemy_types=[EnemyType.WARDEN])
    world.boss.shielded_until = 0
    play(world, 0.1, Command(target=world.boss.x))
    tick(world, LAUNCH)
    assert world.boss.health == world.boss.kind.health - 2


def cleared_after(seconds, idle=0.0, lives_lost=0):
    world = world_of(".....o", finishing_shot=False)
    world.ruleset.par_seconds, world.ruleset.lives_lost = 4, lives_lost
    play(world, idle)
    hover(world)
    play(world, seconds)
    hit(world, 5, 0)
    return world


def test_the_clock_runs_from_the_first_serve_to_the_last_brick():
    world = cleared_after(2, idle=3)
    play(world, 1)
    assert world.ruleset.clock == ticks(2) + 1


@pytest.mark.parametrize(("seconds", "bonus"), [(8, 1000), (4, 3980), (2, 15_870), (0.1, 36_000)])
def test_a_faster_clear_pays_more_up_to_a_limit(seconds, bonus):
    assert cleared_after(seconds, lives_lost=1).score == 1000 + bonus


def test_a_clear_with_no_life_lost_pays_more():
    assert cleared_after(4).score - cleared_after(4, lives_lost=1).score == 200_000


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
