"""What the running effects add up to. Physics and drawing read this, never the effects."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from glbreakout.sim.rules import Rules

C = TypeVar("C")


class Tint(NamedTuple, Generic[C]):
    """Of several, the one of highest rank shows."""

    rank: int = 0
    color: C | None = None


NO_TINT: Tint[Any] = Tint()


@dataclass(frozen=True)
class Stats:
    sources: tuple[int, ...] = ()  # the effects that went into it, in the order that hooks run

    fixed_ball_speed: float | None = None
    pierces: bool = False  # balls fly through every brick but walls
    scatters: bool = False  # balls leave bricks and edges in any direction
    ball_tint: Tint[tuple[float, float, float]] = NO_TINT  # linear light

    frozen: bool = False
    sticky: bool = False
    fades_when_still: bool = False
    has_floor: bool = False
    guns: int = 0
    attracts_good: bool | None = None  # which drops drift to the paddle, if any
    paddle_tint: Tint[int] = NO_TINT  # sRGB, as 0xRRGGBB

    pace: float = 1.0  # game seconds to a real second
    is_dark: bool = False


# By the name of a stat: its new value, or a function of the old one and the rules.
StatChanges = Mapping[str, Any]


def derive(rules: Rules, changes: Iterable[tuple[int, StatChanges]]) -> Stats:
    """`changes` has each source with what it changes, in the order to apply them."""
    stats = Stats()
    for source, change in changes:
        values = {
            name: value(getattr(stats, name), rules) if callable(value) else value
            for name, value in change.items()
        }
        stats = replace(stats, sources=(*stats.sources, source), **values)
    return stats


def times(factor: float) -> Callable[[float, Rules], float]:
    return lambda value, _: value * factor


def tinted(rank: int, color: C) -> Callable[[Tint[C], Rules], Tint[C]]:
    return lambda tint, _: Tint(rank, color) if rank > tint.rank else tint
