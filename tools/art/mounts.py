"""The metalwork of Heist's perks: a setting for each tier of charm, and a crown's parts."""

from art.gems import placed, pyramid
from art.relief import Relief, rounded, steps
from art.shapes import Shape, around, box, curve, disc, mirrored, polygon, softened

ENAMEL = 44  # the radius that every setting leaves for it
LEAF = mirrored(
    polygon(curve("0,-45 10,-36 25,-32 24,-10", "24,-10 23,14 19,36 16,57", "16,57 0,57"))
)


def _bezel(cell: Relief) -> Relief:
    return cell.bevel(disc(ENAMEL + 4), rounded(4))


def _plate(outline: Shape) -> Relief:
    return Relief(128, 128).bevel(outline, steps((2, 58), (3, 32), face=10))


def _settings() -> dict[str, Relief]:
    beaded = Relief(128, 128).bevel(disc(52), rounded(3))
    for x, y in around(28, 52):
        beaded.bevel(disc(5, x, y), rounded(5))
    rays = around(12, 58, 48)
    shield = mirrored(polygon(curve("0,-57 18,-48 36,-48 52,-54", "52,-54 60,20 44,44 0,58")))
    return {
        "common": _bezel(beaded),
        "rare": _bezel(pyramid(Relief(128, 128), rays, 35)),
        "bargain": _bezel(_plate(shield)),
        "ball": _bezel(_plate(softened(polygon(around(6, 58)), 2))),
        "enamel": Relief(128, 128).paint(disc(ENAMEL), lambda at: at / 260),
    }


def _band() -> Relief:
    def bowed(top: float, bottom: float, half: float) -> Shape:
        return (disc(200 + bottom, 0, -200) - disc(200 + top, 0, -200)) & box(-half, -60, half, 60)

    cell = Relief(128, 128).bevel(softened(bowed(-9, 13, 54), 2), rounded(4))
    for top in (-11, 9):
        cell.bevel(softened(bowed(top, top + 6.5, 57), 3), rounded(3))
    for x in range(-44, 45, 22):
        pyramid(cell, placed(around(4, 1), x, 2 - x * x / 400, 7.5), 40)
    return cell


def cells() -> dict[str, Relief]:
    leaf = Relief(128, 128).bevel(LEAF, rounded(3.5)).bevel(disc(7, 0, -50.5), rounded(7))
    inlay = Relief(128, 128).paint(LEAF.buffer(-4.5), lambda at: at / (110, 400))
    return {f"setting/{name}": cell for name, cell in _settings().items()} | {
        "crown/leaf": leaf,
        "crown/inlay": inlay,
        "crown/band": _band(),
    }
