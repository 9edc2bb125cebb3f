"""Fuses and healing. Cells wait in a queue under the tick when they are due."""

import numpy as np

from glbreakout.sim.arrays import Ints, Records
from glbreakout.sim.bricks.kinds import HEALED_STRENGTH, Kind
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import World


def light_fuses(world: World, cells: Ints) -> None:
    _enqueue(world.fuses, world.tick + ticks(world.rules.fuse_seconds), cells)


def start_healing(world: World, cells: Ints, bricks: Records) -> None:
    """Of `bricks`, just touched in `cells`, queue those that regenerate and have room to."""
    regenerating = bricks["kind"] == Kind.REGENERATING.value
    if np.count_nonzero(regenerating):
        hurt = cells[regenerating & (bricks["strength"] < HEALED_STRENGTH)]
        _enqueue(world.healing, world.tick + ticks(world.rules.heal_seconds), hurt)


def heal(world: World) -> None:
    cells = world.healing.pop(world.tick, None)
    if cells is None:
        return
    bricks = world.grid.cells.take(cells)
    # One that was hit again meanwhile has a later place in the queue, and this one is void.
    undisturbed = bricks["touched"] == world.tick - ticks(world.rules.heal_seconds)
    due = undisturbed & (bricks["kind"] == Kind.REGENERATING)
    cells, bricks = cells[due], bricks[due]
    bricks["strength"] += 1
    bricks["touched"] = world.tick
    world.grid.write(cells, bricks)
    start_healing(world, cells, bricks)


def _enqueue(queue: dict[int, Ints], due: int, cells: Ints) -> None:
    if len(cells):
        queue[due] = np.union1d(queue[due], cells) if due in queue else cells
