"""The menus' icons, the cart's wheel and the marks stamped on bricks."""

import numpy as np

from art.gems import pyramid
from art.relief import Relief, rounded, steps
from art.shapes import (
    Shape,
    arc,
    around,
    box,
    curve,
    disc,
    heading,
    moved,
    points,
    polygon,
    softened,
    spun,
    stroke,
    taper,
    union,
    within,
)

HEART = curve(
    "0,-27 10,-58 56,-54 56,-16",
    "56,-16 56,14 22,34 0,53",
    "0,53 -22,34 -56,14 -56,-16",
    "-56,-16 -56,-54 -10,-58 0,-27",
)
CHISEL = steps((2, 58), face=30)


def plus(reach: float, width: float) -> Shape:
    return spun(box(-reach, -width / 2, reach, width / 2, width / 6), 4)


def _wheel() -> Relief:
    rim = steps((3, 55), (3, 25), (2, 0), (3, -35))
    return Relief(128, 128).bevel(disc(57.5), rim).paint(disc(46.5), lambda at: at / 300)


def _star() -> Relief:
    outline = around(5, 60, 28) + np.array([0, 5])
    cell = Relief(128, 128).bevel(polygon(outline), CHISEL)
    return pyramid(cell, (outline - (0, 5)) * 0.9 + (0, 5), 32)


def _heart() -> Relief:
    outline = points(
        "0,-31 15,-48 38,-49 56,-31 56,-6 36,23 0,53 -36,23 -56,-6 -56,-31 -38,-49 -15,-48"
    )
    return Relief(128, 128).bevel(polygon(outline), steps((7, 52), (12, 33), face=13))


def _lock() -> Relief:
    shackle = np.vstack([[(-25, 0)], arc(25, 180, 360) - (0, 23), [(25, 0)]])
    keyhole = disc(11, 0, 15) | stroke("0,15 0,36", 10)
    cell = Relief(128, 128).bevel(stroke(shackle, 16), rounded(8))
    return cell.bevel(box(-44, -12, 44, 55, 11) - keyhole, steps((6, 42)))


def _marks() -> dict[str, Shape]:
    leaves = union(
        polygon(curve("2,0 -4,-40 24,-48 48,-44", "48,-44 52,-14 34,4 2,0")),
        polygon(curve("0,20 0,-14 -26,-26 -54,-20", "-54,-20 -52,10 -30,26 0,20")),
    )
    turns = np.linspace(0, 1, 120)
    spiral = heading(turns * 560 - 200) * (5 + 46 * turns)[:, None]
    return {
        "explosive": polygon(around(3, 57, 29, 47, 31, 54, 27, start=-100)),
        "regenerating": plus(50, 34),
        "growing": leaves | stroke(curve("0,46 -4,10 12,-14"), 18),
        "chaotic": moved(softened(taper(spiral, 16, 17, 17, 16, 12), 5), -3, 5),
    }


def cells() -> dict[str, Relief]:
    check = polygon("-55,6 -38,-11 -17,10 37,-44 54,-27 -17,44")
    chevron = polygon("-31,-36 -12,-55 43,0 -12,55 -31,36 5,0")
    return {
        "wheel": _wheel(),
        "icon/star": _star(),
        "icon/lock": _lock(),
        "icon/check": Relief(128, 128).bevel(check, CHISEL),
        "icon/heart": _heart(),
        "icon/arrow": Relief(128, 128).bevel(chevron, CHISEL),
    } | {
        f"mark/{name}": Relief(128, 128).bevel(within(mark, 57), steps((6, 42), face=10))
        for name, mark in _marks().items()
    }
