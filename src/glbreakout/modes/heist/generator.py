"""Generates rooms that look designed: a symmetrical motif, banded like a cut stone."""

from collections.abc import Callable

import numpy as np

from glbreakout.level.model import Level
from glbreakout.level.themes import Theme
from glbreakout.sim.arrays import Floats, Records
from glbreakout.sim.bricks.kinds import BRICK, Kind, brick
from glbreakout.sim.geometry import length
from glbreakout.sim.groups.group import Group
from glbreakout.sim.rng import Rng

TOP, HEIGHT = 7.0, 46.0  # of the motif, in field units
BANDS = 6

# Each gives a distance from the motif's spine, 1 at its edge, for x from 0 at the middle to 1 at
# the side, and y from -1 at the top to 1.
Motif = Callable[[Floats, Floats], Floats]
MOTIFS: dict[str, Motif] = {
    "Lozenge": lambda x, y: (x + np.abs(y)) / 1.12,
    "Brilliant": lambda x, y: np.maximum(
        x * 0.95 + (y + 0.45) * 0.66, np.maximum(x - y * 0.9 - 0.5, -y)
    ),
    "Cameo": lambda x, y: length(np.array([x * 1.08, y])),
    "Cross": lambda x, y: np.maximum(
        np.minimum(x * 2.6, np.abs(y) * 2.3), np.maximum(x, np.abs(y))
    ),
    "Arch": lambda x, y: np.abs(length(np.array([x, (y - 1) / 2])) - 0.7) / 0.3,
    "Chevrons": lambda x, y: np.maximum(np.abs((y + 1.1 * x + 2) % 1 - 0.5) / 0.36, x),
    "Twins": lambda x, y: np.abs(x - 0.5) * 1.75 + np.abs(y) * 0.72,
    "Hourglass": lambda x, y: np.maximum(x / (0.25 + 0.72 * np.abs(y)), np.abs(y) * 0.9),
    "Tiara": lambda x, y: np.maximum(
        (0.9 - y) / (1.9 - 2.6 * np.abs((x + 0.21) % 0.42 - 0.21) - x * 0.5), x * 1.05
    ),
    "Halo": lambda x, y: np.abs(length(np.array([x * 1.05, y])) - 0.72) / 0.3,
}
HOLLOW = ("Arch", "Halo")  # with room in the middle for a ring that turns
# From the spine out.
PALETTES: dict[Theme, tuple[str, tuple[int, int, int]]] = {
    Theme.VELVET: ("Ruby", (0xFFE0EC, 0xFA3F7D, 0x9030D0)),
    Theme.FORGE: ("Amber", (0xFFF0A0, 0xFF8A1E, 0xD02848)),
    Theme.GARDEN: ("Emerald", (0xF4FFB0, 0x30D068, 0x109098)),
    Theme.DEEP: ("Sapphire", (0xD8FFFF, 0x30B0FA, 0x5050E8)),
    Theme.MIRAGE: ("Amethyst", (0xFFD8F8, 0xC060F8, 0x5848E0)),
    Theme.CROWN: ("Diamond", (0xFFFFFF, 0xFFD050, 0xF04878)),
}


def generated(rng: Rng, motif: str, theme: Theme, columns: int) -> Level:
    """It has nothing unbreakable but a few single studs, so no brick can be walled in."""
    cell_height = 50 / columns
    row, column = np.indices((int((TOP + HEIGHT) / cell_height), columns))
    x = np.abs((column + 0.5) / columns * 2 - 1) / 0.86
    y = ((row + 0.5) * cell_height - TOP) / HEIGHT * 2 - 1
    depth = np.where((np.abs(y) > 1) | (x > 1), 9.0, MOTIFS[motif](x, y))
    band = (depth.clip(0, None) * BANDS).astype(np.intp)
    gem, colors = PALETTES[theme]
    paints = _bands(colors)

    cells = np.zeros(band.shape, BRICK)
    cells[band < BANDS] = paints[band[band < BANDS]]
    glass = band == 1 + rng.index(BANDS - 1)
    cells["strength"][glass] = cells["toughness"][glass] = 2
    for kind, pairs in (
        (Kind.EXPLOSIVE, columns // 7),
        (Kind.JEWEL, 2),
        (Kind.METAL, rng.index(2)),
    ):
        rows, left = (cells["kind"][:, : columns // 2] == Kind.PLAIN).nonzero()
        picked = rng.integers(len(rows), pairs)
        cells[rows[picked], left[picked]] = cells[rows[picked], -1 - left[picked]] = brick(kind)
    return Level(f"{gem} {motif}", cells, theme=theme, groups=_groups(rng, motif, paints, columns))


def _bands(colors: tuple[int, int, int]) -> Records:
    """A brick for each band, blended through the three colours."""
    stops = np.array([list(color.to_bytes(3)) for color in colors])
    along = np.arange(BANDS) * 2 / (BANDS - 1)
    first = np.minimum(along.astype(np.intp), 1)
    mixed = stops[first] + (stops[first + 1] - stops[first]) * (along - first)[:, None]
    return np.array([brick(color=(r, g, b)) for r, g, b in mixed.astype(int).tolist()])


def _groups(rng: Rng, motif: str, paints: Records, columns: int) -> tuple[Group, ...]:
    sign, bumper = 1 - 2 * rng.index(2), np.full((1, 1), brick(Kind.BUMPER))
    if motif in HOLLOW:
        ring = np.tile(paints[:2, None], (1, columns // 2 + 2))
        centre = (50.0, 30.0 if motif == "Halo" else 46.0)
        return (Group(ring, (centre,), ring=7.5, spin=sign * 45.0),)
    if rng.index(2):
        shelf = np.tile(paints[-2:-1], (1, columns // 3))
        return (
            Group(
                shelf, ((50 - sign * 30.0, 59.0), (50 + sign * 30.0, 59.0)), seconds=9.0, ease=True
            ),
        )
    return tuple(Group(bumper, ((x, 59.0),), size=(7.0, 7.0)) for x in (12.0, 88.0))
