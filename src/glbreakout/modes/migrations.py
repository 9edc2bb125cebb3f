"""Upgrades a saved run or draft from each version of the format to the next.

Any change to a saved dataclass needs a step here. A step edits the serialized data in place, and
uses none of today's classes or constants, so that it goes on working when they change.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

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
    if "grid" in (world := run.get("world", {})):
        _give_ruleset(world)
        _add_columns(world)
    _add_conditions(run)


def _add_conditions(run: Data) -> None:
    """Levels are scored differently since version 1. Matches and Jewel Jam are not."""
    standard, old_rules = 0, 2
    if "bonus" in run:
        lives = run["world"]["ruleset"]["lives"]
        run.update(conditions=old_rules, level_conditions=old_rules, lives_before=lives)
        if run["bonus"]:
            run["bonus"]["conditions"] = standard
    elif "world" in run:
        run["conditions"] = standard


def _moved(source: Data, **old_names: str) -> Data:
    """Takes each field out of `source`, and gives it under its new name."""
    return {new: source.pop(old) for new, old in old_names.items()}


def _taken(source: Data, names: str) -> Data:
    return {name: source.pop(name) for name in names.split()}


def _give_ruleset(world: Data) -> None:
    """Version 1's world held the state of a level and that of a match, and used one of them."""
    level = _taken(world, "lives lives_lost last_brick") | {
        "gate": _moved(world, is_open="gate_open", push="gate_push", was_used="left_by_gate"),
        "beam": _taken(world, "stalled_ticks")
        | _moved(world, is_ready="beam_ready", bricks_broken="beam_bricks")
        | _moved(world, fired_at="beam_fired_at", fired_x="beam_fired_x"),
    }
    rules = _taken(world["rules"], "points_to_win take_turns rally_speed_step launch_after")
    match = _taken(world, "rally turn") | _moved(world, score="tally") | {"rules": rules}
    if match["score"]:
        match["first_bricks"] = match["score"].pop("wall")
    world["ruleset"] = match if match["score"] else level
    world["broken_this_round"] = world.pop("broken_this_life")


def _add_columns(world: Data) -> None:
    count = len(world["balls"]["grip"])
    world["balls"].update(
        kind=np.zeros(count, np.int8),
        radius=np.full(count, world["ball_radius"], np.float64),
        speed=np.ones(count),
        damage=np.ones(count, np.int64),
    )
    columns = {"cell": "i8", "ball": "i8", "damage": "i8", "cause": "i1"}
    columns |= {"breaks_metal": "?", "explodes": "?"}
    world["queued_hits"] = {name: np.zeros(0, dtype) for name, dtype in columns.items()}


def _streams(bits: Data) -> Data:
    """PCG64 gives another sequence for each odd increment."""
    state = bits["state"]
    return {
        name: {"bits": bits | {"state": state | {"inc": (state["inc"] + 2 * place) % 2**128}}}
        for place, name in enumerate(("drops", "bounces", "enemies", "bricks"))
    }


# By the version that each step reads.
MIGRATIONS: dict[int, Callable[[Data], None]] = {1: _from_version_1}
