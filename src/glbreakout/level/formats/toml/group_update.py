"""Saves edited groups into a file's own [[groups]] tables, changing only what was edited."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import tomlkit

from glbreakout.level.formats.toml.editable_grid import GRID_KEYS, EditableCells, EditableLegend
from glbreakout.level.formats.toml.group_keys import (
    grid_source,
    is_unmet,
    keys_of,
    source_of,
    table_source,
)
from glbreakout.level.formats.toml.toml_document import Value, table_spans
from glbreakout.level.formats.toml.toml_editing import TomlEditor, patch
from glbreakout.level.formats.toml.toml_strings import toml_string
from glbreakout.level.formats.toml.toml_writer import packed
from glbreakout.level.model import Level
from glbreakout.sim.enemies.kinds import ENEMIES
from glbreakout.sim.groups.group import Group

Keys = dict[str, Any]


@dataclass
class _Table:
    """What one group of the edited level asks of the file."""

    origin: int | None  # which of the file's groups it was
    typed: Keys
    cells: EditableCells
    to_set: Keys
    to_remove: list[str]

    @property
    def is_changed(self) -> bool:
        return bool(self.to_set or self.to_remove or self.cells.is_changed)


class GroupUpdate:
    """Each table is cut out of the text, edited by itself, and put back in place of a marker."""

    def __init__(
        self, document: Value, old: Level, new: Level, legends: Sequence[EditableLegend]
    ) -> None:
        self._source, typed = document.source, document.raw.get("groups", [])
        self._old_count = len(typed)
        has_boss = any(ENEMIES[enemy].boss for enemy in new.enemies)
        self.tables: list[_Table] = []
        for group, origin in zip(new.groups, _origins(old.groups, new.groups), strict=True):
            raw = {} if origin is None else typed[origin]
            before = {} if origin is None else keys_of(old.groups[origin], old.groups)
            changes = _changes(raw, before, keys_of(group, new.groups), has_boss)
            self.tables.append(_Table(origin, raw, EditableCells(document, raw, legends), *changes))
        self._groups = new.groups

        spans = list(table_spans(self._source))
        self._spans = [(start, end) for keys, start, end in spans if keys == ("groups",)]
        self._is_inline = "groups" in document.raw and not self._spans
        self._first_heading = spans[0][1] if spans else len(self._source)
        self._marker = secrets.token_hex()

    def apply_cells(self) -> None:
        for table, group in zip(self.tables, self._groups, strict=True):
            table.cells.apply(group.cells)

    @property
    def is_changed(self) -> bool:
        in_place = [table.origin for table in self.tables] == list(range(self._old_count))
        return not in_place or any(table.is_changed for table in self.tables)

    def _heading(self, slot: int) -> str:
        return f"[{self._marker}-{slot}]\n"

    def without_tables(self) -> str:
        """The file's text, with a heading to mark where each table was, or the first is to go."""
        text = self._source
        if not self._spans and self.tables and not self._is_inline:
            above, below = text[: self._first_heading], text[self._first_heading :]
            gap = "\n" * (2 - (len(above) - len(above.rstrip("\n"))))
            return above + gap + self._heading(0) + ("\n" + below if below else "")
        parts: list[str] = []
        done = 0
        for slot, (start, end) in enumerate(self._spans):
            parts += text[done:start], self._heading(slot)
            done = end
        return "".join(parts) + text[done:]

    def edit(self, editor: TomlEditor, keep_style: bool) -> dict[str, str]:
        """`editor` holds `without_tables()`. Returns what to replace in its text, and with what."""
        if self._is_inline:
            self._edit_inline(editor.item("groups"), keep_style)
            return {}
        # Old groups take the places of those that remain, and a new one follows the one before.
        kept = sorted(table.origin for table in self.tables if table.origin is not None) or [0]
        slots: dict[int, list[str]] = {slot: [] for slot in range(max(len(self._spans), 1))}
        place = -1
        for table in self.tables:
            place += table.origin is not None
            slots[kept[max(place, 0)]].append(self._text_of(table, keep_style))
        replacements = {}
        for slot, texts in slots.items():
            if not texts:
                replacements["\n\n" + self._heading(slot)] = "\n"
            replacements[self._heading(slot)] = "\n".join(texts)
        return replacements

    def _text_of(self, table: _Table, keep_style: bool) -> str:
        grids, typed = table.cells.changed_texts(keep_style), table.typed
        if table.origin is None:
            return table_source(table.to_set, grids)
        start, end = self._spans[table.origin]
        text = self._source[start:end].removesuffix("\n") + "\n"
        if not table.is_changed:
            return text
        body = text.index("\n", len(text) - len(_without_comments_above(text))) + 1
        editor = TomlEditor(text[body:], (typed.get(key, "") for key in GRID_KEYS))
        sources = {key: source_of(value) for key, value in table.to_set.items()}
        sources |= {key: grid_source(grid) for key, grid in grids.items()}
        for key in sources.keys() & typed.keys():
            new = grids.get(key, table.to_set.get(key))
            if isinstance(new, str) and ("\n" in typed[key] or "\n" not in new.strip("\n")):
                editor.change_string(key, typed[key], new)
            else:
                editor.change(key, sources[key])
        for key in table.to_remove:
            editor.remove(key)
        added = {key: source for key, source in sources.items() if key not in typed}
        if "drops" in added:
            editor.add({"drops": added.pop("drops")}, after="bricks")
        editor.add(added, after=[key for key in typed if key not in table.to_remove][-1])
        return text[:body] + editor.text()

    def _edit_inline(self, array: Any, keep_style: bool) -> None:
        """For `groups = [{ ... }]`."""
        if not self.is_changed:
            return
        items = []
        for table in self.tables:
            item = tomlkit.inline_table() if table.origin is None else array[table.origin]
            grids = table.cells.changed_texts(keep_style)
            sources = {key: toml_string(grid.removesuffix("\n")) for key, grid in grids.items()}
            sources |= {key: source_of(value) for key, value in table.to_set.items()}
            for key, source in sources.items():
                if key in item:
                    patch(item, key, tomlkit.value(source))
                else:
                    item[key] = tomlkit.value(source)
            for key in table.to_remove:
                del item[key]
            items.append(item)
        origins = {table.origin for table in self.tables}
        for gone in sorted(set(range(len(array))) - origins, reverse=True):
            del array[gone]
        for place, (table, item) in enumerate(zip(self.tables, items, strict=True)):
            if table.origin is None:
                array.insert(place, item)
            elif array[place] is not item:
                array[place] = item


