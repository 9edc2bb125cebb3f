"""The enemies, as brooches. Each is drawn back to front, right half only, and then mirrored."""

import numpy as np

from art.gems import MARQUISE, PEAR, RHOMBUS, ROUND, brilliant, mounted, placed, pyramid
from art.relief import Relief, rounded, steps
from art.shapes import (
    Shape,
    arc,
    around,
    curve,
    disc,
    heading,
    mirrored,
    moved,
    points,
    polygon,
    taper,
)

SOCKET = 0.13  # the eye's radius, as a share of the cell's height
BLADE = steps((2, 62), face=30)
PLATE = steps((2.5, 60), (2.5, 12), (2.5, -35), face=14)  # a raised rim round a low roof
STEP_CUT = steps((2.5, 62), (2, 8), (6, 46), (7, 29), face=12)


def _pearl(cell: Relief, centre: np.ndarray, radius: float) -> None:
    cell.paint(disc(radius, *centre), lambda at: (at - centre) / radius * 0.92)


def _pearls(cell: Relief, centres: np.ndarray, radius: float) -> None:
    for centre in centres:
        _pearl(cell, centre, radius)


def _socket(cell: Relief, rim: float) -> Relief:
    """Finishes a creature with the flat seat, at its centre, where the shader draws an eye."""
    radius = SOCKET * cell.height
    cell.bevel(disc(radius + rim), lambda depth: np.interp(depth, (0, rim), (62, -50)))
    return cell.paint(disc(radius), np.zeros_like).mirror()


def _halo(cell: Relief, radius: float, count: int) -> None:
    """A ring of small stones."""
    stone = radius * np.sin(np.pi / count)
    cell.bevel(disc(radius + stone + 3), rounded(4))
    for x, y in around(count, radius):
        brilliant(cell, placed(around(12, 1), x, y, stone))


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


def _warden() -> Relief:
    """A winged scarab."""
    cell = Relief(512, 256)
    for angle, length in zip(
        (52, 40, 29, 19, 9.5, 0, -9, -18), (132, 152, 172, 187, 197, 203, 203, 196), strict=True
    ):
        feather = points(f"0,-6 {length - 42},-19 {length},-5 {length - 20},17 0,8")
        cell.bevel(moved(polygon(feather), 44, -6, angle), STEP_CUT)
    for angle, reach in ((50, 66), (30, 78), (12, 88), (-6, 94)):
        mounted(cell, _ray(MARQUISE, angle, reach, (12, 36)) + np.array([52, -8]), 3)
    wing = curve("40,-24 90,-84 160,-44 236,-100", steps=10)
    cell.bevel(taper(wing, 40, 40, 30, 20, 1), PLATE)
    for index, radius in ((2, 11), (3, 11), (4, 10), (5, 9), (6, 8)):
        brilliant(cell, ROUND * radius + wing[index])
    cell.bevel(taper(curve("22,-52 82,-76 62,-110 20,-117", steps=7), 28, 22, 14, 1), BLADE)
    cell.bevel(polygon("1,10 68,4 74,42 58,84 26,110 1,118"), PLATE)
    mounted(cell, placed(PEAR, 33, 70, (20, 27), 200), 3)
    cell.bevel(_both_sides("0,-82 24,-78 44,-52 0,-40"), STEP_CUT)
    cell.bevel(_both_sides("0,-60 46,-56 80,-26 84,8 52,42 0,60"), STEP_CUT)
    mounted(cell, placed(RHOMBUS, 0, -86, (19, 27)), 3)
    _halo(cell, 48, 18)
    return _socket(cell, 7)


def _weaver() -> Relief:
    """A spider on its web."""
    cell = Relief(384, 384)
    for radius in (148, 118, 88):
        web = polygon(around(12, radius + 4)) - polygon(around(12, radius - 4))
        cell.bevel(web, rounded(4))
    for spoke in around(12, 156):
        cell.bevel(taper(np.array([(0, 0), spoke]), 9, 6), rounded(4))
    for leg in (
        "40,-40 98,-92 118,-138 84,-183",
        "50,-16 126,-50 168,-78 184,-10",
        "50,14 122,22 166,52 162,126",
        "36,40 92,80 112,128 78,183",
    ):
        joints = points(leg)
        for start, widths in enumerate(((20, 32, 18), (16, 25, 14), (15, 17, 1))):
            bone = np.linspace(joints[start], joints[start + 1], 3)
            cell.bevel(taper(bone, *widths), BLADE)
        mounted(cell, ROUND * 12 + joints[1], 3)
        _pearls(cell, joints[2:3], 11)
    abdomen = placed(PEAR, 0, -104, (58, 56))
    cell.bevel(polygon(abdomen).buffer(8), rounded(6))
    mounted(cell, abdomen)
    cell.bevel(taper(curve("22,96 54,126 36,156 10,170", steps=6), 26, 22, 14, 1), BLADE)
    cell.bevel(_both_sides("0,50 46,50 50,88 28,118 0,126"), STEP_CUT)
    mounted(cell, placed(ROUND, 16, 100, 10), 3)
    _pearls(cell, points("37,85"), 7)
    _halo(cell, 68, 20)
    return _socket(cell, 8)


def _empress() -> Relief:
    """A crowned moth."""
    cell = Relief(512, 384)
    cell.bevel(taper(curve("130,100 150,150 176,150 186,184", steps=6), 50, 26, 14, 1), BLADE)
    cell.bevel(polygon("20,0 130,6 196,44 204,88 168,132 110,150 58,122 20,60"), PLATE)
    for angle, reach, size in ((61, 112, (15, 36)), (42, 140, (21, 48)), (23, 150, (19, 44))):
        mounted(cell, _ray(PEAR * -1, angle, reach, size))
    cell.bevel(polygon("20,-40 96,-104 180,-138 248,-146 238,-84 222,-22 178,18 20,30"), PLATE)
    for angle, reach, size in ((-40, 128, (14, 44)), (-4, 140, (17, 50)), (-21, 104, (11, 26))):
        mounted(cell, _ray(MARQUISE, angle, reach, size))
    _pearls(cell, placed(around(16, 1), 176, -76, 40), 7.5)
    mounted(cell, placed(ROUND, 176, -76, 29))
    mounted(cell, placed(RHOMBUS, 222, -123, 13, 48), 2)
    for y, half in ((146, 20), (122, 30), (96, 39), (68, 46)):
        scale = _both_sides(f"0,-22 {half},-22 {half},4 0,{38 if y == 146 else 28}")
        cell.bevel(moved(scale, y=y), STEP_CUT)
    for angle, reach in ((-58, 146), (-73, 158), (-90, 172)):
        spike = np.linspace(heading(angle) * 60, heading(angle) * reach, 3)
        cell.bevel(taper(spike, 24, 34, 4), BLADE)
        _pearls(cell, spike[2:], 10)
    cell.bevel(taper(arc(90, -130, -50), 22), PLATE)
    _pearls(cell, heading(np.arange(-90, -50, 8.5)) * 90, 6)
    mounted(cell, placed(RHOMBUS, 0, -124, 22), 3)
    cell.bevel(disc(80), rounded(6))
    _halo(cell, 67, 22)
    return _socket(cell, 8)


def cells() -> dict[str, Relief]:
    return {
        "enemy/mote": _mote(),
        "enemy/sentry": _sentry(),
        "enemy/warden": _warden(),
        "enemy/weaver": _weaver(),
        "enemy/empress": _empress(),
    }
