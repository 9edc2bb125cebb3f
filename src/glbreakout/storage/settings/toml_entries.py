"""An error-tolerant TOML parser: a syntax error spoils one entry, not the whole file."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from glbreakout.level.formats.toml.toml_strings import toml_string

# Every line starts a statement, except blanks, comments and the rest of an array of strings.
_STATEMENT_BREAK = re.compile(r"""\n(?![ \t]*(?:[\]#]|["'][^=\n]*$|$))""", re.MULTILINE)


@dataclass(frozen=True)
class Malformed:
    """In place of a value that is not TOML."""

    text: str


@dataclass(frozen=True)
class Statement:
    """A [heading] or an assignment, with the comments and blank lines that follow it."""

    text: str
    table: str  # the name of the one that it opens or is in; empty above every heading
    entries: list[tuple[str, object]]


def entries(text: str) -> list[tuple[str, object]]:
    """Names and values in the file's order; `b` in the table `a` is named `a.b`."""
    if (document := _parse(text)) is not None:
        return list(_flatten(document))
    return [entry for statement in statements(text) for entry in statement.entries]


def statements(text: str) -> Iterator[Statement]:
    """Their texts, with newlines between them, are the whole text."""
    header = table = ""
    for typed in _split(text):
        # Text pasted from a web page has no-break spaces here, which TOML does not allow.
        tidy = "=".join(part.strip() for part in typed.split("=", 1))
        found: list[tuple[str, object]] = []
        if tidy.startswith("[") and _parse(tidy):
            header = tidy.partition("]")[0] + "]"
            table = header.strip("[] ").strip("\"'")
        elif (document := _parse(f"{header}\n{tidy}")) is not None:
            found.extend(_flatten(document))
        else:
            name, _, value = tidy.partition("\n")[0].partition("=")
            dotted = f"{table}.{name.strip()}".removeprefix(".")
            found.append((dotted, Malformed(value.partition("#")[0].strip())))
        yield Statement(typed, table, found)


def _split(text: str) -> list[str]:
    pieces = _STATEMENT_BREAK.split(text)
    if _parse(text) is None:
        return pieces
    # In valid TOML, a piece that is not valid alone is the start of a value of several lines.
    whole = pieces[:1]
    for piece in pieces[1:]:
        if _parse(whole[-1]) is None:
            whole[-1] += "\n" + piece
        else:
            whole.append(piece)
    return whole


def toml_value(value: Any) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return toml_string(value) if isinstance(value, str) else str(value).lower()


def _parse(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _flatten(document: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for name, value in document.items():
        if isinstance(value, dict):
            yield from ((f"{name}.{inner}", item) for inner, item in value.items())
        else:
            yield name, value
