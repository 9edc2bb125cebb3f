"""Shorthand for reading a level from text."""

from pathlib import Path

import pytest

from glbreakout.core.errors import UserError
from glbreakout.level.formats import learnopengl_format, text_format
from glbreakout.level.formats.text import Warned
from glbreakout.level.formats.toml import toml_format

READERS = {".txt": text_format, ".toml": toml_format, ".lvl": learnopengl_format}


def _read(text, file):
    data = text if isinstance(text, bytes) else text.encode()
    [reading] = READERS[Path(file).suffix].read(Path(file), data)
    return reading


def load(text, file="level.txt"):
    found = _read(text, file)
    return found.level if isinstance(found, Warned) else found


def warning(text, file="level.txt"):
    found = _read(text, file)
    return found.warning if isinstance(found, Warned) else None


def refusal(text, file="level.txt"):
    with pytest.raises(UserError) as caught:
        load(text, file)
    return str(caught.value)


def contents(level):
    """All that a level is, in a form that can be compared."""
    groups = [contents(group) for group in getattr(level, "groups", ())]
    return vars(level) | {"cells": (level.cells.shape, level.cells.tobytes()), "groups": groups}
