"""One pictogram for each drop. Strokes and gaps stay near 10 texels or more, to read at 24 px."""

import numpy as np

from art.emblems import HEART, plus
from art.relief import Relief, rounded
from art.shapes import (
    Shape,
    arc,
    around,
    arrow,
    box,
    curve,
    disc,
    fitted,
    mirrored,
    moved,
    polygon,
    softened,
    spun,
    stretched,
    stroke,
    union,
    within,
)
from art.typeface import Typeface

RADIUS = 56


def _amount(face: Typeface, thousands: int) -> Shape:
    digits = str(thousands)
    half = {1: 22, 2: 41, 3: 47}[len(digits)]
    glyphs = [face.outline(digit) for digit in digits]
    widths = np.array([glyph.bounds[2] - glyph.bounds[0] for glyph in glyphs])
    widths *= (2 * half - 5 * (len(digits) - 1)) / widths.sum()
    lefts = np.cumsum(widths + 5) - widths - 5 - half
    top, bottom = {1: (-30, 30), 2: (-40, 12), 3: (-33, 12)}[len(digits)]
    number = union(
        *(fitted(g, x, top, x + w, bottom) for g, x, w in zip(glyphs, lefts, widths, strict=True))
    )
    if len(digits) == 1:
        return moved(number, -26) | fitted(face.outline("K"), 3, -29, 48, 29)
    return number | fitted(face.outline("K"), -17, 19, 19, 52)


def _gold_shower() -> Shape:
    cloud = union(box(-46, -26, 46, 4, 14.9), disc(24, -8, -29), disc(17, 20, -23))
    nugget = polygon(around(4, 15) * (0.85, 1.1))
    return union(cloud, moved(nugget, -29, 27), moved(nugget, 0, 38), moved(nugget, 29, 27))


def _glue() -> Shape:
    tip = polygon(curve("0,-55 8,-34 22,-22 32,-2", "32,-2 0,-2"))
    return (disc(36, 0, 15) | mirrored(tip)) - moved(stroke(arc(22, 105, 175), 9), y=15)


def _ray_gun() -> Shape:
    body = box(-46, -20, 4, 12, 15.9) | polygon("-44,-34 -30,-34 -12,-18 -38,-10")
    rings = stroke("13,-19 13,11", 9) | stroke("26,-15 26,7", 9)
    barrel = stroke("0,-4 44,-4", 10) | disc(10, 45, -4)
    return moved(union(body, rings, barrel, stroke("-20,6 -31,36", 19)), turn=-25)


def _snail() -> Shape:
    shell = disc(32, -14, -8) - moved(stroke(arc(14, 90, 380), 8), -14, -8)
    body = stroke(curve("-40,31 0,31 22,31", "22,31 38,31 36,-8"), 17)
    feelers = stroke("28,-30 36,-8 46,-27", 8)
    return (body | feelers) - disc(37, -14, -8) | shell


def _joker() -> Shape:
    side = curve("0,22 0,-30 36,-40 45,-6", "45,-6 30,-14 26,4 31,22")
    middle = polygon("0,-44 17,-8 0,22 -17,-8")
    bells = disc(9, 0, -46) | mirrored(disc(9, 46, 1))
    return union(mirrored(polygon(side)), middle, bells, box(-33, 29, 33, 44, 5))


def _bomb() -> Shape:
    body = disc(36) - stroke(arc(22, 190, 250), 8) | moved(box(-12, -47, 12, -30, 3), turn=42)
    return moved(body, -10, 12) | moved(polygon(around(6, 17, 8)), 29, -31)


def _magnet() -> Shape:
    horseshoe = stroke(
        np.vstack([[(28, -60)], arc(28, 0, 180) + np.array([0, 8]), [(-28, -60)]]), 26
    )
    return horseshoe - box(-60, -80, 60, -39) - box(-60, -21, 60, -12)


def _more_time() -> Shape:
    clock = disc(46) - disc(34) | stroke("0,-22 0,0 -17,9", 11)
    badge = moved(plus(19, 13), 27, 25)
    return moved(clock, -4, -4) - disc(28, 27, 25) | badge


