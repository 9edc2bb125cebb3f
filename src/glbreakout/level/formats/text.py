"""What the text formats share: decoding, limits and errors that say where."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from glbreakout.core.errors import UserError, printable
from glbreakout.core.text_file import best_decoding
from glbreakout.level.model import Level

MOST_MEGABYTES = 16
MOST_BYTES = MOST_MEGABYTES << 20
LONGEST_NAME = 200
LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Warned:
    """A level, with a warning that its file may have meant something else."""

    level: Level
    warning: str


@dataclass(frozen=True)
class Place:
    """A spot in a file, counted from 1 in characters, as an editor shows it."""

    file: Path
    line: int = 1
    column: int = 1

    @classmethod
    def after(cls, file: Path, text: str) -> Self:
        """The spot that follows the text with which the file opens."""
        return cls(file, text.count("\n") + 1, len(text) - text.rfind("\n"))

    def error(self, cause: str, cure: str) -> UserError:
        return UserError(printable(f"{self.file}:{self.line}:{self.column}: {cause}; {cure}"))


def check_size(file: Path, data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise Place(file).error(
            f"the file is over the limit of {MOST_MEGABYTES} MB", "make the level smaller"
        )


def decode(file: Path, data: bytes) -> str:
    """The file's text, with every kind of line ending turned into a newline."""
    check_size(file, data)
    if (match := best_decoding(data)) is None:
        raise Place(file).error("this is not UTF-8, UTF-16 or Western text", "save it as UTF-8")
    return _newlines(str(match))


def _newlines(text: str) -> str:
    for ending in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text


def quoted(text: str) -> str:
    """The user's text, short enough to stand in a message."""
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'


def default_name(file: Path) -> str:
    return printable(file.stem)
