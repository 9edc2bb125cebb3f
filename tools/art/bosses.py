"""The bosses' cores, as medallions of glittering ground, enamel and metal.

Each is drawn back to front, right half only, and then mirrored. The holes are its weak points, and
must lie within those that render/effects/boss_looks.py lists.
"""

import copy

import numpy as np

from art.gems import ROUND, brilliant
from art.relief import Profile, Relief, rounded, steps
from art.shapes import (
    Shape,
    arc,
    around,
    box,
    curve,
    disc,
    heading,
    mirrored,
    moved,
    points,
    polygon,
    stretched,
    stroke,
    taper,
    union,
)

SIDE, RADIUS = 208, 96  # texels
GROUND, ENAMEL, METAL = "ground", "enamel", "metal"
DOME, WIRE, RIDGE = rounded(12, 50), rounded(4), steps((2, 55), face=24)


class Medallion:
    """One relief, and the outline of what shows of each material."""

    def __init__(self) -> None:
        self.relief = Relief(SIDE, SIDE)
        self.shown = dict.fromkeys((GROUND, ENAMEL, METAL), union())
        self.relief.paint(disc(RADIUS - 3), lambda at: at / RADIUS * 0.25)
        self.shown[GROUND] = disc(RADIUS - 3)
        self.lay(METAL, disc(RADIUS) - disc(RADIUS - 8), WIRE)

    def lay(self, material: str, shape: Shape, profile: Profile = DOME, wire: float = 0) -> None:
        """With `wire`, it is edged in metal, as cloisonné is."""
        if wire:
            self.lay(METAL, shape.buffer(wire), rounded(wire))
        shape &= disc(RADIUS)
        self.relief.bevel(shape, profile)
        if material == ENAMEL:  # the layers are drawn in order, so only those above need cutting
            self.shown[METAL] -= shape
        self.shown[material] |= shape

    def pierce(self, hole: Shape, wire: float = 0) -> None:
        if wire:
            self.lay(METAL, hole.buffer(wire) - hole, rounded(wire / 2))
        self.shown = {material: shape - hole for material, shape in self.shown.items()}

    def studs(self, centres: np.ndarray, radius: float, material: str = METAL) -> None:
        for x, y in centres:
            self.lay(material, disc(radius, x, y), rounded(radius))

    def layers(self) -> dict[str, Relief]:
        found = {}
        for material, shape in self.shown.items():
            found[material] = layer = copy.deepcopy(self.relief)
            layer.parts = [shape]
            layer.mirror()
        return found


def _both(right_half: str | np.ndarray) -> Shape:
    return mirrored(polygon(right_half))


def _feather(x: float, y: float, angle: float, length: float, width: float) -> Shape:
    outline = curve("0,0 .6,-1 1,0", "1,0 .6,1 0,0") * (length, width)
    return moved(polygon(outline), x, y, angle)


def _magpie() -> Medallion:
    """With its wings spread round the stone that it stole."""
    core = Medallion()
    for angle in (66, 90):
        core.lay(ENAMEL, _feather(0, 30, angle, 64, 20), RIDGE, 2)
    for angle, length in ((44, 66), (22, 68), (0, 68), (-22, 68), (-44, 66)):
        core.lay(ENAMEL, _feather(22, -6, angle, length, 21), RIDGE, 2)
    for angle in (30, 2, -26):
        core.lay(METAL, _feather(20, -6, angle, 42, 19), RIDGE)
    core.lay(ENAMEL, stretched(disc(30), 1, 1.4), wire=2)
    core.pierce(moved(polygon(around(6, 31)), y=17), 6)
    core.lay(ENAMEL, _both(curve("0,-86 30,-80 30,-52", "30,-52 28,-30 0,-24")), wire=2.5)
    core.lay(METAL, _both("0,-54 10,-46 0,-12"), RIDGE)
    core.lay(METAL, polygon(curve("8,-58 14,-68 25,-66", "25,-66 22,-52 8,-58")), WIRE)
    core.pierce(disc(3.4, 16, -61))
    return core


