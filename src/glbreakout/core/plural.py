"""Singular and plural forms of a text that holds a count."""

from gettext import ngettext


def plural(singular: str, many: str, count: int) -> str:
    """The form that suits `count`, which takes the place of `{}`."""
    return ngettext(singular, many, count).format(f"{count:,}")
