"""TOML as people type it: a slip such as a missing quote spoils one entry, not the file."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tomli_w

# Every line starts a statement, except blanks, comments and the rest of an array of strings.
_STATEMENT_BREAK = re.compile(r"""\n(?![ \t]*(?:[\]#]|["'][^=\n]*$|$))""", re.MULTILINE)


@dataclass(frozen=True)
class Malformed:
    """In place of a value that is not TOML."""

    text: str


def entries(text: str) -> list[tuple[str, object]]:
    """Names and values in the file's order; `b` in the table `a` is named `a.b`."""
    if (document := _parse(text)) is not None:
        return list(_flatten(document))
    found: list[tuple[str, object]] = []
    header = ""
    for statement in _STATEMENT_BREAK.split(text):
        # Text pasted from a web page has no-break spaces here, which TOML does not allow.
        statement = "=".join(part.strip() for part in statement.split("=", 1))
        if statement.startswith("[") and _parse(statement):
            header = statement.partition("]")[0] + "]"
        elif (document := _parse(f"{header}\n{statement}")) is not None:
            found.extend(_flatten(document))
        else:
            name, _, value = statement.partition("\n")[0].partition("=")
            dotted = f"{header.strip('[] ')}.{name.strip()}".removeprefix(".")
            found.append((dotted, Malformed(value.partition("#")[0].strip())))
    return found


def spelled(value: Any) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(spelled, value))}]"
    return tomli_w.dumps({"value": value}).removeprefix("value = ").strip()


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
