"""Queues one-line messages about storage for the screens to show."""

from glbreakout.core.errors import printable


class Notices:
    """Queues each message only once, even after the screen has taken it off the list."""

    def __init__(self, waiting: list[str]) -> None:
        self._waiting = waiting
        self._seen: set[str] = set()

    def say(self, message: str) -> None:
        if message not in self._seen:
            self._seen.add(message)
            self._waiting.append(printable(message))


def cause(error: Exception) -> str:
    """What went wrong, without the number and the long path of an OSError."""
    return str(getattr(error, "strerror", None) or error).lower()
