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
    MAGPIE = 5
    OWL = 6
    DJINN = 7


@dataclass(frozen=True)
class EnemyKind:
    title: str
    help: str
    health: int
    points: int
    radius: float
    attack_seconds: tuple[float, ...] = ()  # between attacks, for each phase
    boss: bool = False


ENEMIES: dict[EnemyType, EnemyKind] = {
    EnemyType.MOTE: EnemyKind("Mote", "Drifts about and deflects the ball.", 1, 3_000, 2.6),
    EnemyType.SENTRY: EnemyKind("Sentry", "Marks its target, then shoots.", 2, 6_000, 3.0, (6.0,)),
    EnemyType.WARDEN: EnemyKind(
        "The Warden", "Fires a widening fan.", 21, 100_000, 5.5, (6.5, 6.0, 5.5), True
    ),
    EnemyType.WEAVER: EnemyKind(
        "The Weaver", "Spins bricks and curtains.", 18, 150_000, 5.5, (7.0, 6.5, 6.0), True
    ),
    EnemyType.EMPRESS: EnemyKind(
        "The Empress", "Calls her court.", 24, 250_000, 5.5, (5.5, 5.0, 4.5), True
    ),
    EnemyType.MAGPIE: EnemyKind(
        "The Magpie", "Hoards jewels, and pecks at you.", 21, 75_000, 5.5, (5.0, 4.5, 4.0), True
    ),
    EnemyType.OWL: EnemyKind(
        "The Owl", "Strikes to either side of you.", 18, 125_000, 5.5, (6.5, 6.0, 5.5), True
    ),
    EnemyType.DJINN: EnemyKind(
        "The Djinn", "Strikes you and your reflection.", 21, 200_000, 5.5, (6.0, 5.5, 5.0), True
    ),
}
