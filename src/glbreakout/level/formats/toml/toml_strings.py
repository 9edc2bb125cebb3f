"""Formats TOML strings, and edits one while keeping its quotes and escapes."""

import re
import tomllib

from glbreakout.level.formats.text import common_prefix

OPENING_QUOTE = re.compile("'''\n?|\"\"\"\n?|['\"]")
# One character of a string in double quotes, after any backslashes that join lines.
_CHARACTER = re.compile(r"((?:\\[ \t]*\n[ \t\n]*)*)(\\u.{4}|\\U.{8}|\\x..|\\.|.|\Z)", re.DOTALL)


def toml_string(text: str) -> str:
    """Everything unseen is escaped: the reader takes more characters for line ends than TOML."""
    return '"' + _escaped(text) + '"'


def edited_string(source: str, old: str, new: str) -> str:
    """`source` is a TOML string for `old`. The result is one for `new`, as like it as may be."""
    match = OPENING_QUOTE.match(source)
    assert match is not None
    opening, closing = match[0], match[0].rstrip("\n")
    body = source[len(opening) : -len(closing)]
    on_one_line = "\n" not in source and len(closing) == 1
    if closing[0] == '"':
        kept = "" if on_one_line else "\n" if "\\t" in body else "\n\t"
        body = _escaped(new, kept) if body == old else _patched(body, old, new, kept)
    else:
        body = new
    for attempt in (opening + body + closing, f"'''\n{new}'''" if "\n" in new else ""):
        if value_of(attempt) == new and not re.search("[\x85\u2028\u2029]", attempt):
            return attempt
    return '"""\n' + _escaped(new, "\n") + '"""' if "\n" in new else toml_string(new)


def _patched(body: str, old: str, new: str, kept: str) -> str:
    """The characters that stay keep their escapes."""
    sources = _CHARACTER.findall(body)
    if len(old) == len(new):
        return "".join(
            continuation + (typed if before == after else _escaped(after, kept))
            for (continuation, typed), before, after in zip(
                sources, [*old, ""], [*new, ""], strict=False
            )
        )
    head = len(common_prefix([old, new]))
    tail = len(common_prefix([old[head:][::-1], new[head:][::-1]]))
    middle = ("", _escaped(new[head : len(new) - tail], kept))
    return "".join(map("".join, [*sources[:head], middle, *sources[len(old) - tail :]]))


def value_of(source: str) -> object:
    try:
        return tomllib.loads(f"value = {source}")["value"]
    except ValueError:
        return None


def _escaped(text: str, kept: str = "") -> str:
    escapes = {ord(char): _escape(char) for char in set(text).difference(kept)}
    return text.translate(escapes)


def _escape(char: str) -> str:
    if short := {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}.get(char):
        return short
    if char.isprintable():
        return char
    return f"\\u{ord(char):04X}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08X}"
