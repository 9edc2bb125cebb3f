"""What the player must know at a glance: each family's token, and the barbs of a threat."""

import numpy as np

from art.relief import Relief, rounded, steps
from art.shapes import (
    Shape,
    around,
    box,
    curve,
    disc,
    mirrored,
    moved,
    polygon,
    softened,
    spun,
    union,
)

RIM = steps((2.5, 55), (2.5, 25), (2, -30))


def _tokens() -> dict[str, Shape]:
    """By family. Each has room for a pictogram of radius 32."""
    bullet = curve("0,-54 20,-44 35,-26 35,2", "35,2 35,26", "35,26 44,41", "44,41 0,41")
    return {
        "balls": spun(disc(27.5, 0, -26), 3) | disc(33),
        "power": softened(polygon(around(4, 55)), 4),
        "gun": softened(mirrored(polygon(bullet)), 2),
        "paddle": box(-53, -33, 53, 33, 26),
        "helper": box(-38, -38, 38, 38, 5),
        "points": disc(41),
        "bad": polygon(around(12, 50, 36)),
    }


def _outlined(name: str, face: Relief, shape: Shape, width: float) -> dict[str, Relief]:
    edge = Relief(128, 128).bevel(shape.buffer(width), rounded(width))
    return {name: face, f"{name}/edge": edge}


def cells() -> dict[str, Relief]:
    found = {}
    for family, shape in _tokens().items():
        face = Relief(128, 128).bevel(shape, RIM).paint(shape.buffer(-7), lambda at: at / 300)
        found |= _outlined(f"token/{family}", face, shape, 4)

    barb = moved(mirrored(polygon("0,-47 30,20 13,12 15,46 0,30")), turn=90)  # it points right
    barb -= polygon("18,0 -8,8 -18,0 -8,-8")
    thorns = (disc(35) - disc(28)) | spun(polygon("-13,-31 0,-49 13,-31"), 6)
    sight = (disc(35) - disc(28)) | spun(polygon("-13,-48 0,-12 13,-48 0,-40"), 4)
    for name, shape in {"barb": barb, "thorns": thorns, "sight": moved(sight, turn=45)}.items():
        found |= _outlined(f"threat/{name}", Relief(128, 128).bevel(shape, rounded(3)), shape, 8)
        found[f"threat/{name}/rim"] = Relief(128, 128).bevel(shape.buffer(3), rounded(3))

    star = polygon(around(4, 1, 0.28))
    places = np.array([(37, -37, 20), (-41, 36, 15), (-42, -36, 11), (43, 38, 9)])
    stars = union(*(moved(star, x, y, scale=size) for x, y, size in places))
    return found | {"token/rare": Relief(128, 128).bevel(stars, rounded(3))}