def _warden() -> Medallion:
    """A horned helmet, whose mouth is a furnace."""
    core = Medallion()
    for angle in range(-75, 90, 30):
        core.lay(METAL, moved(polygon("78,-10 90,-7 90,7 78,10"), turn=angle), RIDGE)
    core.lay(METAL, taper(curve("40,-20 84,-26 56,-74", steps=12), 30, 24, 14, 1), RIDGE)
    helmet = curve("0,-74 52,-72 54,-14", "54,-14 58,44", "58,44 32,78", "32,78 0,84")
    core.lay(ENAMEL, _both(helmet), steps((3, 55), (9, 30), face=12), 2.5)
    core.lay(METAL, _both("0,-34 52,-50 55,-38 0,-20"), RIDGE)
    core.lay(METAL, _both("0,-88 9,-76 7,-14 0,-6"), RIDGE)
    core.pierce(polygon("12,-20 45,-32 42,-17 16,-11"))
    core.pierce(disc(32, 0, 29) & box(-29, 0, 29, 55), 7)
    for x in (9, 22):
        core.lay(METAL, polygon(f"{x - 6},57 {x},44 {x + 6},57"), RIDGE)
    core.studs(np.array([(46, 4), (47, 22), (46, 40), (30, 68), (26, -58)]), 4.2)
    return core


def _owl() -> Medallion:
    """Its weak points are its eyes."""
    core = Medallion()
    core.lay(ENAMEL, moved(stretched(disc(70), 1, 1.08), y=10), wire=2)
    for y, columns in ((52, (0, 22)), (38, (11, 33)), (24, (0, 22, 44))):
        for x in columns:
            core.lay(ENAMEL, _feather(x, y, 90 - x / 3, 33, 19), RIDGE, 1.8)
    core.lay(ENAMEL, polygon("0,-56 34,-62 62,-72 66,-40 56,-10 0,0"), wire=2)
    for angle in range(-60, 150, 24):
        core.lay(METAL, _feather(33.6, -9.6, angle, 41, 17), RIDGE)
    core.lay(ENAMEL, disc(28, 33.6, -9.6), WIRE)
    core.pierce(disc(22.5, 33.6, -9.6))
    core.lay(METAL, taper(curve("0,-14 20,-44 48,-36 66,-68", steps=12), 10, 15, 12, 1), RIDGE)
    core.lay(ENAMEL, _both("0,-10 10,6 0,34"), RIDGE, 3)
    return core


def _weaver() -> Medallion:
    """A spider on its web."""
    core = Medallion()
    for radius in (58, 78):
        core.lay(METAL, polygon(around(12, radius + 1)) - polygon(around(12, radius - 1)), WIRE)
    for spoke in around(12, 90):
        core.lay(METAL, stroke(np.array([(0, 0), spoke]), 1.8), WIRE)
    legs = ("20,20 56,-14 58,-64", "20,26 72,4 82,-30", "20,32 62,32 74,50", "16,38 44,52 40,78")
    for joints in map(points, legs):
        core.lay(ENAMEL, taper(np.linspace(*joints[:2], 3), 8, 11, 8), RIDGE, 1.6)
        core.lay(ENAMEL, taper(np.linspace(*joints[1:], 3), 8, 9, 1), RIDGE, 1.6)
        core.studs(joints[1:2], 6)
    core.lay(METAL, taper(curve("12,50 24,68 5,82", steps=8), 13, 10, 1), RIDGE)
    core.lay(ENAMEL, _both(curve("0,-76 46,-60 42,-18", "42,-18 38,18 0,22")), wire=2.5)
    core.pierce(moved(stretched(disc(29), 0.9, 1), y=-21), 5)
    core.lay(ENAMEL, moved(stretched(disc(22), 1.15, 1), y=38), wire=2.5)
    for x, y, radius in (8, 44, 4.5), (17, 34, 2.8), (6, 31, 2.5):
        core.pierce(disc(radius, x, y), 2)
    return core


