"""Keeps edited groups to what the level reader accepts."""

import math
from dataclasses import replace
from pathlib import Path

from glbreakout.core.errors import UserError
from glbreakout.editor.drawing.document import Groups
from glbreakout.level.formats.toml import toml_groups
from glbreakout.level.formats.toml.group_keys import keys_of
from glbreakout.level.formats.toml.toml_document import Value
from glbreakout.sim.groups.group import NO_PARENT, Group


def tidied(group: Group, has_boss: bool) -> Group:
    """Without the keys that now do nothing, and slowed to the speed limit."""
    present = {"path": len(group.path) > 1, "on": group.parent != NO_PARENT}
    present |= {"swing": bool(group.swing), "spin": bool(group.spin)}
    idle = [key for key, needs in toml_groups.NEEDS.items() if not any(map(present.get, needs))]
    idle += () if has_boss else toml_groups.FOR_A_BOSS
    if changes := {k: getattr(Group, k) for k in idle if getattr(group, k) != getattr(Group, k)}:
        group = replace(group, **changes)
    if (excess := toml_groups.path_speed(group) / toml_groups.TOP_SPEED) > 1:
        group = replace(group, seconds=math.floor(group.seconds * excess * 10 + 1) / 10)
    return group


def refusal(groups: Groups, has_boss: bool) -> str:
    """Why the reader would refuse these groups, as a sentence. Empty if it would not."""
    tables = [{"bricks": at} | keys_of(group, groups) for at, group in enumerate(groups)]
    value = Value(Path("level"), "", ("groups",), tables)
    try:
        toml_groups.read_groups(value, lambda keys: groups[keys["bricks"].raw].cells, has_boss, ())
    except UserError as error:
        return f"Not changed: {str(error).split(': ', 1)[1]}."
    return ""
