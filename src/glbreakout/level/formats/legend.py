"""The built-in legend, which maps grid characters to bricks."""

from collections.abc import Mapping

import numpy as np

from glbreakout.sim.arrays import Ints, Records
from glbreakout.sim.bricks.kinds import BRICK, PAINTS, Kind, brick

EMPTY = "."
FOREIGN_EMPTY_CELLS = "0-_"  # what other games and spreadsheets write for an empty cell

_CAPITALS = {
    EMPTY: brick(Kind.EMPTY),
    "R": brick(color=PAINTS["red"]),
    "G": brick(color=PAINTS["green"]),
    "B": brick(color=PAINTS["blue"]),
    "Y": brick(color=PAINTS["yellow"]),
    "W": brick(color=PAINTS["white"]),
    "O": brick(color=PAINTS["orange"]),
    "P": brick(color=PAINTS["purple"]),
    "C": brick(color=PAINTS["cyan"]),
    # Paints that no letter has, so that a tough brick never passes for a plain one.
    "%": brick(color=PAINTS["pink"], hits=2),
    "&": brick(color=PAINTS["indigo"], hits=3),
    "X": brick(Kind.WALL),
    "M": brick(Kind.METAL),
    "*": brick(Kind.EXPLOSIVE),
    "~": brick(Kind.REGENERATING),
    "^": brick(Kind.GROWING),
    "?": brick(Kind.INVISIBLE),
    "!": brick(Kind.CHAOTIC),
    "$": brick(Kind.JEWEL),
}
BUILT_IN: Mapping[str, np.void] = _CAPITALS | {
    char.lower(): record for char, record in _CAPITALS.items()
}


def bricks_from(grid: Ints, legend: Mapping[str, np.void]) -> Records:
    """Bricks for a grid that was read with this legend's characters."""
    return np.array([brick(Kind.EMPTY), *legend.values()], BRICK).take(grid)


def toml_key(char: str) -> str:
    """The character as it is written on the left of a legend's line."""
    return f"'{char}'" if char in '"\\' else f'"{char}"'


def brick_hint(char: str, grid: str, legend: Mapping[str, np.void] = BUILT_IN) -> str:
    """How to fix a character that the legend does not have."""
    blanks = [blank for blank in FOREIGN_EMPTY_CELLS if blank in grid and blank not in legend]
    lines = [] if char in blanks else [f'{toml_key(char)} = "red"']
    lines += [f'{toml_key(blank)} = "empty"' for blank in blanks]
    instead = f'write "{EMPTY}" for an empty cell' if char in blanks else None
    return (
        f"{instead or 'use one of ' + ''.join(_CAPITALS)} or, in a .toml level, give it a meaning"
        f" under [legend]: {' and '.join(lines)}"
    )
