"""Each kind of brick."""

import numpy as np
import pytest

from glbreakout.sim.bricks.kinds import MECHANISM, Kind, brick
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome
from tests.sim.worlds import (
    LEGEND,
    SPARE,
    brick_at,
    cell,
    give,
    hit,
    park,
    play,
    throw,
    tick,
    told,
    until,
    world_of,
)

HITS_TO_BREAK = {"o": 1, "2": 2, "4": 4, "I": 4, "*": 1, "R": 1, "G": 1, "J": 1}
UNBREAKABLE = "#M@"


def with_one(mark, **options):
    return world_of(SPARE, ".", "....." + mark, **options)


def test_every_kind_is_tested_here():
    tested = {LEGEND[mark]["kind"] for mark in [".", *HITS_TO_BREAK, *UNBREAKABLE]}
    assert tested == {kind for kind in Kind if not MECHANISM[kind]}


@pytest.mark.parametrize(("mark", "hits"), HITS_TO_BREAK.items())
def test_a_brick_cracks_until_its_last_hit_and_scores_once(mark, hits):
    world = with_one(mark)
    for left in range(hits - 1, 0, -1):
        assert told(hit(world, 5, 2), EventType.BRICK_CRACKED)
        assert (brick_at(world, 5, 2)["strength"], world.score) == (left, 0)
    assert told(hit(world, 5, 2), EventType.BRICK_BROKEN)
    assert (brick_at(world, 5, 2)["kind"], world.score) == (Kind.EMPTY, 1000)


@pytest.mark.parametrize("mark", UNBREAKABLE)
def test_ordinary_hits_do_nothing_to_walls_and_metal(mark):
    world = with_one(mark)
    assert told(hit(world, 5, 2, count=9), EventType.METAL_HIT)
    assert (brick_at(world, 5, 2)["kind"], world.score) == (LEGEND[mark]["kind"], 0)
    assert (world.balls.heading[1] > 0).all()


@pytest.mark.parametrize("mark", [*HITS_TO_BREAK, *UNBREAKABLE])
def test_the_energy_ball_goes_through_all_but_walls(mark):
    world = with_one(mark)
    give(world, Drop.ENERGY)
    hit(world, 5, 2)
    assert (brick_at(world, 5, 2)["kind"] == Kind.EMPTY) == (mark != "#")
    assert world.balls.heading[1, 0] == (1 if mark == "#" else -1)
    assert world.bricks_left == len(world.grid.breakable_cells())


def test_a_level_is_cleared_with_its_walls_and_metal_standing():
    world = world_of("#M@..o")
    hit(world, 5, 0)
    play(world, 0.5)
    assert world.outcome == Outcome.CLEARED


def test_a_level_with_nothing_to_break_is_won_on_the_first_tick():
    assert told(tick(world_of("#M@")), EventType.LEVEL_CLEARED)


def test_a_brick_hit_by_many_balls_in_one_tick_breaks_scores_and_drops_once():
    world = with_one("d", legend={"d": brick(hits=2, drop=Drop.WIDEN)})
    hit(world, 5, 2, count=300)
    assert (world.score, world.bricks_left, world.drops.tag.tolist()) == (1000, 1, [Drop.WIDEN])


def test_two_balls_in_one_tick_are_two_hits():
    world = with_one("4")
    hit(world, 5, 2, count=2)
    assert brick_at(world, 5, 2)["strength"] == 2


def test_a_chaotic_brick_sends_balls_every_way_but_into_itself():
    world = with_one("@")
    hit(world, 5, 2, count=200)
    x, y = world.balls.heading
    assert x.min() < -0.8 and x.max() > 0.8 and y.min() > 0.25
    assert np.hypot(x, y) == pytest.approx(1)


def test_an_explosion_takes_its_eight_neighbours_after_150_ms_but_not_walls_or_metal():
    world = world_of("...oo4#o", "...oM*Io", "...o@.2o")
    hit(world, 5, 1)
    park(world)
    until(world, EventType.EXPLOSION)
    assert world.tick == 1 + ticks(0.15)
    standing = (world.grid.cells["kind"].reshape(-1, 10) > 0)[:3, 3:8]
    assert standing.tolist() == [[1, 0, 0, 1, 1], [1, 1, 0, 0, 1], [1, 1, 0, 0, 1]]


