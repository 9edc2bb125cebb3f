"""Each drop, caught by the paddle in a real tick."""

import numpy as np
import pytest

from glbreakout.sim.bricks import damage
from glbreakout.sim.bricks.kinds import Kind, brick
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.hits import Cause, Hits
from glbreakout.sim.powerups import drops
from glbreakout.sim.powerups.catching import are_good
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from glbreakout.sim.rules import TICK, ticks
from tests.sim.worlds import (
    SPARE,
    brick_at,
    catch,
    give,
    hit,
    let_fall,
    play,
    throw,
    tick,
    told,
    until,
    world_of,
)

CHECKS = {}  # for each drop, what must hold of a world whose paddle has just caught it
SECONDS = {
    1: [Drop.FREEZE],
    5: [Drop.SLOW_MOTION],
    6: [Drop.ENERGY],
    8: [Drop.LASER, Drop.TWIN_SHOT],
    12: [Drop.STICKY],
    10: [Drop.FLOOR, Drop.BOMB, Drop.CHAOS, Drop.WEAK_BALL],
    20: [
        *(Drop.GOLD_SHOWER, Drop.SLOW_BALL, Drop.MAGNET),
        *(Drop.FAST_BALL, Drop.DARKNESS, Drop.GHOST, Drop.BAD_MAGNET),
    ],
}


def checks(*kinds):
    def register(check):
        CHECKS.update(dict.fromkeys(kinds, check))
        return check

    return register


@pytest.fixture
def world():
    return world_of(SPARE, ".", "o.M.44...d", legend={"d": brick(drop=Drop.WIDEN)})


@pytest.mark.parametrize("drop", list(Drop)[1:], ids=lambda drop: drop.name)
def test_each_drop_does_what_it_says(world, drop):
    events = catch(world, drop)
    penalty = Drop.SHRINK <= drop <= Drop.WEAK_BALL
    caught = EventType.BAD_CATCH if penalty else EventType.GOOD_CATCH
    assert told(events, caught)[0].value == drop
    CHECKS[drop](world, drop)


@checks(*(drop for drop in Drop if drop.name.startswith("POINTS")))
def pays_its_points(world, drop):
    assert world.score == int(drop.name.removeprefix("POINTS_").removesuffix("K")) * 1000


@checks(Drop.GOLD_SHOWER)
def bricks_without_a_drop_drop_points(world, drop):
    hit(world, 0, 2)
    hit(world, 9, 2)
    assert world.drops.tag.tolist() == [Drop.POINTS_10K, Drop.WIDEN]


@checks(Drop.WIDEN, Drop.SHRINK)
def resizes_the_paddle_up_to_a_limit(world, drop):
    once = world.paddles[0].width
    give(world, *[drop] * 9)
    assert (once, world.paddles[0].width) == ((22, 34) if drop == Drop.WIDEN else (14, 10))


@checks(Drop.LIFE)
def adds_a_life_up_to_a_limit(world, drop):
    assert world.ruleset.lives == 4
    give(world, *[drop] * 9)
    assert world.ruleset.lives == 9


@checks(Drop.STICKY)
def holds_the_ball_until_it_ends(world, drop):
    throw(world, 54, 80, 0, 1)
    play(world, 1)
    assert world.balls.count_flying() == 0 and world.balls.position[0, 0] == pytest.approx(54)
    until(world, EventType.LAUNCH)
    assert world.tick == 1 + ticks(12)


@checks(Drop.ENERGY)
def breaks_metal(world, drop):
    hit(world, 2, 2)
    assert brick_at(world, 2, 2)["kind"] == Kind.EMPTY


@checks(Drop.EXTRA_BALL)
def launches_a_ball_from_the_paddle(world, drop):
    assert (len(world.balls), world.balls.count_flying()) == (2, 1)
    assert world.balls.position[0, 1] == 50 and world.balls.heading[1, 1] < 0


@checks(Drop.FLOOR)
def closes_the_bottom(world, drop):
    throw(world, 5, 85, 0, 1)
    play(world, 0.5)
    assert world.ruleset.lives == 3 and world.balls.heading[1, 0] == -1