def _djinn() -> Medallion:
    """A face of smoke, under a turban with a jewel."""
    core = Medallion()
    core.lay(METAL, taper(curve("14,74 70,84 92,20 68,-6", steps=16), 4, 12, 8, 1), RIDGE)
    core.lay(METAL, disc(12, 52, 32) - disc(7, 52, 32), WIRE)
    core.lay(ENAMEL, polygon("38,0 68,-10 54,22 38,28"), RIDGE, 2)
    core.lay(ENAMEL, _both(curve("0,-20 44,-20", "44,-20 52,50 0,72")), wire=2)
    for spine, width in (
        ("0,-76 34,-84 44,-56", 20),
        ("0,-54 56,-82 56,-38", 24),
        ("0,-26 64,-60 52,-14", 24),
        ("0,-18 36,-26 46,-8", 15),
    ):
        core.lay(METAL, stroke(curve(spine, steps=12), width), rounded(width / 2, 55))
    core.lay(ENAMEL, disc(32, 0, -42), WIRE)
    core.pierce(disc(25.5, 0, -42))
    core.pierce(polygon(curve("9,16 18,2 38,2", "38,2 30,22 9,16")), 2)
    core.studs(np.array([(22, 11)]), 4)
    core.lay(ENAMEL, _both("0,8 4,12 8,32 0,36"), RIDGE)
    core.pierce(_both(curve("0,48 10,48 19,44", "19,44 12,56 0,56")))
    core.lay(METAL, taper(curve("0,39 24,50 44,46 36,26", steps=12), 9, 11, 6, 1), RIDGE)
    core.lay(METAL, _both("0,60 11,62 0,90"), RIDGE)
    return core


def _empress() -> Medallion:
    """A porcelain mask, under a crown that holds her diamond."""
    core = Medallion()
    for angle in (78, 58, 38, 18, -2):
        core.lay(ENAMEL, _feather(0, 18, angle, 80 + (78 - angle) / 10, 22) & disc(86), RIDGE, 2)
    core.lay(METAL, _both(curve("0,-4 48,-4", "48,-4 58,60 0,86")), rounded(8))
    core.lay(ENAMEL, _both(curve("0,0 36,0", "36,0 44,56 0,78")))
    core.pierce(polygon(curve("7,29 16,17 32,21", "32,21 24,35 7,29")), 2)
    core.lay(ENAMEL, _both("0,24 3,28 6,46 0,49"), RIDGE)
    core.pierce(_both("0,57 4,55 11,58 5,63 0,64"))
    crown = _both("0,-84 17,-52 36,-72 42,-38 68,-48 48,4 0,10")
    core.lay(METAL, crown, steps((3, 55), (4, 10), face=26))
    core.studs(np.array([(0, -80), (36, -71), (67, -47)]), 7, ENAMEL)
    core.lay(METAL, taper(arc(120, 66, 114) - (0, 114), 12), WIRE)
    core.studs(heading(np.arange(90, 66, -5.4)) * 120 - (0, 114), 4, ENAMEL)
    core.pierce(moved(_both("0,-19 15,-19 25,-5 0,25"), y=-26), 4)
    return core


def _shutter() -> Relief:
    """Half of a door. A second, turned about, meshes with its teeth."""
    seam = polygon("0,-60 0,-36 -6,-27 6,-9 -6,9 6,27 0,36 0,60 60,60 60,-60")
    cell = Relief(128, 128).bevel(disc(56) & seam, steps((4, 55), face=10))
    return cell.bevel(disc(5, 27, 0), rounded(5))


def cells() -> dict[str, Relief]:
    heart = brilliant(Relief(128, 128), ROUND * 56)
    eye = copy.deepcopy(heart)
    eye.parts = [union(*heart.parts).buffer(0.1) - disc(20)]
    found = {"boss/heart": heart, "boss/eye": eye, "boss/shutter": _shutter()}
    for draw in (_magpie, _warden, _owl, _weaver, _djinn, _empress):
        for material, layer in draw().layers().items():
            found[f"boss/{draw.__name__[1:]}/{material}"] = layer
    return found
