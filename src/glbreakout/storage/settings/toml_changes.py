"""Changes one value in a settings file's text with tomlkit, and leaves all else as typed.

It works on one statement at a time, since other lines of the file may not be TOML.
"""

import re
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, String

from glbreakout.level.formats.toml.toml_strings import edited_string
from glbreakout.storage.settings.toml_entries import Malformed, Statement, statements, toml_value

_ASSIGNMENT = re.compile(r"([^=]*=[^\S\n]*)(.*?)(\s*)", re.DOTALL)
_COMMENTS = r"(?:\n[^\S\n]*(?:#.*)?)*"  # lines that are blank or comments
_ONE_LINE = re.compile(rf"([^=\n]*=[^\S\n]*)[^#\n]*?([^\S\n]*(?:#.*)?{_COMMENTS})")


def with_value(text: str, name: str, value: Any) -> str:
    """The name is `b`, or `a.b` for one in the table `a`."""
    found = list(statements(text))
    texts = [statement.text for statement in found]
    # The last one counts, where a name is set twice.
    for place in sorted(range(len(found)), key=lambda at: (_is_toml(found[at]), at), reverse=True):
        if (changed := _changed(found[place], name, value)) is not None:
            texts[place] = changed
            return "\n".join(texts)

    table, _, inner = name.rpartition(".")
    if not any(statement.table == table for statement in found):
        table, inner = "", name
    line = f"{inner} = {toml_value(value)}"
    places = [place for place, statement in enumerate(found) if statement.table == table]
    if not places:
        return f"{line}\n{text}"
    # Above the comments that follow, which may be about the next heading.
    lines = texts[places[-1]].split("\n")
    typed = [at for at, each in enumerate(lines) if each.strip()[:1] not in ("", "#")]
    lines.insert(typed[-1] + 1 if typed else len(lines) - (lines[-1] == ""), line)
    texts[places[-1]] = "\n".join(lines)
    return "\n".join(texts)


def _is_toml(statement: Statement) -> bool:
    return not any(isinstance(value, Malformed) for _, value in statement.entries)


def _changed(statement: Statement, name: str, value: Any) -> str | None:
    """The statement with the new value, or None if this is not the place for it."""
    names = [each for each, _ in statement.entries]
    if not _is_toml(statement):
        line = _ONE_LINE.fullmatch(statement.text)
        return line[1] + toml_value(value) + line[2] if line and name in names else None
    if not (parts := _ASSIGNMENT.fullmatch(statement.text)):
        return None
    table, _, inner = name.rpartition(".")
    start, source, end = parts.groups()
    is_inline_table = source.startswith("{") and start.split("=")[0].strip().strip("\"'") == table
    if name not in names and not (is_inline_table and not statement.table):
        return None
    try:
        document: Any = tomlkit.parse(f"value={source}")
    except TOMLKitError:
        return None
    container, key = (document["value"], inner) if is_inline_table else (document, "value")
    comments = _put(container, key, value)
    return start + "\n".join([document.as_string().removeprefix("value="), *comments]) + end


def _put(container: Any, key: str, value: Any) -> list[str]:
    """Returns the comments that stood beside list items which have gone."""
    old = container.get(key)
    if isinstance(old, Array) and isinstance(value, tuple):
        comments = re.findall("#.*", old.as_string())
        while len(old) > len(value):
            old.pop()
        for place, item in enumerate(value):
            if place == len(old):
                old.append(item)
            elif old[place] != item:
                _replace(old, place, old[place], item)
        return [comment for comment in comments if comment not in old.as_string()]
    _replace(container, key, old, value)
    return []


def _replace(container: Any, key: str | int, old: object, value: Any) -> None:
    if isinstance(old, String) and isinstance(value, tuple) and len(value) == 1:
        [value] = value  # a single key may be written without brackets
    # A string of several lines would be misread beside a line that is not TOML.
    if isinstance(old, String) and isinstance(value, str) and "\n" not in old.as_string() + value:
        container[key] = tomlkit.value(edited_string(old.as_string(), str(old), value))
    else:
        container[key] = tomlkit.value(toml_value(value))
