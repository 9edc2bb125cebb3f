"""The table of enemies. How each moves and attacks is in enemy_patterns.py."""

from dataclasses import dataclass
from enum import IntEnum


class Foe(IntEnum):
    """Saved runs hold these numbers: add at the end."""

    MOTE = 0
    SENTRY = 1
    WARDEN = 2
    WEAVER = 3
    EMPRESS = 4


@dataclass(frozen=True)
class EnemyKind:
    title: str
    help: str
    health: int
    points: int
    radius: float
    half_length: float = 0.0  # it is a capsule: a level segment swollen by the radius
    attack_seconds: tuple[float, ...] = ()  # between attacks, for each phase
    boss: bool = False


ENEMIES: dict[Foe, EnemyKind] = {
    Foe.MOTE: EnemyKind("Mote", "Drifts about and deflects the ball.", 1, 3_000, 2.6),
    Foe.SENTRY: EnemyKind("Sentry", "Marks its target, then shoots.", 2, 6_000, 3.0, 0, (6.0,)),
    Foe.WARDEN: EnemyKind(
        "The Warden", "Patrols and fires at you.", 21, 100_000, 5.0, 7.0, (4.5, 4.0, 3.4), True
    ),
    Foe.WEAVER: EnemyKind(
        "The Weaver", "Spins bricks and curtains.", 18, 150_000, 7.0, 0, (7.0, 6.5, 6.0), True
    ),
    Foe.EMPRESS: EnemyKind(
        "The Empress", "Swoops, and calls her court.", 24, 250_000, 6.5, 3.5, (4.5, 4.0, 3.5), True
    ),
}
