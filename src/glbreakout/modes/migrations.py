"""Upgrades a saved run or draft from each version of the format to the next.

Any change to a saved dataclass needs a step here. A step edits the serialized data in place, and
uses none of today's classes or constants, so that it goes on working when they change.
"""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]


def _from_version_1(run: Data) -> None:
    if "bonus" in run:  # a campaign
        run["bookmark"] = None
    for holder in (run.get("world"), run.get("computer"), (run.get("bonus") or {}).get("world")):
        if holder:
            bits = holder.pop("dice")
            holder["rng"] = _streams(bits) if "grid" in holder else {"bits": bits}
    for enemy in run.get("world", {}).get("enemies", ()):
        enemy.update(type=enemy.pop("foe"), has_paid=False)


def _streams(bits: Data) -> Data:
    """PCG64 gives another sequence for each odd increment."""
    state = bits["state"]
    return {
        name: {"bits": bits | {"state": state | {"inc": (state["inc"] + 2 * place) % 2**128}}}
        for place, name in enumerate(("drops", "bounces", "enemies", "bricks"))
    }


# By the version that each step reads.
MIGRATIONS: dict[int, Callable[[Data], None]] = {1: _from_version_1}
