"""What the perks and running effects add up to. Physics and drawing read this, never those."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from glbreakout.sim.perks.jewel_powers import Power
from glbreakout.sim.rules import Rules

C = TypeVar("C")
T = TypeVar("T", "Stats", Rules)
Source = int | str  # a Drop, or a perk's id


class Tint(NamedTuple, Generic[C]):
    """Of several, the one of highest rank shows."""

    rank: int = 0
    color: C | None = None


NO_TINT: Tint[Any] = Tint()


@dataclass(frozen=True)
class Stats:
    sources: tuple[Source, ...] = ()  # what went into it, in the order that hooks run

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

    powers: tuple[Power, ...] = ()  # of the jewels and crowns that are worn
    jewel_strength: float = 1.0
    jewel_haste: float = 1.0
    jewel_slots: int = 4
    extra_offers: int = 0
    flawless_lives: int = 0  # gained by clearing a room with none lost
    guards: int = 0  # sentries in every room
    has_twin: bool = False  # a second paddle mirrors the first


# By the name of a stat: its new value, or a function of the old one and the rules.
StatChanges = Mapping[str, Any]


def derive(rules: Rules, changes: Iterable[tuple[Source, StatChanges]]) -> Stats:
    """`changes` has each source with what it changes, in the order to apply them."""
    stats = Stats()
    for source, change in changes:
        stats = changed(stats, {**change, "sources": (*stats.sources, source)}, rules)
    return stats


def changed(values: T, changes: StatChanges, rules: Rules) -> T:
    return replace(
        values,
        **{
            name: change(getattr(values, name), rules) if callable(change) else change
            for name, change in changes.items()
        },
    )


def times(factor: float) -> Callable[[float, Rules], float]:
    return lambda value, _: value * factor


def tinted(rank: int, color: C) -> Callable[[Tint[C], Rules], Tint[C]]:
    return lambda tint, _: Tint(rank, color) if rank > tint.rank else tint
