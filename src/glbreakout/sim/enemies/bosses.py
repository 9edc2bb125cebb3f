"""A boss's body: the groups that are its armour and its arena, phase by phase, and its collapse."""

import numpy as np

from glbreakout.sim.arrays import Bools, Ints
from glbreakout.sim.bricks import damage, jewels
from glbreakout.sim.bricks.kinds import BREAKABLE, BRICK, Kind
from glbreakout.sim.bricks.timed_bricks import start_healing
from glbreakout.sim.entities import Enemy
from glbreakout.sim.events import EventType
from glbreakout.sim.geometry import length
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.world import World

SHIELD = ticks(12.0)  # at the least, from the first serve and from the start of each later phase
COLLAPSE, COLLAPSE_SPEED = ticks(1.3), 80.0  # a wave from a fallen boss; field units a second
BLAST_EVERY = ticks(0.15)


def begin(world: World) -> None:
    if boss := world.boss:
        boss.shielded_until = SHIELD
        if world.grid.moving:
            world.grid.write(_cells(world, ~_present(world, boss)), np.zeros(1, BRICK))
            world.bricks_left = len(world.grid.breakable_cells())


def update(world: World) -> None:
    if not (boss := world.boss):
        return
    if any(event.type is EventType.BOSS_PHASE for event in world.events):
        boss.shielded_until = world.tick + SHIELD
        _remove_absent(world, boss)
        _regrow(world, boss)
    elif not world.ball_ticks and boss.shielded_until > world.tick:
        boss.shielded_until += 1
    elif boss.shielded_until == world.tick + 1:
        if armour_left(world, boss) > 0:
            boss.shielded_until += 1
        else:
            world.emit(EventType.BOSS_OPENED, boss.place)


def armour_left(world: World, boss: Enemy) -> float:
    """From 1 while its armour is whole, to 0 once half of it is gone and the shield can fall."""
    grid = world.grid
    if not grid.moving:
        return 0.0
    armour = _slots(world, [group.armour for group in grid.groups]) & _present(world, boss)
    armour &= BREAKABLE.take(grid.moving_originals["kind"])
    standing = int(np.count_nonzero(grid.cells["kind"][grid.still :][armour]))
    return max(2 * standing / max(int(armour.sum()), 1) - 1, 0.0)


def collapse(world: World, boss: Enemy) -> None:
    """For each tick after it has fallen: a wave spreads from it, and takes every brick."""
    grid, age = world.grid, world.tick - boss.hit_at
    if age % (BLAST_EVERY // 3) and age < COLLAPSE:
        return
    cells = grid.cells["kind"].nonzero()[0]
    if age < COLLAPSE:
        cells = cells[length(grid.centres(cells) - boss.place) <= age * TICK * COLLAPSE_SPEED]
    if not age % BLAST_EVERY:
        world.emit(EventType.EXPLOSION, grid.centres(cells[:: max(len(cells) // 2, 1)]))
    damage.vaporise(world, cells)


def _slots(world: World, by_group: list[bool]) -> Bools:
    assert world.grid.moving
    return np.array(by_group)[world.grid.moving.group]


def _present(world: World, boss: Enemy) -> Bools:
    groups = world.grid.groups
    return _slots(world, [boss.phase + 1 in (each.boss_phases or (1, 2, 3)) for each in groups])


def _cells(world: World, slots: Bools) -> Ints:
    return slots.nonzero()[0] + world.grid.still


def _remove_absent(world: World, boss: Enemy) -> None:
    grid = world.grid
    if grid.moving:
        standing = grid.cells["kind"][grid.still :] != Kind.EMPTY
        damage.vaporise(world, _cells(world, standing & ~_present(world, boss)))


def _regrow(world: World, boss: Enemy) -> None:
    """Armour, and the groups that belong to phases, are whole at the start of each."""
    grid = world.grid
    if not grid.moving:
        return
    renewed = _slots(world, [each.armour or bool(each.boss_phases) for each in grid.groups])
    missing = (grid.cells["kind"][grid.still :] == 0) & (grid.moving_originals["kind"] > 0)
    cells = _cells(world, renewed & missing & _present(world, boss))
    bricks = grid.moving_originals.take(cells - grid.still)
    bricks["touched"] = world.tick
    grid.write(cells, bricks)
    world.bricks_left += int(np.count_nonzero(BREAKABLE[bricks["kind"]]))
    world.emit(EventType.BRICK_GROWN, grid.centres(cells), bricks=bricks)
    jewels.deal(world)
    jewels.choose_key(world)
    start_healing(world, cells, bricks)
