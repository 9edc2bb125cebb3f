"""Jewel bricks and the tray that they go to."""

from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.bricks.jewel_sets import VARIETIES, completing, is_set
from glbreakout.sim.bricks.kinds import ANY_JEWEL, Kind
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups import drops
from glbreakout.sim.world import NO_CELL, World

HIT_STOP_SECONDS = 0.03
ALWAYS_STANDING = 1000  # this many at the end of World.jewels


def deal(world: World) -> None:
    """Give a variety to each jewel that the level left to chance."""
    grid = world.grid
    world.jewels = (grid.cells["kind"] == Kind.JEWEL).nonzero()[0]
    cells = world.jewels[grid.cells["variety"][world.jewels] == ANY_JEWEL]
    bricks = grid.cells.take(cells)
    bricks["variety"] = world.rng.bricks.integers(VARIETIES, size=len(cells))
    grid.write(cells, bricks)


def collect(world: World, varieties: Ints, where: Floats) -> None:
    if not len(varieties):
        return
    world.emit(EventType.JEWEL_TAKEN, where)
    completed = []
    for index, variety in enumerate(varieties.tolist()):
        world.tray.append(variety)
        if len(world.tray) == 3 and is_set(*world.tray):
            completed.append(index)
            world.tray.clear()
        del world.tray[:-2]
    if completed:
        world.score += len(completed) * world.rules.jewel_set_points
        world.hit_stop(HIT_STOP_SECONDS)
        world.emit(EventType.JEWEL_SET, where[:, completed], world.rules.jewel_set_points)
        drops.reward(world, where[:, completed])
    choose_key(world)


def choose_key(world: World) -> None:
    """While the tray holds two, keep a jewel on the field that completes the set."""
    grid = world.grid
    _forget_broken(world)
    world.key_jewel = NO_CELL
    if len(world.tray) < 2 or not len(world.jewels):
        return
    cell = world.jewels[-1:]  # the lowest, which is the likeliest to be in reach
    key = grid.cells.take(cell)
    key["variety"], key["touched"] = completing(*world.tray), world.tick
    grid.write(cell, key)
    world.key_jewel = int(cell[0])


def _forget_broken(world: World) -> None:
    """Tidy only the end of the list, so that the cost does not grow with its length."""
    while True:
        lowest = world.jewels[-2 * ALWAYS_STANDING :]
        standing = lowest[world.grid.cells["kind"][lowest] == Kind.JEWEL]
        lowest[: len(standing)] = standing
        unread = len(world.jewels) - len(lowest)
        world.jewels = world.jewels[: unread + len(standing)]
        if len(standing) >= ALWAYS_STANDING or not unread:
            return