def test_explosions_chain_a_fuse_at_a_time_and_do_not_wrap_round_the_field():
    world = world_of(".......***", "o")
    hit(world, 7, 0)
    park(world)
    blasts = [(until(world, EventType.EXPLOSION).where[0, 0], world.tick) for _ in range(3)]
    assert blasts == [(75, 19), (85, 37), (95, 55)]
    assert world.bricks_left == 1


def test_bricks_caught_in_a_blast_drop_and_grow():
    world = world_of(SPARE, "....d*G", legend={"d": brick(drop=Drop.LIFE)})
    hit(world, 5, 1)
    park(world)
    until(world, EventType.BRICK_GROWN)
    assert world.drops.tag.tolist() == [Drop.LIFE]


def test_a_regenerating_brick_gains_a_hit_every_four_seconds_up_to_three():
    world = with_one("R")
    strengths = []
    for seconds in 3.9, 0.2, 4, 4:
        play(world, seconds)
        strengths.append(brick_at(world, 5, 2)["strength"])
    assert strengths == [1, 2, 3, 3]


def test_a_hit_restarts_a_regenerating_bricks_wait():
    world = with_one("r", legend={"r": brick(Kind.REGENERATING, hits=2)})
    play(world, 3)
    hit(world, 5, 2)
    park(world)
    play(world, 3.9)
    assert brick_at(world, 5, 2)["strength"] == 1
    play(world, 0.2)
    assert brick_at(world, 5, 2)["strength"] == 2


def test_a_broken_regenerating_brick_stays_broken():
    world = with_one("R")
    hit(world, 5, 2)
    park(world)
    play(world, 4.5)
    assert brick_at(world, 5, 2)["strength"] == 0


def test_a_growing_brick_fills_the_empty_cells_around_it_that_no_ball_is_in():
    world = world_of(SPARE, "....#", ".....G")
    throw(world, 55, 16.2)
    world.balls.extend(world.new_balls(np.array([[65.0], [7.5]]), np.zeros((2, 1))))
    tick(world)
    grown = [cell(5, 1), cell(4, 2), cell(6, 2), cell(4, 3), cell(6, 3)]  # to a row below the level
    assert world.grid.breakable_cells().tolist() == [0, *grown]
    assert world.bricks_left == 6


def test_a_drop_in_an_empty_cell_waits_for_a_brick_to_grow_there():
    world = with_one("Gd", legend={"d": brick(Kind.EMPTY, drop=Drop.LIFE)})
    for column, row in (5, 2), (6, 3), (6, 2):
        assert not len(world.drops)
        hit(world, column, row)
    assert world.drops.tag.tolist() == [Drop.LIFE]


def test_a_write_marks_only_its_row_as_new_and_can_be_undone():
    world = with_one("2")
    grid = world.grid
    before, seen, grid.undo_log = grid.cells.copy(), grid.revision, []
    hit(world, 5, 2)
    hit(world, 5, 2)
    assert (grid.row_revisions > seen).nonzero()[0].tolist() == [2]
    for cells, records in reversed(grid.undo_log):
        grid.cells[cells] = records
    assert (grid.cells == before).all()


def test_bricks_broken_in_a_row_raise_the_multiplier():
    world = world_of(SPARE, "o" * 10)
    events = [event for column in range(9) for event in hit(world, column, 1)]
    assert [event.value for event in told(events, EventType.COMBO)] == [2, 3]
    assert world.score == (3 * 1 + 5 * 2 + 1 * 3) * 1000


def test_bricks_that_go_together_score_as_they_would_one_by_one():
    world = world_of("o...ooo", "....o*o", "....o.o")
    hit(world, 5, 1)
    until(world, EventType.EXPLOSION)
    assert world.score == (3 * 1 + 5 * 2) * 1000
