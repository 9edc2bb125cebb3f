"""The table of enemies. How each moves and attacks is in patterns.py."""

from dataclasses import dataclass
from enum import IntEnum


class EnemyType(IntEnum):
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


ENEMIES: dict[EnemyType, EnemyKind] = {
    EnemyType.MOTE: EnemyKind("Mote", "Drifts about and deflects the ball.", 1, 3_000, 2.6),
    EnemyType.SENTRY: EnemyKind(
        "Sentry", "Marks its target, then shoots.", 2, 6_000, 3.0, 0, (6.0,)
    ),
    EnemyType.WARDEN: EnemyKind(
        "The Warden", "Patrols and fires at you.", 21, 100_000, 5.0, 7.0, (4.5, 4.0, 3.4), True
    ),
    EnemyType.WEAVER: EnemyKind(
        "The Weaver", "Spins bricks and curtains.", 18, 150_000, 7.0, 0, (7.0, 6.5, 6.0), True
    ),
    EnemyType.EMPRESS: EnemyKind(
        "The Empress", "Swoops, and calls her court.", 24, 250_000, 6.5, 3.5, (4.5, 4.0, 3.5), True
    ),
}
