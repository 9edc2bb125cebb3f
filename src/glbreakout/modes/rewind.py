"""The rewind buffer: checkpoints of a world, to run it backwards."""

import pickle
from collections import deque
from typing import NamedTuple

from glbreakout.sim.arrays import Ints, Records
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import World

LONGEST = ticks(5)
MOST_BYTES = 16 * 2**20
STRIDE = 2  # ticks to a checkpoint, which is one for each frame at 60 Hz
UNCHANGING = ("grid", "rules", "events")


class Checkpoint(NamedTuple):
    tick: int
    state: bytes  # all but the bricks, which is small
    undo: list[tuple[Ints, Records]]  # the bricks that changed after it, as they were


class RewindBuffer:
    def __init__(self, world: World, most_bytes: int = MOST_BYTES) -> None:
        self._world = world
        self._most_bytes = most_bytes
        self._checkpoints: deque[Checkpoint] = deque()
        self.bytes = 0  # of every checkpoint but the one being written

    @property
    def is_empty(self) -> bool:
        return not self._checkpoints

    def record(self) -> None:
        """Call before each tick."""
        world, checkpoints = self._world, self._checkpoints
        if checkpoints and world.tick - checkpoints[-1].tick < STRIDE:
            return
        if checkpoints:
            self.bytes += _size(checkpoints[-1])
        moving = {name: value for name, value in vars(world).items() if name not in UNCHANGING}
        world.grid.undo_log = []
        checkpoints.append(Checkpoint(world.tick, pickle.dumps(moving), world.grid.undo_log))
        while world.tick - checkpoints[0].tick > LONGEST or self.bytes > self._most_bytes:
            self.bytes -= _size(checkpoints.popleft())

    def back_to(self, tick: int) -> None:
        """To that tick or just before it, or as far as the buffer goes."""
        world, checkpoints = self._world, self._checkpoints
        while checkpoints and world.tick > tick:
            checkpoint = checkpoints.pop()
            world.grid.undo_log = None
            for cells, bricks in reversed(checkpoint.undo):
                world.grid.write(cells, bricks)
            vars(world).update(pickle.loads(checkpoint.state))
            world.set_tick(checkpoint.tick)
            if checkpoints:
                self.bytes -= _size(checkpoints[-1])


def _size(checkpoint: Checkpoint) -> int:
    return len(checkpoint.state) + sum(
        cells.nbytes + bricks.nbytes for cells, bricks in checkpoint.undo
    )
