"""Typed access to parsed TOML, with errors that give a line and a column."""

import difflib
import re
import tomllib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Self, TypeVar

from glbreakout.core.errors import UserError
from glbreakout.level.formats.text import Location, quoted
from glbreakout.level.formats.toml.toml_strings import OPENING_QUOTE

T = TypeVar("T")

DEEPEST_KEY = 16
MOST_TOKENS = 200_000

_TYPES: dict[type, str] = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list in square brackets",
    dict: "a table",
}
_KEY = r"""(?:[\w-]+|"[^"\\\n]*(?:\\[^\n][^"\\\n]*)*"?|'[^'\n]*'?)"""
_DOTTED = rf"[ \t]*\.[ \t]*{_KEY}"
_KEYS = rf"{_KEY}(?:{_DOTTED}){{0,{DEEPEST_KEY - 1}}}"
# tomllib keeps no positions. This finds the keys again, stepping over what only looks like one.
# No string has to be closed, so the search never backs up through a malformed file.
_TOKEN = re.compile(
    rf"""\#[^\n]*
    | '''.*?(?:'{{3,5}}|\Z)
    | "{{3}}(?:[^"\\]+|\\.|"(?!""))*"{{0,5}}
    | (?P<heading>^[ \t]*\[\[?[ \t]* (?={_KEYS}[ \t]*\]))? (?!'{{3}}|"{{3}}) (?P<key>{_KEYS})
      (?:(?P<equals>[ \t]*=[ \t]*) | (?P<too_deep>{_DOTTED}))?
    | (?P<brace>[{{}}]) | ,""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_CLOSING_LINES = re.compile(r".*\n?(?:(?:[ \t]*(?:#.*)?\n)*[ \t]*\].*\n?)*")
_TYPOGRAPHIC = {
    **dict.fromkeys("\xa0\u202f\u3000", "an ordinary space"),
    **dict.fromkeys("“”„‘’", "a straight quote"),
}
_SYNTAX_ERROR = re.compile(r"(.*?)(?: \(at (?:line (\d+), column (\d+)|end of document)\))?", re.S)


@dataclass(frozen=True)
class Value:
    """One value of a TOML file; the whole file is the table with no keys leading to it."""

    file: Path
    source: str
    keys: tuple[str, ...]
    raw: Any

    @classmethod
    def parse(cls, file: Path, source: str) -> Self:
        _check_size(file, source)
        try:
            return cls(file, source, (), tomllib.loads(source))
        except tomllib.TOMLDecodeError as error:
            raise _syntax_error(file, source, str(error)) from None
        except (RecursionError, ValueError):
            raise Location(file).error(
                "a value is too long or too deeply nested", "remove it"
            ) from None

    def as_type(self, wanted: type[T]) -> T:
        if type(self.raw) is not wanted:
            raise self.error(f"{self._name} has the wrong type of value", f"write {_TYPES[wanted]}")
        return self.raw

    def as_number(self, least: int, most: int) -> int:
        if not least <= self.as_type(int) <= most:
            raise self.error(f"{self._name} is out of range", f"use {least} to {most:,}")
        return self.raw

    def as_real(self, least: float, most: float) -> float:
        if type(self.raw) not in (int, float):
            raise self.error(f"{self._name} is not a number", "write one with no quotes or unit")
        if not least <= self.raw <= most:
            raise self.error(f"{self._name} is out of range", f"use {least:,g} to {most:,g}")
        return float(self.raw) + 0.0  # which is never -0.0

    def as_choice(self, what: str, choices: Mapping[str, T]) -> T:
        word = self.as_type(str)
        if word not in choices:
            raise self.error(f"unknown {what} {quoted(word)}", _suggest(word, choices))
        return choices[word]

    def as_list(self) -> list["Value"]:
        return [
            Value(self.file, self.source, self.keys + (str(number),) * (type(item) is dict), item)
            for number, item in enumerate(self.as_type(list), 1)
        ]

    def as_table(self, allowed: Collection[str] | None = None) -> dict[str, "Value"]:
        table = {
            key: Value(self.file, self.source, (*self.keys, key), raw)
            for key, raw in self.as_type(dict).items()
        }
        for key, value in table.items():
            if allowed is not None and key not in allowed:
                raise value.key_error(f"unknown key {quoted(key)}", _suggest(key, allowed))
        return table

    def error(self, cause: str, hint: str) -> UserError:
        return self._location(self._offsets()[1]).error(cause, hint)

    def key_error(self, cause: str, hint: str) -> UserError:
        return self._location(self._offsets()[0]).error(cause, hint)

    def error_within(self, line: int, column: int, cause: str, hint: str) -> UserError:
        """An error at a line and column, from 0, of this string."""
        start = self._offsets()[1]
        opening = OPENING_QUOTE.match(self.source, start)
        if not opening or not self.source.startswith(self.raw, opening.end()):
            # Escapes have moved the characters, so count in the string instead.
            return self.error(f"{cause} (line {line + 1}, column {column + 1} of the text)", hint)
        before = sum(len(text) + 1 for text in self.raw.split("\n", line)[:line])
        return self._location(opening.end() + before + column).error(cause, hint)

    @property
    def _name(self) -> str:
        return quoted(self.keys[-1])

    def _location(self, offset: int) -> Location:
        return Location.after(self.file, self.source[:offset])

    def _offsets(self) -> tuple[int, int]:
        """Where its key and it begin; failing that, the nearest table that holds it."""
        nearest = 0, 0
        for keys, key_offset, value_offset in _assignments(self.source):
            if keys[: len(self.keys)] == self.keys:
                return key_offset, value_offset
            if self.keys[: len(keys)] == keys:
                nearest = key_offset, value_offset
        return nearest


def _check_size(file: Path, source: str) -> None:
    """Refuse what would keep tomllib busy for minutes: its time is the square of a key's depth."""
    for count, token in enumerate(_TOKEN.finditer(source), 1):
        if token["too_deep"]:
            raise Location.after(file, source[: token.start("key")]).error(
                f"a key has more dotted parts than the limit of {DEEPEST_KEY}",
                "if this is a row of a grid, put the grid between '''",
            )
        if count > MOST_TOKENS:
            raise Location.after(file, source[: token.start()]).error(
                f"there are more keys, values and comments than the limit of {MOST_TOKENS:,}",
                "remove some",
            )


def _assignments(source: str) -> Iterator[tuple[tuple[str, ...], int, int]]:
    """Each table and key of a valid document: its full path, its offset and its value's."""
    tables: list[tuple[str, ...]] = [()]  # the open one, then the inline ones inside it
    keys: tuple[str, ...] = ()
    counts: Counter[tuple[str, ...]] = Counter()  # of each array's tables, which are numbered
    for token in _TOKEN.finditer(source):
        if token["heading"]:
            tables[0] = _path(token["key"])
            if "[[" in token["heading"]:
                counts[tables[0]] += 1
                tables[0] += (str(counts[tables[0]]),)
            yield tables[0], token.start("key"), token.start("key")
        elif token["equals"]:
            keys = tables[-1] + _path(token["key"])
            yield keys, token.start(), token.end()
        elif token["brace"] == "{":
            tables.append(keys)
        elif token["brace"] and len(tables) > 1:
            tables.pop()


def table_spans(source: str) -> Iterator[tuple[tuple[str, ...], int, int]]:
    """Each [heading] of a valid document, and the whole lines that its table covers: from the
    comments straight above it to its last value."""
    tokens = [token for token in _TOKEN.finditer(source) if not token[0].startswith("#")]
    headings = [place for place, token in enumerate(tokens) if token["heading"]]
    end = _end_of_value(source, tokens[headings[0] - 1].end()) if headings and headings[0] else 0
    for place, following in pairwise([*headings, len(tokens)]):
        start = tokens[place].start()
        for line in reversed(source[end:start].split("\n")[:-1]):
            if not line.lstrip().startswith("#"):
                break
            start -= len(line) + 1
        end = _end_of_value(source, tokens[following - 1].end())
        yield _path(tokens[place]["key"]), start, end


def _end_of_value(source: str, last_token_end: int) -> int:
    """Of the line, or of a later one if that closes a list."""
    rest = _CLOSING_LINES.match(source, last_token_end)
    assert rest is not None
    return rest.end()


def _path(dotted: str) -> tuple[str, ...]:
    path: list[str] = []
    table = tomllib.loads(f"[{dotted}]")
    while table:
        [(key, table)] = table.items()
        path.append(key)
    return tuple(path)


def _suggest(word: str, choices: Collection[str]) -> str:
    nearest = difflib.get_close_matches(word[:100].lower(), choices, n=1)
    return f"did you mean {quoted(nearest[0])}?" if nearest else f"use one of {', '.join(choices)}"


def _syntax_error(file: Path, source: str, message: str) -> UserError:
    parts = _SYNTAX_ERROR.fullmatch(message)
    assert parts is not None
    cause, line, column = parts.groups()
    place = Location(file, int(line), int(column)) if line else Location.after(file, source)
    found = source.split("\n", place.line)[place.line - 1][place.column - 1 :][:1]
    if plain := _TYPOGRAPHIC.get(found):
        return place.error(
            f"this is not valid TOML (a word processor's character, U+{ord(found):04X})",
            f"type {plain} in its place",
        )
    return place.error(
        f"this is not valid TOML ({cause[:100]})",
        "write each key once, as key = \"text\", with symbols in quotes and a grid between '''",
    )