@checks(Drop.LASER, Drop.TWIN_SHOT)
def fires_shots(world, drop):
    throw(world, 5, 60)
    tick(world, Command(shoot=True))
    assert len(set(world.shots.position[0])) == (1 if drop == Drop.LASER else 2)


@checks(Drop.SLOW_BALL, Drop.FAST_BALL)
def sets_the_speed(world, drop):
    throw(world, 50, 60)
    tick(world)
    speed = (60 - world.balls.position[1, 0]) / TICK
    assert speed == pytest.approx(44 if drop == Drop.SLOW_BALL else 85)


@checks(Drop.JOKER)
def doubles_good_drops_and_removes_the_rest(world, drop):
    for falling in Drop.LIFE, Drop.SHRINK, Drop.MYSTERY, Drop.JOKER:
        let_fall(world, falling, 5, 30)
    caught = [event.value for event in catch(world, drop)]
    assert caught == [Drop.JOKER, Drop.LIFE, Drop.LIFE]
    assert (world.ruleset.lives, len(world.drops)) == (5, 0)


@checks(Drop.BOMB)
def explodes_any_breakable_brick(world, drop):
    hit(world, 2, 2)
    hit(world, 4, 2)
    until(world, EventType.EXPLOSION)
    assert [brick_at(world, column, 2)["kind"] for column in (2, 4, 5)] == [Kind.METAL, 0, 0]


@checks(Drop.MAGNET, Drop.BAD_MAGNET)
def draws_in_one_sort_of_drop(world, drop):
    let_fall(world, Drop.LIFE, 5, 40)
    let_fall(world, Drop.SHRINK, 5, 40)
    play(world, 2.5)
    assert (world.ruleset.lives, world.paddles[0].width) == (
        (4, 18) if drop == Drop.MAGNET else (3, 14)
    )


@checks(Drop.MORE_TIME)
def adds_seven_seconds_to_good_and_bad_effects(world, drop):
    give(world, Drop.FLOOR, Drop.CHAOS, drop)
    assert world.paddles[0].effects == {Drop.FLOOR: ticks(17), Drop.CHAOS: ticks(17)}


@checks(Drop.MYSTERY)
def is_any_other_drop_but_the_joker(world, drop):
    assert drawn_by_mystery(world) == set(POWER_UPS) - {Drop.JOKER}


@checks(Drop.SPLIT)
def makes_three_of_each_ball_up_to_a_limit(world, drop):
    assert world.balls.count_flying() == len(set(world.balls.heading[0])) == 3
    give(world, drop)
    assert len(world.balls) == 9
    give(world, drop, drop, Drop.EXTRA_BALL)
    assert len(world.balls) == world.rules.split_limit


@checks(Drop.DOUBLE)
def makes_two_of_each_ball(world, drop):
    assert world.balls.count_flying() == len(set(world.balls.heading[0])) == 2
    give(world, drop, drop)
    assert len(world.balls) == 8


@checks(Drop.SLOW_MOTION)
def slows_game_time_and_not_the_ball(world, drop):
    assert (world.pace, world.ball_speed) == (0.6, 55)


@checks(Drop.FREEZE)
def stops_the_paddle(world, drop):
    play(world, 0.4, Command(move=1))
    play(world, 0.4, Command(target=90))
    assert world.paddles[0].x == 50
    play(world, 0.4, Command(target=90))
    assert world.paddles[0].x == pytest.approx(90)


@checks(Drop.DARKNESS)
def runs_for_the_picture_and_leaves_bricks_solid(world, drop):
    assert world.stats.is_dark and told(hit(world, 0, 2), EventType.BRICK_BROKEN)


@checks(Drop.CHAOS)
def scatters_rebounds_except_the_paddles(world, drop):
    for y, dy, event_type, directions in (
        (2, -1, EventType.EDGE_BOUNCE, 20),
        (81, 1, EventType.PADDLE_BOUNCE, 1),
    ):
        throw(world, 52, y, 0, dy, count=20)
        until(world, event_type)
        assert len(set(world.balls.heading[0])) == directions
    hit(world, 2, 2, count=20)
    assert len(set(world.balls.heading[0])) == 20


