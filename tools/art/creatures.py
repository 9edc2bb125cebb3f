"""The small enemies, as brooches. Each is drawn back to front, right half only, then mirrored."""

import numpy as np

from art.gems import RHOMBUS, ROUND, mounted, placed, pyramid
from art.relief import Relief, steps
from art.shapes import (
    Shape,
    curve,
    disc,
    heading,
    mirrored,
    moved,
    points,
    polygon,
)

SOCKET = 0.13  # the eye's radius, as a share of the cell's height
STEP_CUT = steps((2.5, 62), (2, 8), (6, 46), (7, 29), face=12)


def _socket(cell: Relief, rim: float) -> Relief:
    """Finishes a creature with the flat seat, at its centre, where the shader draws an eye."""
    radius = SOCKET * cell.height
    cell.bevel(disc(radius + rim), lambda depth: np.interp(depth, (0, rim), (62, -50)))
    return cell.paint(disc(radius), np.zeros_like).mirror()


def _ray(girdle: np.ndarray, angle: float, reach: float, size: tuple[float, float]) -> np.ndarray:
    """A stone `reach` from the centre, its first corner pointing outwards."""
    x, y = heading(angle) * reach
    return placed(girdle, x, y, size, angle + 90)


def _both_sides(right_half: str) -> Shape:
    return mirrored(polygon(right_half))


def _mote() -> Relief:
    """An urchin."""
    cell = Relief(192, 192)
    for first, reach, size in ((-67.5, 54, (16, 24)), (-90, 56, (21, 32))):
        for angle in np.arange(first, 91, 45):
            pyramid(cell, _ray(points("0,-1 1,.3 0,1 -1,.3"), angle, reach, size), 40)
    mounted(cell, ROUND * 52, 5)
    return _socket(cell, 4)


def _sentry() -> Relief:
    """An eye on a shield, with a sting below."""
    cell = Relief(192, 192)
    cell.bevel(_both_sides("0,-52 26,-56 66,-70 68,20 36,52 0,60"), STEP_CUT)
    mounted(cell, placed(RHOMBUS, 0, -58, 22), 3)
    cell.bevel(_both_sides("0,30 34,38 20,64 0,89"), steps((3, 62), face=34))
    upper = curve("0,-41 50,-41 88,0", steps=4)
    lids = mirrored(polygon(np.vstack([upper, upper[-2::-1] * (1, -1)])))
    cell.bevel(lids, steps((3, 62), (4, 28), (3, -20), (4, -50)))
    for angle in (-22, 0, 22):
        cell.facet(
            lids.buffer(-14) & moved(polygon("0,0 90,-18 90,18"), turn=angle),
            heading(angle * 3),
            24,
        )
    return _socket(cell, 6)


def cells() -> dict[str, Relief]:
    return {
        "enemy/mote": _mote(),
        "enemy/sentry": _sentry(),
    }
