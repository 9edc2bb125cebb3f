"""The keys and values that a group is written with: the inverse of toml_groups.py."""

from collections.abc import Collection, Sequence
from typing import Any

from glbreakout.level.formats.toml.toml_groups import FLAGS, NEEDS, RANGES
from glbreakout.level.formats.toml.toml_strings import edited_string, toml_string
from glbreakout.sim.groups.group import NO_PARENT, Group


def keys_of(group: Group, groups: Sequence[Group]) -> dict[str, Any]:
    """All but its grids and its defaults, as tomllib would read them. `groups` has its carrier."""
    keys: dict[str, Any] = {"name": group.name} if group.name else {}
    if group.parent != NO_PARENT:
        keys["on"] = groups[group.parent].name
    if len(group.path) > 1:
        keys["path"] = _plain(group.path)
    elif any(group.path[0]) or group.parent == NO_PARENT:
        keys["at"] = _plain(group.path[0])
    for key in ("size", "offset", *RANGES, *FLAGS, "boss_phases"):
        if (value := getattr(group, key)) != getattr(Group, key):
            keys[key] = _plain(value)
    if any(is_unmet(key, keys) and "swing" in NEEDS[key] for key in keys):
        keys["swing"] = 0  # a file may pair them with a swing of nothing
    return keys


def is_unmet(key: str, keys: Collection[str]) -> bool:
    """Whether the key does nothing without another that is missing."""
    return key in NEEDS and not any(other in keys for other in NEEDS[key])


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(value)
    return value


def source_of(value: object) -> str:
    """A key's value as TOML."""
    return toml_string(value) if isinstance(value, str) else str(value).lower()


def grid_source(text: str) -> str:
    """A group's grid as TOML. One row goes on the key's own line."""
    if "\n" in (row := text.removesuffix("\n")):
        return edited_string("'''\n'''", "", text)
    return toml_string(row)


def table_source(keys: dict[str, Any], grids: dict[str, str]) -> str:
    """A whole [[groups]] table. `grids` has the text of its bricks, and of any drops."""
    sources = {key: source_of(value) for key, value in keys.items()}
    lines = {key: sources[key] for key in ("name",) if key in keys}
    lines |= {key: grid_source(text) for key, text in grids.items()} | sources
    return "[[groups]]\n" + "".join(f"{key} = {source}\n" for key, source in lines.items())
