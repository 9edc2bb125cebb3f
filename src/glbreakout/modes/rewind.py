"""Runs a world backwards, from a journal of what each tick changed."""

import pickle
from collections import deque
from typing import NamedTuple

from glbreakout.sim.arrays import Ints, Records
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import World

LONGEST = ticks(5)
MOST_BYTES = 16 * 2**20
STRIDE = 2  # ticks to a page, which is a page for each frame at 60 Hz
UNCHANGING = ("grid", "rules", "events")


class Page(NamedTuple):
    tick: int
    state: bytes  # all but the bricks, which is small
    undo: list[tuple[Ints, Records]]  # the bricks that changed after it, as they were


class Journal:
    def __init__(self, world: World, most_bytes: int = MOST_BYTES) -> None:
        self._world = world
        self._most_bytes = most_bytes
        self._pages: deque[Page] = deque()
        self.bytes = 0  # of every page but the one being written

    @property
    def is_empty(self) -> bool:
        return not self._pages

    def record(self) -> None:
        """Call before each tick."""
        world, pages = self._world, self._pages
        if pages and world.tick - pages[-1].tick < STRIDE:
            return
        if pages:
            self.bytes += _size(pages[-1])
        moving = {name: value for name, value in vars(world).items() if name not in UNCHANGING}
        world.grid.undo_log = []
        pages.append(Page(world.tick, pickle.dumps(moving), world.grid.undo_log))
        while world.tick - pages[0].tick > LONGEST or self.bytes > self._most_bytes:
            self.bytes -= _size(pages.popleft())

    def back_to(self, tick: int) -> None:
        """To that tick or just before it, or as far as the journal goes."""
        world, pages = self._world, self._pages
        while pages and world.tick > tick:
            page = pages.pop()
            world.grid.undo_log = None
            for cells, bricks in reversed(page.undo):
                world.grid.write(cells, bricks)
            vars(world).update(pickle.loads(page.state))
            if pages:
                self.bytes -= _size(pages[-1])


def _size(page: Page) -> int:
    return len(page.state) + sum(cells.nbytes + bricks.nbytes for cells, bricks in page.undo)
