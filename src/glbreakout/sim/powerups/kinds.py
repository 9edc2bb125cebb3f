"""The table of drops. What an instant one does is in catching.py."""

from dataclasses import dataclass
from enum import IntEnum


class Drop(IntEnum):
    """Saved runs hold these numbers: add at the end."""

    NONE = 0
    POINTS_2K = 1
    POINTS_5K = 2
    POINTS_10K = 3
    POINTS_20K = 4
    POINTS_50K = 5
    POINTS_100K = 6
    GOLD_SHOWER = 7
    WIDEN = 8
    LIFE = 9
    STICKY = 10
    ENERGY = 11
    EXTRA_BALL = 12
    FLOOR = 13
    LASER = 14
    SLOW_BALL = 15
    JOKER = 16
    BOMB = 17
    MAGNET = 18
    MORE_TIME = 19
    MYSTERY = 20
    SPLIT = 21
    TWIN_SHOT = 22
    SLOW_MOTION = 23
    SHRINK = 24
    FREEZE = 25
    FAST_BALL = 26
    DARKNESS = 27
    CHAOS = 28
    GHOST = 29
    DISPEL = 30
    BAD_MAGNET = 31
    WEAK_BALL = 32
    DOUBLE = 33


@dataclass(frozen=True)
class PowerUp:
    title: str
    help: str
    weight: float  # how often it falls by chance; 0 only where a level places it
    seconds: float = 0  # 0 acts at once
    points: int = 0
    good: bool = True
    rivals: str = ""  # of the effects that share this word, the newest ends the others
    stacks: bool = True  # a second catch adds to the time left, rather than restarting it


# fmt: off
POWER_UPS: dict[Drop, PowerUp] = {
    Drop.POINTS_2K: PowerUp("2,000", "Points.", 3, points=2_000),
    Drop.POINTS_5K: PowerUp("5,000", "Points.", 3, points=5_000),
    Drop.POINTS_10K: PowerUp("10,000", "Points.", 2, points=10_000),
    Drop.POINTS_20K: PowerUp("20,000", "Points.", 1, points=20_000),
    Drop.POINTS_50K: PowerUp("50,000", "Points.", 0.3, points=50_000),
    Drop.POINTS_100K: PowerUp("100,000", "Points.", 0.1, points=100_000),
    Drop.GOLD_SHOWER: PowerUp("Gold shower", "Every brick drops points.", 1.5, 20),
    Drop.WIDEN: PowerUp("Widen", "A longer paddle.", 8),
    Drop.LIFE: PowerUp("Extra life", "One more life.", 1.5),
    Drop.STICKY: PowerUp("Sticky", "Catch the ball, aim, launch.", 4, 20),
    Drop.ENERGY: PowerUp("Energy ball", "Cuts through all but walls.", 6, 5, rivals="ball"),
    Drop.EXTRA_BALL: PowerUp("Extra ball", "One more ball.", 8),
    Drop.FLOOR: PowerUp("Floor", "Closes the bottom.", 5, 10),
    Drop.LASER: PowerUp("Laser", "Launch fires a shot.", 7, 5, rivals="gun"),
    Drop.SLOW_BALL: PowerUp("Slow ball", "Balls at their slowest.", 2, 20, rivals="speed"),
    Drop.JOKER: PowerUp("Joker", "Good drops twice, bad ones gone.", 1.5),
    Drop.BOMB: PowerUp("Bomb ball", "Each brick it hits explodes.", 6, 10, rivals="ball"),
    Drop.MAGNET: PowerUp("Magnet", "Draws good drops in.", 3, 20, rivals="magnet"),
    Drop.MORE_TIME: PowerUp("More time", "Running effects last 7 s longer.", 2),
    Drop.MYSTERY: PowerUp("Mystery", "Any other drop.", 3),
    Drop.SPLIT: PowerUp("Split", "Each ball becomes three.", 10),
    Drop.DOUBLE: PowerUp("Double", "Twice the balls, in Avalanche.", 0),
    Drop.TWIN_SHOT: PowerUp("Twin shot", "Launch fires two shots.", 5, 6, rivals="gun"),
    Drop.SLOW_MOTION: PowerUp("Slow motion", "Time itself slows.", 2, 5),
    Drop.SHRINK: PowerUp("Shrink", "A shorter paddle.", 5, good=False),
    Drop.FREEZE: PowerUp("Freeze", "The paddle cannot move.", 0, 1, good=False, stacks=False),
    Drop.FAST_BALL: PowerUp("Fast ball", "Balls at top speed.", 4, 20, good=False, rivals="speed"),
    Drop.DARKNESS: PowerUp("Darkness", "The bricks go dark.", 0, 20, good=False),
    Drop.CHAOS: PowerUp("Chaos", "Bounces go anywhere.", 2.5, 10, good=False),
    Drop.GHOST: PowerUp("Ghost", "A still paddle fades away.", 0, 20, good=False),
    Drop.DISPEL: PowerUp("Dispel", "Ends every running effect.", 2, good=False),
    Drop.BAD_MAGNET: PowerUp("Lure", "Draws bad drops in.", 1.5, 20, good=False, rivals="magnet"),
    Drop.WEAK_BALL: PowerUp("Weak ball", "Some hits do nothing.", 2, 10, good=False, rivals="ball"),
}
# fmt: on
