"""What each of the 27 jewels does, and the rule by which a set of three fuses into a crown.

A jewel's colour is its effect, its shape is its trigger, and its count is its manner.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from glbreakout.sim.bricks.jewel_sets import VARIETIES, traits


class Effect(IntEnum):
    FIRE = 0  # red
    LIGHTNING = 1  # yellow
    SPARK = 2  # blue


class Trigger(IntEnum):
    BREAK = 0
    RETURN = 1
    BOUNCE = 2


class Manner(IntEnum):
    BIG = 0
    SEEKING = 1
    SCATTERED = 2


EVERY = {Trigger.BREAK: 4, Trigger.RETURN: 1, Trigger.BOUNCE: 2}  # it fires at every nth of these
RECHARGE_SECONDS = 1.5
# By manner: the bricks that one strike hits, or the seconds that one spark lasts.
SIZES = {Effect.FIRE: (5, 3, 2), Effect.LIGHTNING: (4, 2, 1), Effect.SPARK: (5, 2, 2)}
DAMAGE = {Effect.FIRE: 1, Effect.LIGHTNING: 3}
BIG_SPARK_DAMAGE = 3

# What a crown gains from each attribute that is alike, and from each that differs.
PURE_POWER, MIXED_POWER = 1.5, 0.75
QUICK_HASTE = 1.5
GRAND_POWER = 1.5


@dataclass(frozen=True)
class Power:
    """What a jewel does: by itself, or as one of a crown's three."""

    perk: str  # the id of the jewel or the crown
    effects: tuple[Effect, ...]
    triggers: tuple[Trigger, ...]
    manner: Manner
    strikes: int
    strength: float = 1.0  # scales SIZES
    haste: float = 1.0  # scales how soon it fires again


def _id_of(variety: int) -> str:
    color, shape, count = traits(variety)
    return "-".join(each.name for each in (Effect(color), Trigger(shape), Manner(count))).lower()


JEWEL_IDS = tuple(map(_id_of, range(VARIETIES)))  # by variety


def varieties_of(perk: str) -> tuple[int, ...]:
    """One for a jewel, three for a crown, and none for a charm."""
    return tuple(JEWEL_IDS.index(part) for part in perk.split("+") if part in JEWEL_IDS)


def crown_id(varieties: Sequence[int]) -> str:
    return "+".join(JEWEL_IDS[variety] for variety in sorted(varieties))


def alike(varieties: Sequence[int]) -> tuple[bool, bool, bool]:
    """Of a set: whether its colours, its shapes and its counts are."""
    color, shape, count = (
        len(set(each)) == 1 for each in zip(*map(traits, varieties), strict=True)
    )
    return color, shape, count


def powers_of(perk: str) -> tuple[Power, ...]:
    varieties = varieties_of(perk)
    own = [
        Power(perk, (Effect(color),), (Trigger(shape),), Manner(count), strikes=count + 1)
        for color, shape, count in map(traits, varieties)
    ]
    if len(own) < 3:
        return tuple(own)
    return tuple(_fused(own[i], own[(i + 1) % 3], *alike(varieties)) for i in range(3))


def _fused(power: Power, following: Power, color: bool, shape: bool, count: bool) -> Power:
    """Each jewel of a crown keeps its own power, and gains one thing for each attribute."""
    if color:
        power = replace(power, strength=PURE_POWER)
    else:
        power = replace(power, strength=MIXED_POWER, effects=power.effects + following.effects)
    power = replace(power, haste=QUICK_HASTE) if shape else replace(power, triggers=tuple(Trigger))
    if count:
        return replace(power, strength=power.strength * GRAND_POWER)
    return replace(power, strikes=power.strikes + 1)