def _split() -> Shape:
    return mirrored(arrow(curve("0,47 0,20 33,6"), 14, 21)) | arrow("0,47 0,-31", 14, 24)


def _hourglass() -> Shape:
    bulb = mirrored(polygon(curve("0,-36 28,-36", "28,-36 28,-12 6,0", "6,0 0,0")))
    ends = box(-33, -46, 33, -34, 4) | box(-33, 34, 33, 46, 4)
    return union(bulb - polygon("-17,-31 17,-31 11,-18 -11,-18"), stretched(bulb, 1, -1), ends)


def _ghost() -> Shape:
    hem = polygon("-37,-12 37,-12 37,46 22,32 12,48 0,34 -12,48 -22,32 -37,46")
    return softened(disc(37, 0, -13) | hem, 2) - mirrored(stroke("15,-17 15,-8", 17))


def _hook() -> Shape:
    bend = stroke(np.vstack([[(20, -24)], arc(25, 0, 180) + np.array([-5, 20])]), 14)
    return union(bend, polygon("-37,20 -36,-20 -8,14"), disc(17, 20, -34)) - disc(7, 20, -34)


def _drawings() -> dict[str, Shape]:
    face = Typeface("Inter-ExtraBold")
    shot = mirrored(polygon(curve("0,-46 14,-32 14,-14", "14,-14 14,20", "14,20 0,20")))
    crossing = arrow(curve("-44,22 0,22 -14,-20 24,-20"), 13, 21)
    crack = stroke("10,-56 -10,-20 12,-2 -10,20 2,56", 11)
    return {f"points_{amount}k": _amount(face, amount) for amount in (2, 5, 10, 20, 50, 100)} | {
        "gold_shower": _gold_shower(),
        "widen": mirrored(arrow("0,0 25,0", 20, 31)),
        "life": moved(polygon(HEART), y=3, scale=0.9),
        "sticky": _glue(),
        "energy": polygon("16,-54 -36,10 -6,10 -16,54 36,-12 6,-12"),
        "extra_ball": disc(47) - plus(28, 17),
        "floor": arrow("-36,-34 -6,4 20,-25", 13, 23) | box(-45, 18, 45, 37, 4),
        "laser": _ray_gun(),
        "slow_ball": _snail(),
        "joker": _joker(),
        "bomb": _bomb(),
        "magnet": _magnet(),
        "more_time": _more_time(),
        "mystery": fitted(face.outline("?"), -32, -48, 32, 50),
        "split": _split(),
        "double": fitted(face.outline("×2"), -46, -30, 46, 30),
        "twin_shot": mirrored(moved(shot | box(-14, 28, 14, 42, 2), 21)),
        "slow_motion": _hourglass(),
        "shrink": mirrored(arrow("47,0 39,0", 17, 27)) | box(-6, -38, 6, 38, 5.9),
        "freeze": spun(stroke("0,0 0,-50", 10) | stroke("-13,-41 0,-28 13,-41", 9), 6),
        "fast_ball": disc(29, 25)
        | union(stroke("-40,-21 0,-21", 11), stroke("-50,0 0,0", 11), stroke("-40,21 0,21", 11))
        - disc(36, 25),
        "darkness": disc(48) - disc(39, 22, -16) | moved(polygon(around(4, 19, 7)), 23, -16),
        "chaos": stretched(crossing, 1, -1) - stroke("-14,10 0,-10", 24) | crossing,
        "ghost": _ghost(),
        "dispel": disc(51) - disc(37) | stroke("-30,-30 30,30", 15),
        "bad_magnet": _hook(),
        "weak_ball": disc(46) - crack,
    }


def cells(drops: list[str]) -> dict[str, Relief]:
    drawings = _drawings()
    if missing := [name for name in drops if name not in drawings]:
        raise SystemExit(f"No pictogram for {', '.join(missing)}: add a row to {__file__}.")
    return {
        f"drop/{name}": Relief(128, 128).bevel(within(drawings[name], RADIUS), rounded(4, 55))
        for name in drops
    }
