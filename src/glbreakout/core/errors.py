"""Failures that the user can do something about."""


class UserError(Exception):
    """Shown as one line that names the cause and the cure, never as a traceback."""


class GameError(UserError, ValueError):
    """The public API was given a bad value, level or shader, or can't draw."""


def printable(text: str) -> str:
    """Spell out control characters, so that a name cannot steer the terminal or break a line."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
