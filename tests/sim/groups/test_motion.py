"""Where groups put their bricks, and that all the rules reach them there."""

import ast
from pathlib import Path

import numpy as np
import pytest

from glbreakout import sim
from glbreakout.level.model import Level
from glbreakout.modes import saving
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.rewind import RewindBuffer
from glbreakout.sim.bricks.kinds import Kind, brick
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.geometry import direction
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.serialize import state_hash
from tests.sim.groups import reference
from tests.sim.groups.test_collision import wild_group
from tests.sim.worlds import (
    SPARE,
    cells_of,
    give,
    group_of,
    hover,
    play,
    throw,
    tick,
    told,
    until,
    world_of,
)

SIZE = (6.0, 3.0)
SQUARE = ((20.0, 20.0), (60.0, 20.0), (60.0, 60.0), (20.0, 60.0))


def centres(seconds, *groups):
    world = world_of(SPARE, groups=groups)
    world.set_tick(ticks(seconds))
    return world.grid.centres(np.arange(world.grid.still, len(world.grid.cells))).T


def near(*points):
    return pytest.approx(np.array(points, float), abs=1e-6)


def test_sines_are_as_good_as_the_librarys():
    turns = np.random.default_rng(0).uniform(-50, 50, 1000)
    assert direction(turns) == pytest.approx(
        np.array([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)]), abs=1e-12
    )


def test_the_simulation_calls_no_function_that_differs_between_systems():
    banned = {"sin", "cos", "tan", "arctan2", "atan2", "exp", "log", "hypot", "pow", "interp"}
    for file in Path(sim.__file__).parent.rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        assert not banned & {node.attr for node in nodes if isinstance(node, ast.Attribute)}, file


@pytest.mark.parametrize("seed", range(12))
def test_bricks_are_where_the_reference_has_them(seed):
    group, when = wild_group(np.random.default_rng(seed)), 37 * seed**3 * TICK
    expected = [(box[0].real, box[0].imag) for box in reference.boxes(group, when)]
    assert centres(when, group) == near(*expected)


def test_a_ring_starts_at_the_top_and_spins_clockwise_with_later_rows_inside():
    ring = group_of("oooo", "oooo", ring=15.0, spin=90.0, size=SIZE)
    assert centres(0, ring)[[0, 1, 4]] == near((50, 10), (65, 25), (50, 13))
    assert centres(1, ring)[[0]] == near((65, 25))


def test_easing_reaches_each_point_as_soon_but_lingers_there():
    eased = group_of("o", path=SQUARE, seconds=4.0, ease=True)
    assert centres(1, eased) == near((60, 20))
    assert centres(1.25, eased) == near((60, 26.25))


def test_a_curve_goes_through_its_points_and_bulges_between_them():
    curved = group_of("o", path=SQUARE, seconds=4.0, curve=True)
    assert centres(1, curved) == near((60, 20))
    assert centres(0.5, curved) == near((40, 15))


def test_a_chain_follows_its_head_round_a_corner():
    chain = group_of("ooo", path=SQUARE, seconds=4.0, chain=True, size=(10.0, 3.0))
    assert centres(1.25, chain) == near((60, 30), (60, 20), (50, 20))


def test_lag_makes_each_column_repeat_the_one_before():
    wave = group_of("ooo", path=((50.0, 20.0), (50.0, 30.0)), seconds=2.0, lag=0.25, size=SIZE)
    assert centres(0.5, wave) == near((44, 25), (50, 22.5), (56, 20))


@pytest.mark.parametrize(
    ("upright", "ends"), [(False, [(50, 32), (50, 38)]), (True, [(47, 35), (53, 35)])]
)
def test_a_rider_is_carried_round_and_turns_unless_it_is_upright(upright, ends):
    rider = group_of("oo", at=(10.0, 0.0), parent=0, upright=upright, size=SIZE)
    assert centres(1, group_of(".", spin=90.0), rider)[1:] == near(*ends)