def _without_comments_above(table: str) -> str:
    while table.lstrip(" \t").startswith("#"):
        table = table.partition("\n")[2]
    return table


def _changes(typed: Keys, before: Keys, after: Keys, has_boss: bool) -> tuple[Keys, list[str]]:
    """The keys to set and to remove. A default that was typed stays, if the reader allows it."""
    to_set = {key: value for key, value in after.items() if before.get(key) != value}
    if before != after:
        to_set |= {key: value for key, value in after.items() if key not in typed}
    kept = {key for key in typed if key in after or key not in before} | to_set.keys()
    refused = {key for key in kept if is_unmet(key, kept) and typed.get(key) is not False}
    refused |= {"at"} if "path" in kept else set()
    refused |= set() if has_boss else {"boss_phases"}
    return to_set, [key for key in typed if key not in kept - refused]


def _origins(old: Sequence[Group], new: Sequence[Group]) -> list[int | None]:
    """For each new group, the old one that it is most like: groups have no lasting identity."""
    old_traits, new_traits = ([_traits(each, groups) for each in groups] for groups in (old, new))
    pairs = sorted(
        (-len(before & after) / len(before | after), abs(place - origin), place, origin)
        for place, after in enumerate(new_traits)
        for origin, before in enumerate(old_traits)
        if not before.isdisjoint(after) or place == origin
    )
    origins: list[int | None] = [None] * len(new)
    free = set(range(len(old)))
    for *_, place, origin in pairs:
        if origins[place] is None and origin in free:
            origins[place] = origin
            free.remove(origin)
    return origins


def _traits(group: Group, groups: Sequence[Group]) -> frozenset[tuple[str, object]]:
    keys = keys_of(group, groups)
    traits: dict[str, object] = {key: repr(value) for key, value in keys.items()}
    traits |= {"cells": packed(group.cells).tobytes(), "shape": group.cells.shape}
    return frozenset(traits.items())
