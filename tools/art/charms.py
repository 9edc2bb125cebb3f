"""One pictogram for each of Heist's charms, drawn within a radius of 56 and stored smaller.

Strokes and gaps stay near 9 or more, to read in a setting of 28 pixels.
"""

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
    heading,
    mirrored,
    moved,
    polygon,
    softened,
    spun,
    stretched,
    stroke,
    taper,
    union,
    within,
)

RADIUS, CELL, SCALE = 56, 80, 0.6
GEM = polygon("-19,-22 19,-22 33,-5 0,30 -33,-5")
DROP = disc(35, 0, 18) | mirrored(polygon(curve("0,-56 8,-34 22,-20 31,2", "31,2 0,2")))


def _ring(radius: float, width: float, x: float = 0, y: float = 0) -> Shape:
    return disc(radius, x, y) - disc(radius - width, x, y)


def _over(front: Shape, back: Shape, gap: float = 7) -> Shape:
    return back - front.buffer(gap) | front


def _glint(size: float, x: float = 0, y: float = 0) -> Shape:
    return moved(polygon(around(4, size, size * 0.36)), x, y)


def _staying_alive() -> dict[str, Shape]:
    vane = polygon(curve("0,-58 30,-34 28,10 0,34", "0,34 -28,10 -30,-34 0,-58"))
    vane -= union(stroke("0,-22 0,30", 6), stroke("30,-22 12,-6", 6), stroke("-30,-4 -12,10", 6))
    bowl = disc(52, 0, -6) & box(-60, 0, 60, 60)
    mesh = union(*(stroke(f"{x - 60},-40 {x + 60},80", 7) for x in (-72, -46, -20, 6, 32)))
    net = bowl - bowl.buffer(-8) | mirrored(mesh) & bowl
    key = union(
        _ring(24, 13, -32), stroke("-12,0 50,0", 13), box(22, 0, 32, 22), box(41, 0, 52, 26)
    )
    gusts = union(
        stroke(curve("-44,-14 6,-14", "6,-14 32,-14 28,-46 6,-38"), 11),
        stroke(curve("-50,6 34,6", "34,6 56,6 56,-20 40,-18"), 11),
        stroke(curve("-38,26 10,26", "10,26 32,26 30,50 12,46"), 11),
    )
    mask = polygon(curve("0,-16 20,-30 44,-24 58,-30", "58,-30 58,30 20,36 0,14"))
    eye = moved(stretched(disc(10), 1.4, 0.95), 27, -1, turn=-15)
    fingers = [stroke(path, 12) for path in ("-14,0 -19,-38", "1,0 1,-47", "15,0 21,-40")]
    hand = union(*fingers, stroke("25,12 40,-20", 12), stroke("-16,30 -42,6", 14), disc(27, 4, 20))
    cloud = union(box(-50, -14, 50, 16, 14.9), disc(25, -12, -22), disc(18, 20, -16))
    flaps = stroke("-31,6 -14,-34", 11) | box(-54, 4, -27, 18, 2)
    return {
        "long-reach": mirrored(arrow("0,-16 28,-16", 13, 23)) | box(-48, 17, 48, 36, 9),
        "feather": moved(vane | stroke("0,28 0,55", 8), turn=38),
        "plumb-line": union(
            box(-26, -50, 26, -39, 4),
            stroke("0,-44 0,-6", 8),
            softened(polygon("-11,-12 11,-12 27,10 0,58 -27,10"), 2) - box(-30, 7, 30, 13),
        ),
        "safety-net": net | disc(18, 0, -28),
        "spare-key": moved(key, turn=-40),
        "second-wind": gusts,
        "accomplice": mirrored(mask - eye),
        "soft-hands": hand,
        "smoke-screen": union(cloud, stroke("-34,29 10,29", 10), stroke("-10,46 26,46", 10)),
        "trapdoor": mirrored(flaps) | arrow("0,48 0,14", 13, 22),
    }


def _pull() -> dict[str, Shape]:
    magnet = stroke(np.vstack([[(25, -40)], arc(25, 0, 180) + np.array([0, 14]), [(-25, -40)]]), 23)
    magnet -= box(-60, -80, 60, -26) | box(-60, -11, 60, -4)
    bolt = polygon("9,-30 -19,6 -3,6 -9,30 19,-6 3,-6")
    plug = union(disc(25, 0, -8) & box(-30, -8, 30, 30), box(-30, -26, 30, -6, 4))
    cord = stroke(curve("0,12 0,44 -30,22 -30,46"), 10)
    return {
        "lodestone": moved(
            magnet | mirrored(stroke("22,-37 27,-47", 8)) | _glint(14, 0, -44), turn=35
        ),
        "dynamo": (disc(42) | spun(box(-10, -54, 10, 0, 3), 8)) - bolt,
        "hot-wire": moved(union(plug, cord, mirrored(stroke("13,-26 13,-47", 11))), turn=35),
    }