@checks(Drop.GHOST)
def a_still_paddle_neither_collects_nor_reflects(world, drop):
    play(world, 0.25)
    assert catch(world, Drop.LIFE) == []
    tick(world, Command(move=1))
    assert world.ruleset.lives == 4
    play(world, 0.25)
    throw(world, 50, 80, 0, 1)
    until(world, EventType.LIFE_LOST, seconds=0.5)


@checks(Drop.DISPEL)
def ends_every_effect(world, drop):
    give(world, Drop.FLOOR, Drop.CHAOS, Drop.STICKY, drop)
    assert world.paddles[0].effects == {}


@checks(Drop.WEAK_BALL)
def two_hits_in_five_do_nothing(world, drop):
    harmless = 0
    for _ in range(300):
        brick_at(world, 4, 2)["strength"] = 4
        harmless += not told(hit(world, 4, 2), EventType.BRICK_CRACKED)
    assert harmless / 300 == pytest.approx(0.4, abs=0.08)


def drawn_by_mystery(world):
    world.events = []
    give(world, *[Drop.MYSTERY] * 500)
    return {event.value for event in world.events} - {Drop.NONE}


def test_effects_last_their_time_and_a_second_catch_adds_to_it_except_freeze():
    found = {}
    for drop in POWER_UPS:
        world = world_of(SPARE)
        give(world, drop, drop)
        if left := world.paddles[0].effects.get(drop):
            found.setdefault(left * TICK / (1 if drop == Drop.FREEZE else 2), []).append(drop)
    assert found == SECONDS


@pytest.mark.parametrize(
    "rivals",
    [
        (Drop.ENERGY, Drop.BOMB, Drop.WEAK_BALL, Drop.ENERGY),
        (Drop.SLOW_BALL, Drop.FAST_BALL, Drop.SLOW_BALL),
        (Drop.MAGNET, Drop.BAD_MAGNET, Drop.MAGNET),
        (Drop.LASER, Drop.TWIN_SHOT, Drop.LASER),
    ],
)
def test_the_newest_of_rival_effects_wins(world, rivals):
    give(world, Drop.FLOOR)
    for drop in rivals:
        give(world, drop)
        assert set(world.paddles[0].effects) == {Drop.FLOOR, drop}


def test_losing_a_life_ends_effects_and_clears_the_air(world):
    give(world, Drop.LASER, Drop.WIDEN)
    let_fall(world, Drop.LIFE, 50, 20)
    throw(world, 5, 88, 0, 1)
    until(world, EventType.LIFE_LOST, command=Command(shoot=True))
    paddle = world.paddles[0]
    assert (paddle.effects, paddle.width, len(world.drops), len(world.shots)) == ({}, 18, 0, 0)


def test_a_missed_drop_falls_off_the_field(world):
    let_fall(world, Drop.LIFE, 5, 70)
    play(world, 1)
    assert (world.ruleset.lives, len(world.drops)) == (3, 0)


def test_chance_gives_mostly_good_drops_and_never_the_annoying_ones():
    world = world_of(SPARE, drop_chance=0.14, most_drops=10**6)
    drops.release(world, np.zeros((2, 50_000)), np.zeros(50_000, np.uint8))
    fallen, annoying = world.drops.tag, {Drop.DARKNESS, Drop.GHOST, Drop.FREEZE}
    assert len(fallen) == pytest.approx(7000, rel=0.05)
    assert are_good(fallen).mean() > 0.75
    assert set(fallen.tolist()) == set(POWER_UPS) - annoying - {Drop.DOUBLE}
    assert not drawn_by_mystery(world) & annoying


def test_a_vast_blast_does_not_bury_the_field_in_prizes():
    world = world_of(*["o" * 10] * 40)
    give(world, Drop.GOLD_SHOWER)
    damage.resolve(world, Hits.of(world.grid.breakable_cells(), Cause.BLAST))
    assert len(world.drops) == world.rules.most_prizes
    drops.reward(world, np.zeros((2, 5000)))
    assert len(world.drops) == world.rules.most_prizes