def sliding(*rows, still=SPARE, **options):
    """After a second, its centre is passing (50, 30)."""
    group = group_of(*rows, path=((45.0, 30.0), (55.0, 30.0)), seconds=4.0, size=SIZE, **options)
    world = world_of(*still.split(), groups=[group])
    hover(world)
    play(world, 1)
    return world


def strike(world, y=31.5):
    throw(world, 50, y + world.ball_radius + 0.1)
    events = tick(world)
    hover(world)
    return events


def kinds(world):
    return world.grid.cells["kind"][world.grid.still :].tolist()


def test_a_moving_brick_counts_breaks_scores_and_drops_where_it_is():
    world = sliding("d", legend={"d": brick(drop=Drop.LIFE)})
    assert world.bricks_left == 2
    strike(world)
    assert (world.bricks_left, world.score) == (1, 1000)
    assert world.drops.position[0, 0] == pytest.approx(50, abs=0.1)


def test_a_blast_takes_neighbours_in_its_group_and_in_the_still_grid_alike():
    world = sliding("oo*oo", still="o . . . . ....o.o")
    strike(world)
    play(world, 0.2)
    assert kinds(world) == [1, 0, 0, 0, 1]
    assert world.grid.cells["kind"][[54, 56]].tolist() == [0, 1]


def test_a_still_blast_takes_moving_bricks():
    world = sliding("o", still="o . . . . . .....*")
    throw(world, 58, 36.2)
    play(world, 0.2)
    assert kinds(world) == [0]


def test_a_growing_brick_fills_only_its_own_group():
    world = sliding("..G..", still="o . . . . . .")
    strike(world)
    assert kinds(world) == [0, 1, 0, 1, 0]
    assert world.bricks_left == 3


def test_it_heals_and_jewels_go_to_the_tray():
    healing, jewel = sliding("R"), sliding("J")
    play(healing, 4)
    strike(jewel)
    assert (healing.grid.cells["strength"][-1], len(jewel.tray)) == (2, 1)


def test_a_shot_and_the_finishing_shot_reach_it():
    world = sliding("o", "o")
    give(world, Drop.LASER)
    tick(world, Command(shoot=True))
    until(world, EventType.BRICK_BROKEN, 1)
    assert kinds(world) == [1, 0]
    world.ruleset.beam.charge = 1.0
    assert told(tick(world, Command(launch=True)), EventType.BRICK_BROKEN)
    assert kinds(world) == [0, 0]


def test_an_energy_ball_cuts_through_it():
    world = sliding("M", "4")
    give(world, Drop.ENERGY)
    throw(world, 50, 36)
    play(world, 0.2)
    assert kinds(world) == [Kind.EMPTY] * 2 and world.balls.heading[1, 0] == -1


def lively_run():
    groups = (
        group_of("o2*oJoGoRo", "o.o.o.o.o.", ring=14.0, spin=70.0),
        group_of("ooBoo", path=SQUARE, seconds=7.0, chain=True, curve=True),
    )
    return Campaign.begin(Level("Lively", cells_of("P..SHH...P", "oV>>oo.WoC"), groups=groups))


def test_a_resumed_run_and_a_rewound_one_play_on_exactly_as_the_first():
    run, commands, hashes = lively_run(), [], []
    bot, buffer = run.bot(), RewindBuffer(run.world)
    for _ in range(ticks(9)):
        if run.world.tick == ticks(5):
            resumed = saving.restore(Campaign, saving.snapshot(run))
        buffer.record()
        commands.append(bot.command(run.world))
        run.step(commands[-1:])
    hashes.append(state_hash(run.world))
    assert run.world.bricks_broken > 3

    buffer.back_to(ticks(5))
    assert run.world.grid.centres(np.array([35])) == pytest.approx(
        resumed.world.grid.centres(np.array([35]))
    )
    for each in (run, resumed):
        for command in commands[each.world.tick :]:
            each.step([command])
        hashes.append(state_hash(each.world))
    assert len(set(hashes)) == 1
