"""Reads a TOML level's [[groups]]: the bricks that move."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from glbreakout.level.formats.text import LONGEST_NAME, quoted
from glbreakout.level.formats.toml.toml_document import Value
from glbreakout.sim.arrays import Records
from glbreakout.sim.geometry import length
from glbreakout.sim.groups.group import NO_PARENT, Group, Pair
from glbreakout.sim.groups.paths import polyline

MOST_GROUPS, MOST_PARTS, MOST_MOVING_CELLS = 1024, 2048, 16_384
MOST_POINTS = 256  # of a path
DEEPEST = 8  # groups that ride on one another
FARTHEST = 300.0  # field units
TOP_SPEED = 3000.0  # field units a second
BRICK_SIDES = (0.2, 200.0)

# The least and the most of each key that is one number.
RANGES = {
    "ring": (1.0, 100.0),
    "angle": (-360.0, 360.0),
    "spin": (-3600.0, 3600.0),
    "swing": (-360.0, 360.0),
    "seconds": (0.1, 3600.0),
    "phase": (0.0, 1.0),
    "lag": (-60.0, 60.0),
}
FLAGS = ("ease", "curve", "chain", "upright", "core", "armour")
KEYS = (
    "name",
    "bricks",
    "drops",
    "at",
    "path",
    "on",
    "size",
    "offset",
    *RANGES,
    *FLAGS,
    "boss_phases",
)
# A key that does nothing without one of these others is a mistake.
NEEDS = {
    "ease": ("path",),
    "curve": ("path",),
    "chain": ("path",),
    "seconds": ("path", "swing"),
    "phase": ("path", "swing"),
    "lag": ("path", "swing", "spin"),
    "upright": ("on",),
}
EXCLUDE = {"at": "path", "ring": "chain"}
FOR_A_BOSS = ("core", "armour", "boss_phases")

Keys = Mapping[str, Value]


def read_groups(
    value: Value, cells_in: Callable[[Keys], Records], has_boss: bool, level_keys: Collection[str]
) -> tuple[Group, ...]:
    if type(value.raw) is not list or any(type(item) is not dict for item in value.raw):
        raise value.key_error(
            "groups must be a list of tables", "start each with the line [[groups]]"
        )
    groups: list[Group] = []
    names: dict[str, int] = {}
    depths: list[int] = []
    cells = parts = 0
    for table in value.as_list():
        for key, misplaced in table.as_table().items():
            if key in level_keys and key not in KEYS:
                raise misplaced.key_error(
                    f"{quoted(key)} has become part of a group", "move it above every [heading]"
                )
        keys = table.as_table(KEYS)
        _check_keys(table, keys, has_boss)
        group = Group(cells_in(keys), **_fields(keys, names))
        depths.append(0 if group.parent == NO_PARENT else depths[group.parent] + 1)
        cells, parts = cells + group.cells.size, parts + group.parts
        for what, count, limit in (
            ("groups", len(depths), MOST_GROUPS),
            ("cells in groups", cells, MOST_MOVING_CELLS),
            ("groups and columns of chained or lagging groups", parts, MOST_PARTS),
            ("groups riding on one another", depths[-1], DEEPEST),
        ):
            if count > limit:
                raise table.key_error(
                    f"there are more {what} than the limit of {limit:,}", "use fewer"
                )
        if path_speed(group) > TOP_SPEED:
            raise keys.get("seconds", keys["path"]).error(
                f"the group would go faster than the limit of {TOP_SPEED:,g} units a second",
                "give it more seconds",
            )
        if group.core and any(other.core for other in groups):
            raise keys["core"].key_error("an earlier group carries the boss", "keep one core")
        if group.name:
            names[group.name] = len(groups)
        groups.append(group)
    return tuple(groups)


def path_speed(group: Group) -> float:
    line = polyline(group)
    return float(length(line[:, 1:] - line[:, :-1]).sum()) / group.seconds


def _check_keys(table: Value, keys: Keys, has_boss: bool) -> None:
    if "bricks" not in keys:
        raise table.key_error("the group has no bricks", 'add a grid, as bricks = "RGB"')
    if not keys.keys() & {"at", "path", "on"}:
        raise table.key_error(
            "the group has no place", "add its centre, as at = [50, 25], or a path"
        )
    for key, value in keys.items():
        if value.raw is False:
            continue
        if EXCLUDE.get(key) in keys and keys[EXCLUDE[key]].raw is not False:
            raise value.key_error(f"a group can't have both {key} and {EXCLUDE[key]}", "remove one")
        if key in NEEDS and not keys.keys() & set(NEEDS[key]):
            others = " or ".join(NEEDS[key])
            raise value.key_error(
                f"{key} does nothing without {others}", "add that, or remove this"
            )
        if key in FOR_A_BOSS and not has_boss:
            raise value.key_error(
                f"{key} needs a boss", 'add one at the top, as enemies = ["warden"]'
            )


def _fields(keys: Keys, names: Mapping[str, int]) -> dict[str, Any]:
    """Those of Group that the keys set."""
    fields: dict[str, Any] = {key: keys[key].as_real(*RANGES[key]) for key in RANGES if key in keys}
    fields |= {key: keys[key].as_type(bool) for key in FLAGS if key in keys}
    fields["path"] = (_pair(keys["at"]) if "at" in keys else (0.0, 0.0),)
    if path := keys.get("path"):
        fields["path"] = _path(path)
    if offset := keys.get("offset"):
        fields["offset"] = _pair(offset)
    if size := keys.get("size"):
        fields["size"] = _pair(size, *BRICK_SIDES, "[width, height]")
    if phases := keys.get("boss_phases"):
        fields["boss_phases"] = tuple(sorted({each.as_number(1, 3) for each in phases.as_list()}))
    if name := keys.get("name"):
        fields["name"] = name.as_type(str)
        if name.raw in names or len(name.raw) > LONGEST_NAME:
            raise name.error(
                "the name is taken, or too long", "give each group a short one of its own"
            )
    if on := keys.get("on"):
        if on.as_type(str) not in names:
            raise on.error(
                f"no group above this one is named {quoted(on.raw)}",
                "give the carrier that name, and put it first",
            )
        fields["parent"] = names[on.raw]
    return fields


def _path(value: Value) -> tuple[Pair, ...]:
    points = value.as_list()
    if len(points) < 2 or any(type(point.raw) is not list for point in points):
        raise value.error(
            "a path is a list of two or more points", "write it as [[20, 50], [80, 50]]"
        )
    if len(points) > MOST_POINTS:
        raise value.error(f"the path has more points than the limit of {MOST_POINTS}", "use fewer")
    return tuple(map(_pair, points))


def _pair(
    value: Value, least: float = -FARTHEST, most: float = FARTHEST, form: str = "[x, y]"
) -> Pair:
    if type(value.raw) is not list or len(value.raw) != 2:
        raise value.error("this is not a pair of numbers", f"write it as {form}")
    first, second = (each.as_real(least, most) for each in value.as_list())
    return first, second
