"""A level's content hash, under which its records are stored."""

import hashlib

from glbreakout.level.model import Level
from glbreakout.sim.groups.group import Group

# Stored records are filed under fingerprints, so what goes into one must never change for a level
# that could be written before.
BRICK_FIELDS = ("kind", "strength", "toughness", "variety", "color", "drop")


def fingerprint(level: Level) -> str:
    """A hash of its bricks and rules. Its name, author and theme play no part."""
    enemies = [int(enemy) for enemy in level.enemies]
    rules = (level.cells.shape, enemies, level.par_seconds, level.chance_drops, level.square)
    digest = hashlib.sha256(repr(rules).encode())
    for cells in level.grids:
        for name in BRICK_FIELDS:
            digest.update(cells[name].tobytes())
    for group in level.groups:
        # Only what differs from the default, so that a new field changes no fingerprint.
        changed = {
            name: value
            for name, value in vars(group).items()
            if name not in ("cells", "name") and value != getattr(Group, name, None)
        }
        digest.update(repr((group.cells.shape, sorted(changed.items()))).encode())
    return digest.hexdigest()[:16]
