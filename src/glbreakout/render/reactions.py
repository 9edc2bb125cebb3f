"""The table of how each happening shows."""

from dataclasses import dataclass

from glbreakout.sim.bricks import Color
from glbreakout.sim.events import Happening

COMBO_WORDS = {2: "Double!", 3: "Triple!", 4: "Quadruple!", 5: "Dazzling!"}


@dataclass(frozen=True)
class Reaction:
    """How a happening shows. `bursts` of particles fly at `speed`; some are shards."""

    color: Color | None = None  # sRGB; None takes the brick's
    bursts: int = 1
    shards: float = 0.0
    speed: float = 22.0
    size: float = 0.8
    ripple: float = 0.0
    shock: float = 0.0
    shake: float = 0.0
    flare: float = 0.0  # a flash of light on all around
    fireball: float = 0.0  # its radius


WARM, COLD, HOT, RED = (255, 214, 150), (120, 220, 255), (255, 120, 30), (255, 60, 70)
REACTIONS: dict[Happening, Reaction] = {
    Happening.PADDLE_BOUNCE: Reaction(COLD, speed=12, size=0.5),
    Happening.EDGE_BOUNCE: Reaction(WARM, speed=9, size=0.4),
    Happening.METAL_HIT: Reaction(WARM, speed=18, size=0.5),
    Happening.BRICK_CRACKED: Reaction(shards=0.5, speed=14, size=0.6, ripple=0.4),
    Happening.BRICK_BROKEN: Reaction(bursts=2, shards=0.65, size=1.25, ripple=1.0),
    Happening.BRICK_GROWN: Reaction(speed=7, size=0.5),
    Happening.EXPLOSION: Reaction(
        HOT, 2, 0.1, 46, 1.3, shock=1.0, shake=0.6, flare=1.0, fireball=5
    ),
    Happening.JEWEL_TAKEN: Reaction(WARM, speed=28),
    Happening.JEWEL_SET: Reaction(WARM, 5, 0.3, 50, 1.2, shock=0.7, flare=0.8),
    Happening.GOOD_CATCH: Reaction(COLD, 2, speed=24),
    Happening.BAD_CATCH: Reaction(RED, 2, speed=24, shake=0.3),
    Happening.ENEMY_HIT: Reaction(WARM, 2, 0.4, 30, shake=0.25),
    Happening.ENEMY_DOWN: Reaction(WARM, 3, 0.6, 34, 1.2, shock=0.5, shake=0.3, fireball=4),
    Happening.BOSS_PHASE: Reaction(HOT, 5, 0.5, 55, 1.6, shock=1.2, shake=0.9, flare=1.0),
    Happening.BOSS_DOWN: Reaction(
        WARM, 14, 0.6, 75, 2.0, shock=2.0, shake=1.2, flare=1.5, fireball=16
    ),
    Happening.BEAM_FIRED: Reaction(WARM, 2, speed=30, shake=0.5),
    Happening.GATE_OPENED: Reaction(COLD, 3, speed=26),
    Happening.POINT_SCORED: Reaction(WARM, 4, 0.3, 44, 1.1, shock=0.8, shake=0.6),
    Happening.BALL_RECALLED: Reaction(COLD),
    Happening.LIFE_LOST: Reaction(RED, 4, 0.4, 40, 1.1, shock=0.8, shake=1.0),
}
UNMARKED_IN_A_CROWD = (Happening.EDGE_BOUNCE, Happening.PADDLE_BOUNCE, Happening.METAL_HIT)
