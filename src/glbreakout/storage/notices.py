"""One-line messages that wait for a screen to show them."""

from glbreakout.core.errors import printable


class Notices:
    """Says each thing once, even after the screen has taken it off the list."""

    def __init__(self, waiting: list[str]) -> None:
        self._waiting = waiting
        self._said: set[str] = set()

    def say(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._waiting.append(printable(message))


def cause(error: Exception) -> str:
    """What went wrong, without the number and the long path of an OSError."""
    return str(getattr(error, "strerror", None) or error).lower()
