"""The exception for errors that a user can fix, and escaping of text for display."""


class UserError(Exception):
    """Shown as one line that names the cause and a fix, never as a traceback."""


class GameError(UserError, ValueError):
    """The public API was given a bad value, level or shader, or can't draw."""


def printable(text: str) -> str:
    """Escape control characters, so that a name cannot control the terminal or break a line."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
