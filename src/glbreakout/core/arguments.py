"""Checks the public API's arguments. Each function gives the value as a plain type, or raises."""

import math
import os
import reprlib
from collections.abc import Iterable
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from glbreakout.core.errors import GameError

LARGEST_SIDE = 8192  # of a picture, in pixels


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {reprlib.repr(value)}")


def number(name: str, value: Any, least: float = -math.inf, most: float = math.inf) -> float:
    if isinstance(value, bool) or not isinstance(value, float | Real):
        raise wrong_type(name, "a number", value)
    plain: Any = value if isinstance(value, int) else float(value)
    if not abs(plain) < 1e308:
        raise GameError(f"{name} must be a finite number")
    _within(name, plain, least, most)
    return float(plain)


def whole(name: str, value: Any, least: int, most: float = math.inf) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise wrong_type(name, "a whole number", value)
    _within(name, int(value), least, most)
    return int(value)


def _within(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        allowed = (
            f"{least:,} or more" if most == math.inf else f"from {least:,.12g} to {most:,.12g}"
        )
        raise GameError(f"{name} must be {allowed}, not {value:,}")


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, bool) and getattr(value, "dtype", None) != "bool":  # numpy has its own
        raise wrong_type(name, "True or False", value)
    return bool(value)


def text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    return value


def choice(name: str, value: Any, choices: Iterable[str]) -> str:
    if text(name, value) not in list(choices):
        raise GameError(f"{name} must be one of {', '.join(choices)}, not {reprlib.repr(value)}")
    return value


def path(name: str, value: Any) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a string or a Path", value)
    if value == "" or "\0" in str(value):
        raise GameError(f"{name} must name a file or a folder, not {reprlib.repr(value)}")
    return Path(value)


def numbers(name: str, value: Any, *parts: str) -> list[float]:
    return [number(*each) for each in _parts(name, value, parts)]


def size(value: Any) -> tuple[int, int]:
    sides = _parts("size", value, ("width", "height"))
    width, height = (whole(*side, 1, LARGEST_SIDE) for side in sides)
    return width, height


def _parts(name: str, value: Any, parts: tuple[str, ...]) -> list[tuple[str, Any]]:
    """Each item of a tuple, a list or an array, after the name that an error gives it."""
    is_row = isinstance(value, tuple | list) or getattr(value, "ndim", 0) == 1
    if not is_row or len(value) != len(parts):
        raise wrong_type(name, f"({', '.join(parts)})", value)
    return [(f"the {part} of {name}", item) for part, item in zip(parts, value, strict=True)]