def _balls() -> dict[str, Shape]:
    barrel = moved(
        union(taper("-34,0 44,0", 36, 24), disc(18, -34), box(40, -17, 52, 17, 3)), y=-14
    )
    door = box(-14, -46, 42, 46, 4) - box(-3, -35, 31, 35) - box(-20, -19, 0, 19)
    stamp = union(disc(18, 0, -33), taper("0,-24 0,10", 13, 20), box(-38, 4, 38, 26, 6))
    anvil = polygon(
        curve(
            "-56,-26 48,-26",
            "48,-10 14,-6 12,16 36,22",
            "36,35 -26,35",
            "-26,22 -2,16 -4,0 -18,-2",
            "-18,-2 -36,-4 -50,-12 -56,-26",
        )
    )
    flutes = union(*(stroke(f"-34,{y + 9} 34,{y - 9}", 7) for y in (-22, -1, 20)))
    flame = polygon(
        curve(
            "2,-56 8,-28 38,-16 38,16",
            "38,16 38,62 -38,62 -38,16",
            "-38,16 -38,0 -30,-12 -24,-22",
            "-24,-22 -22,-12 -18,-8 -14,-6",
            "-14,-6 -18,-26 -10,-44 2,-56",
        )
    )
    hem = polygon("-36,-12 36,-12 44,42 24,31 14,48 0,33 -14,48 -24,31 -44,42")
    ingot = softened(polygon("-16,-13 16,-13 24,13 -24,13"), 2)
    house = polygon("0,-52 52,-4 36,-4 36,40 -36,40 -36,-4 -52,-4")
    return {
        "sledgehammer": moved(box(-36, -48, 36, -12, 6) | box(-7, -6, 7, 56, 5), turn=40),
        "cannonball": _over(_ring(22, 13, -10, 24), moved(barrel, turn=-22), 6),
        "spare-ball": disc(33, -13, 13) - moved(stroke(arc(20, 185, 255), 8), -13, 13)
        | moved(plus(19, 12), 29, -29),
        "glass-cutter": moved(GEM - box(-40, -8, 40, -3), y=-18, scale=1.25)
        | stroke("-42,34 -18,34 -8,44 8,28 18,34 42,34", 9),
        "back-door": door | arrow("-50,0 0,0", 13, 22),
        "bank-shot": union(box(-46, -38, -33, 38, 3), arrow("14,28 -20,2 16,-26", 12, 22))
        | disc(14, 25, 35),
        "forger": stamp | box(-34, 34, 34, 44, 3),
        "anvil-ball": anvil,
        "drill-ball": moved(
            polygon("-29,-34 29,-34 0,60") - flutes | box(-12, -54, 12, -30, 3), turn=-135
        ),
        "ember-ball": flame - moved(DROP, y=23, scale=0.42),
        "hunter-ball": union(_ring(43, 10), spun(stroke("0,-27 0,-51", 10), 4), disc(12)),
        "phantom-ball": softened(disc(36, 0, -14) | hem, 2)
        - (mirrored(disc(9, 15, -18)) | disc(8, 0, 7)),
        "midas-ball": union(
            mirrored(moved(ingot, 27, 24)), moved(ingot, 0, -9), _glint(19, 0, -42)
        ),
        "homing-ball": softened(house, 2) - disc(17, 0, 8),
    }


def _bricks() -> dict[str, Shape]:
    keg = mirrored(polygon(curve("0,-28 27,-28", "27,-28 42,-4 42,24 27,48", "27,48 0,48")))
    keg -= box(-50, -13, 50, -6) | box(-50, 26, 50, 33)
    shard = polygon("0,-12 -14,-36 5,-57 13,-32")
    bar = stroke(curve("-8,50 4,36", "4,36 4,-30", "4,-30 4,-58 -32,-56 -30,-26"), 13)
    flask = softened(polygon("-12,-44 12,-44 12,-14 44,44 -44,44 -12,-14"), 6)
    pistol = union(box(-42, -30, 50, -8, 4), polygon("-38,-12 -10,-12 -20,38 -48,38"))
    bullet = mirrored(polygon(curve("5,-44 14,-34 14,-22 14,-12", "14,22 0,22", "0,-33 5,-44")))
    body = box(-55, -4, 55, 22, 8) | softened(polygon("-40,4 -26,-32 16,-32 38,4"), 5)
    windows = polygon("-26,-5 -19,-23 -8,-23 -8,-5") | polygon("0,-5 0,-23 11,-23 22,-5")
    return {
        "gunpowder": union(
            keg, stroke("0,-28 6,-40", 8), moved(polygon(around(6, 15, 7)), 17, -43)
        ),
        "shrapnel": union(
            *(moved(shard, turn=60 * n + 10, scale=1 - 0.2 * (n % 2)) for n in range(6))
        ),
        "crowbar": moved(bar - polygon("-30,-34 -35,-16 -25,-16"), 4, 4, turn=35),
        "tremor": stroke("-50,2 -34,2 -24,-22 -10,40 6,-46 20,24 30,2 50,2", 11),
        "acid": (flask | box(-20, -50, 20, -40, 4))
        - disc(8, -11, 26)
        - disc(6, 8, 10)
        - disc(5, 16, 31),
        "sidearm": softened(pistol, 2) | _ring(18, 7, -4, -4) | box(38, -37, 46, -26),
        "hollow-points": union(
            *(
                moved(bullet | box(-14, 29, 14, 39, 2), x, abs(x) / 6, scale=0.95)
                for x in (-34, 0, 34)
            )
        ),
        "getaway-car": _over(mirrored(disc(13, 29, 23)), body - windows, 5),
    }


