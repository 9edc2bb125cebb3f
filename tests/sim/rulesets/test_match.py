from itertools import pairwise

import numpy as np
import pytest

from benchmarks.duel import LEAST_SHARE, play
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.registry import DUEL, SQUASH, RunConfig
from glbreakout.sim.ai.opponent import STRENGTHS, OpponentAI
from glbreakout.sim.arrays import point
from glbreakout.sim.bricks import damage
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups import drops
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome
from tests.modes.matches import match_of, miss, until
from tests.sim.worlds import STILL, throw, told

THE_WALL = 5
LAUNCH = Command(launch=True)


@pytest.mark.parametrize(("top", "points"), [(True, [1, 0]), (False, [0, 1])])
def test_a_ball_past_a_paddle_is_the_other_players_point_and_the_loser_serves(top, points):
    match = match_of(DUEL)
    miss(match.world, top)
    assert until(match, EventType.POINT_SCORED).value == points.index(1)
    assert match.standing.points == points
    assert match.world.balls.held_by.tolist() == [points.index(0)]


@pytest.mark.parametrize(("top", "outcome"), [(True, Outcome.CLEARED), (False, Outcome.LOST)])
def test_the_first_to_seven_wins(top, outcome):
    match = match_of(DUEL)
    for _ in range(7):
        assert match.world.ends_at is None
        miss(match.world, top)
        until(match, EventType.POINT_SCORED)
    for _ in range(ticks(1)):
        match.step([STILL, STILL])
    assert (match.outcome, sorted(match.standing.points)) == (outcome, [0, 7])


def test_a_flood_of_balls_scores_no_more_than_wins():
    match = match_of(DUEL)
    throw(match.world, 2, 1, count=50)
    until(match, EventType.POINT_SCORED)
    assert match.standing.points == [7, 0]


@pytest.mark.parametrize("hitter", [0, 1])
def test_a_drop_falls_to_whoever_last_hit_the_ball(hitter):
    match = match_of(DUEL, THE_WALL)
    world, paddle = match.world, match.world.paddles[hitter]
    world.hitter = 1 - hitter
    throw(world, paddle.x, paddle.y + 4 * paddle.facing, dy=-paddle.facing)
    until(match, EventType.PADDLE_BOUNCE)
    world.balls.heading[:] = 0
    drops.release(world, point(paddle.x, 45), np.array([Drop.WIDEN]))
    until(match, EventType.GOOD_CATCH)
    assert paddle.width > world.paddles[1 - hitter].width


def test_a_drop_that_the_top_paddle_misses_leaves_the_field():
    match = match_of(DUEL)
    match.world.hitter = 1
    drops.release(match.world, point(3, 10), np.array([Drop.WIDEN]))
    for _ in range(ticks(1)):
        match.step([STILL, STILL])
    assert not len(match.world.drops)


def test_every_duel_arena_is_the_same_from_both_ends():
    for entry in LevelSet.open(None, DUEL).entries:
        world = match_of(DUEL, entry.index).world
        heights = np.sort(world.grid.centres(world.grid.cells["kind"].nonzero()[0])[1])
        assert heights == pytest.approx(world.rules.height - heights[::-1])


@pytest.mark.parametrize("grid", ["R", "RG\n" * 90, "RGBY" * 60], ids=["one", "tall", "wide"])
def test_any_level_can_be_a_duels_arena(tmp_path, grid):
    (tmp_path / "own.txt").write_text(grid)
    world = RunConfig(LevelSet.open(tmp_path / "own.txt", DUEL)).begin().world
    heights = world.grid.centres(world.grid.breakable_cells())[1]
    assert heights.mean() == pytest.approx(45)
    assert heights.min() - world.grid.cell_height / 2 > 25


def test_bricks_end_nothing_and_a_worn_arena_is_rebuilt_for_the_next_serve():
    match = match_of(DUEL, THE_WALL)
    world, whole = match.world, match.world.bricks_left
    damage.vaporise(world, world.grid.breakable_cells())
    throw(world, 50, 45)
    world.balls.heading[:] = 0
    for _ in range(ticks(world.rules.stall_seconds + 4)):
        match.step([STILL, STILL])
    assert world.ends_at is None
    miss(world)
    until(match, EventType.POINT_SCORED)
    assert world.bricks_left == len(world.grid.breakable_cells()) == whole


def test_a_serve_that_no_one_makes_makes_itself():
    match = match_of(DUEL)
    until(match, EventType.LAUNCH)
    assert match.world.tick == ticks(match.ruleset.rules.launch_after)


@pytest.mark.parametrize("mode", [DUEL, SQUASH])
def test_a_rally_ends_even_between_players_who_follow_the_ball_with_the_mouse(mode):
    match = match_of(mode)
    world = match.world
    while not any(match.standing.points):
        assert world.tick < ticks(120)
        x = world.balls.position[0, 0]
        match.step([Command(target=x + 2, launch=True)] * 2)
    assert match.standing.longest_rally > 20


def test_in_squash_the_turn_passes_with_the_serve_and_each_return():
    match = match_of(SQUASH)
    world = match.world
    assert world.ruleset.turn == 0
    match.step([LAUNCH, STILL])
    for due in (1, 0, 1):
        assert world.ruleset.turn == due
        throw(world, world.paddles[due].x, 78, dy=1)
        until(match, EventType.PADDLE_BOUNCE)
    assert match.standing.returns == [1, 2]


def test_in_squash_the_wrong_paddle_lets_the_ball_through_and_takes_the_point():
    match = match_of(SQUASH)
    world = match.world
    match.step([LAUNCH, STILL])
    throw(world, world.paddles[0].x, 78, dy=1)
    until(match, EventType.POINT_SCORED, seconds=0.5)
    assert (match.standing.points, match.standing.returns, world.ruleset.turn) == (
        [1, 0],
        [0, 0],
        1,
    )


def test_in_squash_one_ball_is_returned_once_where_the_paddles_overlap():
    match = match_of(SQUASH)
    world = match.world
    match.step([LAUNCH, STILL])
    world.paddles[0].x, world.paddles[1].x = 67.6, 50.0
    throw(world, 58.7, 78, dy=1)  # on the second's end, from which it leaves across the first's
    events = [event for _ in range(30) for event in match.step([STILL, STILL])]
    assert len(told(events, EventType.PADDLE_BOUNCE)) == 1
    assert world.ruleset.turn == 0


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_computer_reacts_late_and_moves_no_faster_than_the_keys(strength):
    match = match_of(DUEL)
    world, computer, moves = match.world, OpponentAI.of(strength, 1, seed=0), []
    throw(world, 10, 80)
    for _ in range(ticks(0.8)):
        command = computer.command(world)
        assert command.target is None
        moves.append(command.move)
        match.step([STILL, command])
    assert not any(moves[: ticks(STRENGTHS[strength].reaction) - 4])
    assert min(moves) == -STRENGTHS[strength].pace >= -1


def test_each_strength_beats_the_one_below():
    """A match from each end for each pairing. benchmarks/duel.py plays many."""
    wins = [
        [play(arenas, *pairing, seed).stronger_won for seed in (0, len(arenas.entries) + 1)]
        for arenas in (LevelSet.open(None, DUEL), LevelSet.open(None, SQUASH))
        for pairing in pairwise(STRENGTHS)
    ]
    assert np.mean(wins) >= LEAST_SHARE
    assert all(map(any, wins))
