"""The hit pipeline: what hits do to bricks, and what follows when one breaks."""

import numpy as np

from glbreakout.sim import hooks
from glbreakout.sim.arrays import Bools, Floats, Ints, Records
from glbreakout.sim.bricks import combo, jewels, timed_bricks
from glbreakout.sim.bricks.kinds import BREAKABLE, BRICK, METALLIC, PAINTS, ROUND, Kind, brick
from glbreakout.sim.events import EventType
from glbreakout.sim.hits import LETHAL, NO_BALL, Broken, Cause, Hits
from glbreakout.sim.physics.overlap import overlaps_among
from glbreakout.sim.powerups import drops
from glbreakout.sim.world import World

MOST_QUEUED_HITS_A_TICK = 256
SPROUTS = np.array(
    [brick(color=PAINTS[name]) for name in ("lime", "green", "teal", "yellow", "pink", "white")]
)


def ready_bricks(world: World) -> None:
    """For a grid that has just been filled."""
    jewels.deal(world)
    timed_bricks.start_healing(world, np.arange(len(world.grid.cells)), world.grid.cells)


def resolve(world: World, hits: Hits) -> None:
    """The hit pipeline: hooks may change the hits, then they do damage, then bricks break."""
    hooks.on_hit.run(world.stats.sources, world, hits)
    if not len(hits):
        return
    grid, hits = world.grid, _one_for_each_cell(hits)
    bricks = grid.cells.take(hits.cell)
    kinds = bricks["kind"]
    harmed = BREAKABLE.take(kinds) | (hits.breaks_metal & METALLIC.take(kinds))
    strength = bricks["strength"] - harmed * hits.damage
    broken = strength <= 0
    standing = (~broken).nonzero()[0]
    if len(standing):
        survivors = bricks.take(standing)
        survivors["strength"] = strength[standing]
        _crack(world, hits.cell[standing], survivors, harmed[standing])
    if len(standing) < len(hits):
        _break(world, hits.cell[broken], hits.explodes[broken], hits.ball[broken])


def queue(world: World, hits: Hits) -> None:
    """For a hook, which must not resolve hits itself: one could then set off the next for ever."""
    hits.ball[:] = NO_BALL  # the balls may be renumbered before its turn
    world.queued_hits.extend(hits)


def resolve_waiting(world: World) -> None:
    """This tick's explosions, and its share of the queue."""
    grid, queued = world.grid, world.queued_hits
    if (blasts := world.fuses.pop(world.tick, None)) is not None:
        world.emit(EventType.EXPLOSION, grid.centres(blasts))
        around = grid.neighbours(blasts)
        resolve(world, Hits.of(around[BREAKABLE[grid.cells["kind"][around]]], Cause.BLAST, LETHAL))
    if len(queued):
        is_due = np.arange(len(queued)) < MOST_QUEUED_HITS_A_TICK
        due = queued.take((is_due & (grid.cells["kind"][queued.cell] > 0)).nonzero()[0])
        queued.keep(~is_due)
        resolve(world, due)


def _one_for_each_cell(hits: Hits) -> Hits:
    """In the order of their cells, so that a brick breaks, and scores, once."""
    if len(hits) == 1:
        return hits
    hits = hits.take(hits.cell.argsort(kind="stable"))
    is_first = np.concatenate([[True], hits.cell[1:] != hits.cell[:-1]])
    if np.count_nonzero(is_first) == len(hits):
        return hits
    firsts = is_first.nonzero()[0]
    merged = hits.take(firsts)
    merged.damage = np.add.reduceat(hits.damage, firsts)
    merged.breaks_metal = np.logical_or.reduceat(hits.breaks_metal, firsts)
    merged.explodes = np.logical_or.reduceat(hits.explodes, firsts)
    return merged


def _crack(world: World, cells: Ints, bricks: Records, harmed: Bools) -> None:
    bricks["touched"] = world.tick
    world.grid.write(cells, bricks)
    timed_bricks.start_healing(world, cells, bricks)
    where = world.grid.centres(cells)
    if np.count_nonzero(harmed):
        world.harmed_at = world.tick
    if np.count_nonzero(harmed) < len(cells):
        clangs = ~(harmed | ROUND.take(bricks["kind"]))  # round ones have events of their own
        world.emit(EventType.METAL_HIT, where.compress(clangs, axis=1))
        where, bricks = where.compress(harmed, axis=1), bricks.compress(harmed)
    world.emit(EventType.BRICK_CRACKED, where, bricks=bricks)


def _break(world: World, cells: Ints, explodes: Bools, balls: Ints) -> None:
    """With all that each brick sets off."""
    bricks, where = _remove(world, cells)
    combo.score(world, where)
    world.emit(EventType.BRICK_BROKEN, where, world.combo, bricks)
    hooks.on_break.run(world.stats.sources, world, Broken(cells, bricks, where, balls))
    drops.release(world, where, bricks["drop"])
    kinds = bricks["kind"]
    if np.count_nonzero(explodes) or kinds.max() > Kind.PLAIN:
        timed_bricks.light_fuses(world, cells[explodes | (kinds == Kind.EXPLOSIVE)])
        _grow_around(world, cells[~explodes & (kinds == Kind.GROWING)], cells)
        is_jewel = kinds == Kind.JEWEL
        jewels.collect(world, bricks["variety"][is_jewel], where[:, is_jewel])


def vaporise(world: World, cells: Ints) -> None:
    """These score at the present multiplier, and set nothing off: no drop, blast or growth."""
    if len(cells):
        bricks, where = _remove(world, cells)
        world.score += len(cells) * world.rules.brick_points * world.multiplier
        world.emit(EventType.BRICK_BROKEN, where, 0, bricks)
        jewels.choose_key(world)


def _remove(world: World, cells: Ints) -> tuple[Records, Floats]:
    bricks = world.grid.cells.take(cells)
    world.grid.write(cells, np.zeros(1, BRICK))
    needed = int(np.count_nonzero(BREAKABLE.take(bricks["kind"])))
    world.bricks_left -= needed
    world.bricks_broken += needed
    world.broken_this_round += len(cells)
    world.harmed_at = world.tick
    world.ruleset.on_break(world, bricks)
    return bricks, world.grid.centres(cells)


def _grow_around(world: World, seeds: Ints, just_emptied: Ints) -> None:
    if not len(seeds):
        return
    grid, radius = world.grid, float(world.balls.radius.max(initial=world.ball_radius))
    around = grid.neighbours(seeds, within_group=True)
    around = around[grid.cells["kind"][around] == Kind.EMPTY]
    round_things = np.concatenate([world.balls.position, world.shots.position], axis=1)
    round_things = round_things[:, round_things[1] < grid.bottom + radius]
    _, occupied = grid.cells_near(round_things, radius)
    around = np.setdiff1d(around, np.concatenate([occupied, just_emptied]))
    if grid.moving:
        balls = world.balls
        ball, cell = np.indices((len(balls), len(around))).reshape(2, -1)
        taken = overlaps_among(grid, balls.position, balls.radius, ball, around[cell]).cell
        around = np.setdiff1d(around, taken)

    sprouts = SPROUTS[world.rng.bricks.integers(len(SPROUTS), size=len(around))]
    sprouts["drop"], sprouts["touched"] = grid.cells["drop"][around], world.tick
    grid.write(around, sprouts)
    world.bricks_left += len(around)
    world.emit(EventType.BRICK_GROWN, grid.centres(around), bricks=sprouts)


def spin_bricks(world: World, cell: int) -> None:
    """Grow a ring of bricks about a cell, as a boss does."""
    seed = np.array([cell])
    _grow_around(world, seed, seed)
