"""The table of power-ups. A row changes stats; anything more is one hook in actions.py."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto
from typing import Any, Self

from glbreakout.sim.stats import StatChanges, times, tinted


class Family(StrEnum):
    """The drops of a family share a colour and a silhouette."""

    BALLS = auto()  # more of them
    POWER = auto()  # of the ball
    GUN = auto()
    PADDLE = auto()
    HELPER = auto()
    POINTS = auto()
    BAD = auto()


@dataclass(frozen=True)
class PowerUp:
    title: str
    help: str
    weight: float  # how often it falls by chance; 0 only where a level places it
    seconds: float = 0  # 0 acts at once
    stats: StatChanges = field(default_factory=dict)
    points: int = 0
    family: Family = Family.HELPER
    rivals: str = ""  # of the effects that share this word, the newest ends the others
    stacks: bool = True  # a second catch adds to the time left, rather than restarting it

    @property
    def good(self) -> bool:
        return self.family != Family.BAD


def _points(points: int, weight: float) -> PowerUp:
    return PowerUp(f"{points:,}", "Points.", weight, points=points, family=Family.POINTS)


def _bad(*row: Any, **more: Any) -> PowerUp:
    return PowerUp(*row, **more, family=Family.BAD)  # type: ignore[misc]


def _ball(rank: int, *color: Any, **more: Any) -> StatChanges:
    return {"ball_tint": tinted(rank, color), **more}


def _paddle(rank: int, color: int, **more: Any) -> StatChanges:
    return {"paddle_tint": tinted(rank, color), **more}


POWER_UPS: dict[Any, PowerUp] = {}  # by Drop, or its number; filled by the rows below, in order


class Drop(IntEnum):
    """Each row starts with the number that saved runs hold, which must never change."""

    def __new__(cls, number: int, power_up: PowerUp | None = None) -> Self:
        drop = int.__new__(cls, number)
        drop._value_ = number
        if power_up:
            POWER_UPS[drop] = power_up
        return drop

    # fmt: off
    NONE = 0
    POINTS_2K = 1, _points(2_000, 3)
    POINTS_5K = 2, _points(5_000, 3)
    POINTS_10K = 3, _points(10_000, 2)
    POINTS_20K = 4, _points(20_000, 1)
    POINTS_50K = 5, _points(50_000, 0.3)
    POINTS_100K = 6, _points(100_000, 0.1)
    GOLD_SHOWER = 7, PowerUp("Gold shower", "Every brick drops points.", 1.5, 20,
        _paddle(1, 0xFFC040), family=Family.POINTS)
    WIDEN = 8, PowerUp("Widen", "A longer paddle.", 8, family=Family.PADDLE)
    LIFE = 9, PowerUp("Extra life", "One more life.", 1.5)
    STICKY = 10, PowerUp("Sticky", "Catch the ball, aim, launch.", 2.5, 12,
        _paddle(5, 0x90F040, sticky=True), family=Family.PADDLE)
    ENERGY = 11, PowerUp("Energy ball", "Cuts through all but walls.", 7, 6,
        _ball(6, 0.25, 0.85, 1.5, pierces=True), rivals="ball", family=Family.POWER)
    EXTRA_BALL = 12, PowerUp("Extra ball", "One more ball.", 11, family=Family.BALLS)
    FLOOR = 13, PowerUp("Floor", "Closes the bottom.", 5, 10, {"has_floor": True},
        family=Family.PADDLE)
    LASER = 14, PowerUp("Laser", "Launch fires a shot.", 6, 8,
        _paddle(4, 0x50FFC8, guns=1), rivals="gun", family=Family.GUN)
    SLOW_BALL = 15, PowerUp("Slow ball", "Balls at their slowest.", 2, 20,
        _ball(1, 0.5, 1.2, 0.7, fixed_ball_speed=lambda _, rules: rules.slowed_speed),
        rivals="speed")
    JOKER = 16, PowerUp("Joker", "Good drops twice, bad ones gone.", 1.5)
    BOMB = 17, PowerUp("Bomb ball", "Each brick it hits explodes.", 7, 10,
        _ball(5, 1.5, 0.4, 0.08), rivals="ball", family=Family.POWER)
    MAGNET = 18, PowerUp("Magnet", "Draws good drops in.", 3, 20,
        _paddle(3, 0xA070FF, attracts_good=True), rivals="magnet", family=Family.PADDLE)
    MORE_TIME = 19, PowerUp("More time", "Running effects last 7 s longer.", 2)
    MYSTERY = 20, PowerUp("Mystery", "Any other drop.", 3)
    SPLIT = 21, PowerUp("Split", "Each ball becomes three.", 14, family=Family.BALLS)
    DOUBLE = 33, PowerUp("Double", "Twice the balls, in Avalanche.", 0, family=Family.BALLS)
    TWIN_SHOT = 22, PowerUp("Twin shot", "Launch fires two shots.", 5, 8,
        _paddle(4, 0x50FFC8, guns=2), rivals="gun", family=Family.GUN)
    SLOW_MOTION = 23, PowerUp("Slow motion", "Time itself slows.", 2, 5, {"pace": times(0.6)})

    SHRINK = 24, _bad("Shrink", "A shorter paddle.", 5)
    FREEZE = 25, _bad("Freeze", "The paddle cannot move.", 0, 1,
        _paddle(6, 0xFFFFFF, frozen=True), stacks=False)
    FAST_BALL = 26, _bad("Fast ball", "Balls at top speed.", 4, 20,
        _ball(2, 1.4, 0.5, 0.5, fixed_ball_speed=lambda _, rules: rules.top_speed), rivals="speed")
    DARKNESS = 27, _bad("Darkness", "The bricks go dark.", 0, 20, {"is_dark": True})
    CHAOS = 28, _bad("Chaos", "Bounces go anywhere.", 2.5, 10,
        _ball(3, 1.0, 0.3, 1.4, scatters=True))
    GHOST = 29, _bad("Ghost", "A still paddle fades away.", 0, 20, {"fades_when_still": True})
    DISPEL = 30, _bad("Dispel", "Ends every running effect.", 2)
    BAD_MAGNET = 31, _bad("Lure", "Draws bad drops in.", 1.5, 20,
        _paddle(2, 0xFF5020, attracts_good=False), rivals="magnet")
    WEAK_BALL = 32, _bad("Weak ball", "Some hits do nothing.", 2, 10,
        _ball(4, 0.4, 0.42, 0.5), rivals="ball")
    # fmt: on


def ticks_left(effects: dict[int, int], stat: str) -> int:
    """Until no running effect changes this stat."""
    return max(left for each, left in effects.items() if stat in POWER_UPS[each].stats)
