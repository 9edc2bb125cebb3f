"""What hits do to bricks, and what follows when one goes."""

import numpy as np

from glbreakout.sim.arrays import Floats, Ints, Records
from glbreakout.sim.bricks import jewels, timed_bricks
from glbreakout.sim.bricks.kinds import BREAKABLE, BRICK, PAINTS, Kind, brick
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups import drops
from glbreakout.sim.world import World

SPROUTS = np.array(
    [brick(color=PAINTS[name]) for name in ("lime", "green", "teal", "yellow", "pink", "white")]
)


def ready_bricks(world: World) -> None:
    """For a grid that has just been filled."""
    jewels.deal(world)
    timed_bricks.start_healing(world, np.arange(len(world.grid.cells)), world.grid.cells)


def strike(world: World, cells: Ints) -> None:
    """An ordinary hit for each time that a cell is named. A brick breaks, and scores, once."""
    if not len(cells):
        return
    grid = world.grid
    cells, blows = _tally(cells)
    bricks = grid.cells.take(cells)
    harmed = BREAKABLE.take(bricks["kind"])
    strength = bricks["strength"] - harmed.astype(np.intp) * blows
    broken = strength <= 0
    standing = (~broken).nonzero()[0]

    if len(standing):
        left, survivors, harmed = cells[standing], bricks.take(standing), harmed[standing]
        survivors["strength"], survivors["touched"] = strength[standing], world.tick
        grid.write(left, survivors)
        timed_bricks.start_healing(world, left, survivors)
        where = grid.centres(left)
        if np.count_nonzero(harmed) < len(left):
            world.emit(EventType.METAL_HIT, where.compress(~harmed, axis=1))
            where, survivors = where.compress(harmed, axis=1), survivors.compress(harmed)
        world.emit(EventType.BRICK_CRACKED, where, bricks=survivors)
    if len(standing) < len(cells):
        destroy(world, cells[broken])


def _tally(cells: Ints) -> tuple[Ints, Ints | int]:
    """The distinct cells, and how often each is named. Repeats are rare, and np.unique is slow."""
    if len(set(cells.tolist())) == len(cells):
        return np.sort(cells), 1
    return np.unique(cells, return_counts=True)


def destroy(world: World, cells: Ints, explode: bool = False) -> None:
    """These distinct bricks go, whatever their strength, with all that each sets off."""
    if not len(cells):
        return
    bricks, where = _remove(world, cells)
    _score_combo(world, where)
    world.emit(EventType.BRICK_BROKEN, where, world.combo, bricks)
    drops.release(world, where, bricks["drop"])

    kinds = bricks["kind"]
    if explode or kinds.max() > Kind.PLAIN:
        timed_bricks.light_fuses(world, cells if explode else cells[kinds == Kind.EXPLOSIVE])
        if not explode:
            _grow_around(world, cells[kinds == Kind.GROWING], cells)
        is_jewel = kinds == Kind.JEWEL
        jewels.collect(world, bricks["variety"][is_jewel], where[:, is_jewel])


def vaporise(world: World, cells: Ints) -> None:
    """These go for base points and set nothing off: no combo, drop, blast or growth."""
    if len(cells):
        bricks, where = _remove(world, cells)
        world.score += len(cells) * world.rules.brick_points
        world.emit(EventType.BRICK_BROKEN, where, 0, bricks)
        jewels.choose_key(world)


def burn_fuses(world: World) -> None:
    blasts = world.fuses.pop(world.tick, None)
    if blasts is not None:
        world.emit(EventType.EXPLOSION, world.grid.centres(blasts))
        around = world.grid.neighbours(blasts)
        destroy(world, around[BREAKABLE[world.grid.cells["kind"][around]]])


def _remove(world: World, cells: Ints) -> tuple[Records, Floats]:
    bricks = world.grid.cells.take(cells)
    world.grid.write(cells, np.zeros(1, BRICK))
    needed = int(np.count_nonzero(BREAKABLE.take(bricks["kind"])))
    world.bricks_left -= needed
    world.bricks_broken += needed
    world.broken_this_life += len(cells)
    world.stalled_ticks = 0
    return bricks, world.grid.centres(cells)


def _score_combo(world: World, where: Floats) -> None:
    count, before = where.shape[1], world.multiplier
    world.combo += count
    # A brick pays once, and once more for each step that the combo had reached with it.
    extra = sum(min(max(world.combo - step + 1, 0), count) for step in world.rules.combo_steps)
    world.score += (count + extra) * world.rules.brick_points
    if world.multiplier > before:
        world.emit(EventType.COMBO, where[:, :1], world.multiplier)


def _grow_around(world: World, seeds: Ints, just_emptied: Ints) -> None:
    if not len(seeds):
        return
    grid, radius = world.grid, world.ball_radius
    around = grid.neighbours(seeds)
    around = around[grid.cells["kind"][around] == Kind.EMPTY]
    round_things = np.concatenate([world.balls.position, world.shots.position], axis=1)
    round_things = round_things[:, round_things[1] < grid.bottom + radius]
    _, occupied = grid.cells_near(round_things, radius)
    around = np.setdiff1d(around, np.concatenate([occupied, just_emptied]))

    sprouts = SPROUTS[world.rng.bricks.integers(len(SPROUTS), size=len(around))]
    sprouts["drop"], sprouts["touched"] = grid.cells["drop"][around], world.tick
    grid.write(around, sprouts)
    world.bricks_left += len(around)
    world.emit(EventType.BRICK_GROWN, grid.centres(around), bricks=sprouts)


def spin_bricks(world: World, cell: int) -> None:
    """Grow a ring of bricks about a cell, as a boss does."""
    seed = np.array([cell])
    _grow_around(world, seed, seed)