def _drops_and_jewels() -> dict[str, Shape]:
    pocket = softened(polygon("-37,-8 37,-8 34,34 0,54 -34,34"), 3) - box(-40, 5, 40, 11)
    ear = moved(stretched(disc(12), 1, 2.5), 18, -26, turn=14)
    shoe = taper(arc(35, -52, 232), 17, 22, 24, 22, 17) | mirrored(box(14, -44, 38, -25, 3))
    nails = union(*(disc(4.5, *35 * heading(turn)) for turn in (-5, 42, 90, 138, 185)))
    bulb = mirrored(polygon(curve("0,-36 27,-36", "27,-36 27,-12 6,0", "6,0 0,0")))
    glass = (bulb | stretched(bulb, 1, -1)) - polygon("-17,-31 17,-31 10,-17 -10,-17")
    turns = np.linspace(0, 1, 160)
    spiral = heading(turns * 800 - 130) * (4 + 46 * turns)[:, None]
    pan = disc(19, 35, 8) & box(0, 10, 60, 40) | stroke("20,10 35,-28 50,10", 6)
    return {
        "pickpocket": _over(pocket, _ring(25, 6, 0, -28) | disc(13, 0, -28)),
        "rabbits-foot": (mirrored(ear) | stretched(disc(28, 0, 25), 1.2, 1))
        - (mirrored(disc(5.5, 14, 20)) | polygon("-7,32 7,32 0,41")),
        "horseshoe": stretched(shoe - nails, 1, 1.1),
        "hourglass": union(glass, box(-34, -47, 34, -36, 4), box(-34, 36, 34, 47, 4)),
        "loupe": union(_ring(37, 10, -10, -10), stroke("19,19 37,37", 17))
        | moved(GEM, -10, -11, scale=0.58),
        "mainspring": stroke(spiral, 10) | disc(10),
        "extra-setting": _over(moved(GEM, y=-34, scale=0.85), _ring(35, 11, 0, 19), 5),
        "appraiser": union(
            mirrored(pan),
            stroke("-36,-30 36,-30", 9),
            stroke("0,-44 0,40", 9),
            box(-24, 37, 24, 47, 4),
        ),
    }


def _bargains() -> dict[str, Shape]:
    cup = mirrored(polygon(curve("0,-46 31,-46", "31,-46 38,-6 20,8 0,12")))
    goblet = union(cup, stroke("0,8 0,42", 10), box(-25, 39, 25, 49, 4))
    dial = moved(stroke(arc(45, 160, 380), 13), y=10)
    needle = disc(13, 0, 14) | polygon("-7,5 42,-30 9,22")
    sack = union(stretched(disc(35, 0, 17), 1.15, 1), polygon("-24,-50 0,-44 24,-50 8,-16 -8,-16"))
    dollar = stroke(curve("12,4 -18,-6 -18,16 0,18", "0,18 18,20 18,42 -12,32"), 7)
    lid = polygon(curve("-56,0 -28,-44 28,-44 56,0", "56,0 28,44 -28,44 -56,0"))
    return {
        "glass-jaw": goblet - stroke("10,-50 -5,-33 9,-21 -3,-6", 7),
        "overdrive": _over(needle, dial, 6),
        "blood-pact": DROP - moved(polygon(HEART), y=19, scale=0.38),
        "greed": softened(sack, 2) - union(box(-30, -27, 30, -21), dollar, stroke("0,-7 0,43", 5)),
        "inside-job": lid - disc(12, 0, -8) - polygon("0,-12 11,22 -11,22"),
    }


def cells() -> dict[str, Relief]:
    drawings = _staying_alive() | _pull() | _balls() | _bricks() | _drops_and_jewels() | _bargains()
    drawings["generic"] = _glint(56)
    return {
        f"charm/{name}": Relief(CELL, CELL).bevel(
            moved(within(drawing, RADIUS), scale=SCALE), rounded(2.5, 50)
        )
        for name, drawing in drawings.items()
    }
