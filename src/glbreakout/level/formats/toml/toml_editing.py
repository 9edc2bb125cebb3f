"""Changes values in a level's TOML with tomlkit, and leaves every other character as typed."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any

import tomlkit
from tomlkit.items import Array, Item, Table

from glbreakout.level.formats.toml.toml_strings import edited_string
from glbreakout.level.formats.toml.toml_writer import legend_key


class TomlEditor:
    """New values are given as TOML source. Change values first, then add lines."""

    def __init__(self, text: str, grids: Iterable[str]) -> None:
        """tomlkit is slow on long strings, so short tokens stand in for the `grids` meanwhile."""
        self._hidden: dict[str, str] = {}  # by token
        for grid in grids:
            if "\n" in grid and not any(char in grid for char in "'\"\\"):
                for quotes in ("'''", '"""'):
                    typed = f"{quotes}\n{grid}{quotes}"
                    text = text.replace(typed, self._token_for(typed))
        self._document: Any = tomlkit.parse(text)
        self._top = self._new_tables = ""

    def change(self, key: str, source: str) -> None:
        patch(self._document, key, tomlkit.value(source))

    def item(self, key: str) -> Any:
        """tomlkit's own, to change in place."""
        return self._document[key]

    def change_string(self, key: str, old: str, new: str) -> None:
        typed = self._document[key].as_string()
        self.change(key, self._token_for(edited_string(self._hidden.get(typed, typed), old, new)))

    def _token_for(self, source: str) -> str:
        token = f"'{secrets.token_hex()}'"
        self._hidden[token] = source
        return token

    def remove(self, key: str, heading: str = "") -> None:
        del (self._document[heading] if heading else self._document)[key]

    def add(self, lines: Mapping[str, str], after: str | None) -> None:
        """With no key to come after, they go at the top."""
        if after is None:
            self._top += _assignments(lines)
        else:
            _add_after(self._document.item(after), lines)

    def add_to_legend(self, heading: str, meanings: Mapping[str, str]) -> None:
        if not meanings:
            return
        lines = {legend_key(char): source for char, source in meanings.items()}
        table = self._document.get(heading)
        if table is None:
            self._new_tables += f"\n[{heading}]\n{_assignments(lines)}"
        elif (last := _last_line(table)) is not None:
            _add_after(last, lines)
        else:
            for char, source in meanings.items():
                table[char] = tomlkit.value(source)

    def text(self) -> str:
        text = self._top + self._document.as_string()
        for token, source in self._hidden.items():
            text = text.replace(token, source)
        return text.removesuffix("\n") + "\n" + self._new_tables if self._new_tables else text


def patch(container: Any, key: str | int, new: Any) -> None:
    """Set a value. In a list, the items that stay keep their spelling, lines and comments."""
    old = container[key]
    if not (isinstance(old, Array) and isinstance(new, Array)):
        if old != new:
            container[key] = new
        return
    first = 0  # where they begin to differ
    while first < min(len(old), len(new)) and old[first] == new[first]:
        first += 1
    while len(old) > len(new):
        del old[first]
    for at in range(first, first + len(new) - len(old)):
        old.insert(at, new[at])
    for at, item in enumerate(new):
        patch(old, at, item)


def _last_line(table: object) -> Item | None:
    """The last plain `key = value` under a [heading], if the table is written that way."""
    if not isinstance(table, Table) or table.is_super_table():
        return None
    lines = [item for key, item in table.value.body if key and not isinstance(item, Table)]
    return lines[-1] if lines else None


def _add_after(item: Item, lines: Mapping[str, str]) -> None:
    """tomlkit's own `add` would come between a heading and the comment above it, and is slow."""
    if lines:
        trivia = item.trivia
        trivia.trail = trivia.trail.removesuffix("\n") + "\n" + _assignments(lines, trivia.indent)


def _assignments(lines: Mapping[str, str], indent: str = "") -> str:
    return "".join(f"{indent}{key} = {source}\n" for key, source in lines.items())
