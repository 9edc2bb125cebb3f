"""The table of how each event type shows."""

from dataclasses import dataclass, replace

from glbreakout.sim.bricks.kinds import Color
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.rulesets.finishing_shot import WIDEST
from glbreakout.sim.rulesets.level import LevelRuleset
from glbreakout.sim.world import World

_WORDS = "Double! Triple! Quadruple! Dazzling! Radiant! Brilliant! Flawless!"
COMBO_WORDS = dict(enumerate(_WORDS.split(), start=2))


@dataclass(frozen=True)
class Reaction:
    """How an event shows. `bursts` of particles fly at `speed`; some are shards."""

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
    ring: float = 0.0  # the radius that a thin ring spreads to


WARM, COLD, HOT, RED = (255, 214, 150), (120, 220, 255), (255, 120, 30), (255, 60, 70)
ASH, PINK, VIOLET = (150, 145, 170), (255, 110, 170), (150, 130, 255)
REACTIONS: dict[EventType, Reaction] = {
    EventType.PADDLE_BOUNCE: Reaction(COLD, speed=12, size=0.5),
    EventType.EDGE_BOUNCE: Reaction(WARM, speed=9, size=0.4),
    EventType.METAL_HIT: Reaction(WARM, speed=18, size=0.5),
    EventType.BRICK_CRACKED: Reaction(shards=0.5, speed=14, size=0.6, ripple=0.4),
    EventType.BRICK_BROKEN: Reaction(bursts=2, shards=0.65, size=1.25, ripple=1.0),
    EventType.BRICK_GROWN: Reaction(speed=7, size=0.5),
    EventType.EXPLOSION: Reaction(
        HOT, 2, 0.1, 46, 1.3, shock=1.0, shake=0.6, flare=1.0, fireball=5
    ),
    EventType.JEWEL_TAKEN: Reaction(WARM, speed=28),
    EventType.JEWEL_SET: Reaction(WARM, 5, 0.3, 50, 1.2, shock=0.7, flare=0.8),
    EventType.GOOD_CATCH: Reaction(COLD, 2, speed=24),
    EventType.BAD_CATCH: Reaction(RED, 2, speed=24, shake=0.3),
    EventType.ENEMY_HIT: Reaction(WARM, 2, 0.4, 30, shake=0.25),
    EventType.ENEMY_DOWN: Reaction(WARM, 3, 0.6, 34, 1.2, shock=0.5, shake=0.3, fireball=4),
    EventType.BOSS_OPENED: Reaction(COLD, 3, 0.5, 36, shock=0.5, ring=13),
    EventType.BOSS_PHASE: Reaction(HOT, 5, 0.5, 55, 1.6, shock=1.2, shake=0.9, flare=1.0, ring=40),
    EventType.BOSS_DOWN: Reaction(WARM, 14, 0.6, 75, 2.0, shock=2.0, shake=1.2, flare=1.5, ring=30),
    EventType.BEAM_READY: Reaction(WARM, speed=16, size=0.6),
    EventType.BEAM_FIRED: Reaction(WARM, 5, speed=60, shock=1.4, shake=1.1),  # at its widest
    EventType.ENDGAME_BEGAN: Reaction(WARM, 4, speed=44, shock=0.6),
    EventType.COMBO_BROKEN: Reaction(ASH, 2, 1.0, 16, 1.0),
    EventType.PULL_EMPTY: Reaction(ASH, 2, speed=10, size=0.6),
    EventType.POINT_SCORED: Reaction(WARM, 4, 0.3, 44, 1.1, shock=0.8, shake=0.6),
    EventType.BUMPER_HIT: Reaction(PINK, 2, speed=26, size=0.6, ring=4.5),
    EventType.GEAR_HIT: Reaction(HOT, 2, speed=30, size=0.5),
    EventType.SWITCH_HIT: Reaction(WARM, 2, speed=20, ring=12),
    EventType.HEDGE_OPENED: Reaction(bursts=2, shards=1.0, speed=16, size=1.1),
    EventType.HEDGE_CLOSED: Reaction(shards=0.6, speed=8, size=0.7),
    EventType.CURRENT_ENTERED: Reaction(COLD, speed=11, size=0.5, ring=2.5),
    EventType.WELL_ENTERED: Reaction(VIOLET, speed=8, size=0.5),
    EventType.PORTAL_ENTERED: Reaction(speed=7, size=0.6),
    EventType.PORTAL_LEFT: Reaction(bursts=2, speed=24, ring=9),
    EventType.PRISM_SPLIT: Reaction(bursts=3, shards=0.3, speed=34, ring=9),
    EventType.BALL_SQUEEZED: Reaction(WARM, 2, speed=24, size=0.6),
    EventType.BALL_RECALLED: Reaction(COLD),
    EventType.LIFE_LOST: Reaction(RED, 4, 0.4, 40, 1.1, shock=0.8, shake=1.0),
}
UNMARKED_IN_A_CROWD = (
    EventType.EDGE_BOUNCE,
    EventType.PADDLE_BOUNCE,
    EventType.METAL_HIT,
    EventType.CURRENT_ENTERED,
    EventType.WELL_ENTERED,
)


def reaction_to(event: Event, world: World) -> Reaction | None:
    """A finishing shot's grows with its width."""
    row = REACTIONS.get(event.type)
    if row and event.type == EventType.BEAM_FIRED and isinstance(world.ruleset, LevelRuleset):
        share = 0.3 + 0.7 * world.ruleset.beam.fired_width / WIDEST
        return replace(row, **{n: getattr(row, n) * share for n in ("speed", "shock", "shake")})
    return row
