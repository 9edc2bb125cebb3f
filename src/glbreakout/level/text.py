"""What the text formats share: decoding, limits and errors that say where."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from glbreakout.core.errors import UserError, printable

MOST_MEGABYTES = 16
MOST_BYTES = MOST_MEGABYTES << 20
LONGEST_NAME = 200
LONGEST_QUOTE = 40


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
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        good = _newlines(error.object[: error.start].decode())
        raise Place.after(file, good).error(
            "this is not UTF-8 text", 'save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")'
        ) from None
    return _newlines(text)


def _newlines(text: str) -> str:
    for ending in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text


def quoted(text: str) -> str:
    """The user's text, short enough to stand in a message."""
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'


def default_name(file: Path) -> str:
    return printable(file.stem)
