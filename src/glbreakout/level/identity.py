"""A level's content hash, under which its records are stored."""

import hashlib

from glbreakout.level.model import Level

# Stored records are filed under fingerprints, so what goes into one must never change for a level
# that could be written before.
BRICK_FIELDS = ("kind", "strength", "toughness", "variety", "color", "drop")


def fingerprint(level: Level) -> str:
    """A hash of its bricks and rules. Its name, author and theme play no part."""
    enemies = [int(enemy) for enemy in level.enemies]
    rules = (level.cells.shape, enemies, level.par_seconds, level.chance_drops, level.square)
    digest = hashlib.sha256(repr(rules).encode())
    for name in BRICK_FIELDS:
        digest.update(level.cells[name].tobytes())
    return digest.hexdigest()[:16]
