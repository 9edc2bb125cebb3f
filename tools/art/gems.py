"""Cut stones: the bricks and the jewels."""

import numpy as np
import shapely

from art.relief import Relief, rounded, steps
from art.shapes import around, box, chamfered, heading, points, polygon

# A girdle is a stone's outline: an even number of points, clockwise, with a corner first.
ROUND = around(16, 1)
RHOMBUS = points("0,-1 .38,-.5 .76,0 .38,.5 0,1 -.38,.5 -.76,0 -.38,-.5")
TRILLION = around(3, 1.16, 0.74, 0.63, 0.74)
MARQUISE = points(
    "0,-1 .48,-.7 .84,-.36 1,0 .84,.36 .48,.7 0,1 -.48,.7 -.84,.36 -1,0 -.84,-.36 -.48,-.7"
)
PEAR = points(
    "0,-1.3 .42,-.82 .8,-.3 1,.15 .9,.6 .52,.92 0,1.04 -.52,.92 -.9,.6 -1,.15 -.8,-.3 -.42,-.82"
)

# For each shape: its girdle, and the half width and half height of one, two and three stones.
JEWELS: list[tuple[np.ndarray, list[tuple[float, float]]]] = [
    (ROUND, [(57, 57), (56, 56), (38.5, 38.5)]),
    (RHOMBUS, [(50, 57), (46, 57), (38.5, 57)]),
    (TRILLION, [(65, 57), (58, 53), (38.5, 41)]),
]
JEWEL_GAP = 6


def placed(
    girdle: np.ndarray, x: float, y: float, size: float | tuple[float, float], turn: float = 0
) -> np.ndarray:
    cos, sin = heading(turn)
    return (girdle * size) @ np.array([[cos, sin], [-sin, cos]]) + (x, y)


def brilliant(cell: Relief, girdle: np.ndarray, table: float = 0.52) -> Relief:
    """A flat table in a crown of star, kite and girdle facets, as on a diamond."""
    centre = girdle.mean(0)
    corners, halves = girdle[::2], girdle[1::2]
    tops = centre + (corners - centre) * table
    stars = centre + (halves - centre) * (0.52 + table / 2)
    for this in range(len(corners)):
        last, following = this - 1, (this + 1) % len(corners)
        # The first two points of each are level, so the facet falls away at right angles to them.
        for tilt, *facet in (
            (19, tops[this], tops[following], stars[this]),
            (33, stars[last], stars[this], corners[this], tops[this]),
            (44, corners[this], halves[this], stars[this]),
            (52, halves[this], corners[following], stars[this]),
        ):
            outward = (facet[1] - facet[0])[::-1] * (1, -1)
            cell.facet(shapely.MultiPoint(facet).convex_hull, outward, tilt)
    return cell.paint(polygon(tops), np.zeros_like)


def mounted(cell: Relief, girdle: np.ndarray, rim: float = 4) -> Relief:
    """A brilliant in a bezel of round wire."""
    cell.bevel(polygon(girdle).buffer(rim), rounded(rim * 0.8))
    return brilliant(cell, girdle)


def pyramid(cell: Relief, outline: np.ndarray, tilt: float) -> Relief:
    """One facet from each edge of a clockwise outline up to its middle."""
    for start, end in zip(outline, np.roll(outline, -1, 0), strict=True):
        facet = polygon(np.array([start, end, outline.mean(0)]))
        cell.facet(facet, (end - start)[::-1] * (1, -1), tilt)
    return cell


def _lacquer_brick() -> Relief:
    cell = Relief(256, 128)
    cell.bevel(
        box(-123, -59, 123, 59, 16), lambda depth: np.interp(depth, (0, 2, 14), (62, 47, 40))
    )
    return cell.paint(box(-109, -45, 109, 45, 2), lambda at: at / (109, 45) * (0.07, 0.1))


def _glass_brick() -> Relief:
    cut = steps((8, 52), (10, 35), (11, 18))
    return Relief(256, 128).bevel(chamfered(-123, -59, 123, 59, 24), cut)


def _jewels(girdle: np.ndarray, count: int, size: tuple[float, float]) -> Relief:
    low, high = girdle.min(0), girdle.max(0)
    centred = (2 * girdle - low - high) / (high - low)
    cell = Relief(256, 128)
    for slot in np.arange(count) - (count - 1) / 2:
        brilliant(cell, placed(centred, slot * (2 * size[0] + JEWEL_GAP), 0, size))
    return cell


def cells() -> dict[str, Relief]:
    return {"brick": _lacquer_brick(), "brick/glass": _glass_brick()} | {
        f"jewel/{shape}/{count}": _jewels(girdle, count, size)
        for shape, (girdle, sizes) in enumerate(JEWELS)
        for count, size in enumerate(sizes, 1)
    }
