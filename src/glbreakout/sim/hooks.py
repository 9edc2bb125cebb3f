"""The points at which a power-up or a perk can add a rule of its own.

A hook is a function that is registered for a source: a Drop or a perk's id. The hooks at a point
run in the order of their sources, and only while their source is in effect.
"""

from collections.abc import Callable, Iterable
from typing import Generic, ParamSpec

from glbreakout.sim.arrays import Ints
from glbreakout.sim.entities import Paddle
from glbreakout.sim.hits import Broken, Hits
from glbreakout.sim.stats import Source
from glbreakout.sim.world import World

P = ParamSpec("P")


class HookPoint(Generic[P]):
    def __init__(self) -> None:
        self.hooks: dict[Source, Callable[P, None]] = {}

    def __call__(self, source: Source) -> Callable[[Callable[P, None]], Callable[P, None]]:
        """A decorator that registers a hook."""
        return lambda hook: self.hooks.setdefault(source, hook)

    def run(self, sources: Iterable[Source], /, *args: P.args, **kwargs: P.kwargs) -> None:
        for source in sources:
            if source in self.hooks:
                self.hooks[source](*args, **kwargs)


on_catch: HookPoint[[World, Paddle]] = HookPoint()
on_good_catch: HookPoint[[World, Paddle]] = HookPoint()  # of any drop, for those in effect
on_serve: HookPoint[[World]] = HookPoint()
on_end: HookPoint[[World, Paddle]] = HookPoint()  # its time is up, or it was dispelled
on_hit: HookPoint[[World, Hits]] = HookPoint()  # before any damage; it may change the hits
on_break: HookPoint[[World, Broken]] = HookPoint()
on_paddle: HookPoint[[World, Paddle, Ints]] = HookPoint()  # with the balls that it returned
on_edge: HookPoint[[World, Ints]] = HookPoint()  # with the balls that bounced
on_tick: HookPoint[[World]] = HookPoint()
