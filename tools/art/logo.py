"""The wordmark: chamfered capitals over an arch, with a sparkle cut out of the O."""

import numpy as np
import shapely

from art.gems import MARQUISE, RHOMBUS, ROUND, mounted, placed
from art.relief import Relief, steps
from art.shapes import Shape, mirrored, moved, polygon, union

HEIGHT = 240  # of a letter as drawn below
TOP = -170
FLARE = 0.4  # how much taller the ends of the word are than its middle
CUT = steps((4, 58), (10, 36), face=7)

# Each letter: the space before it, its outline, and its counters.
LETTERS: list[tuple[int, str, *tuple[str, ...]]] = [
    (0, "44,0 166,0 166,58 72,58 60,70 60,170 72,182 110,182 110,150 86,150 86,100 166,100"
        " 166,204 130,240 44,240 0,196 0,44"),
    (10, "0,0 62,0 62,180 134,180 134,240 0,240"),
    (10, "0,0 126,0 162,36 162,94 140,116 168,142 168,202 130,240 0,240",
        "60,52 94,52 103,61 103,83 94,92 60,92", "60,142 97,142 107,152 107,178 97,188 60,188"),
    (10, "0,0 126,0 166,40 166,112 138,140 174,240 110,240 80,156 60,156 60,240 0,240",
        "60,54 95,54 106,65 106,93 95,104 60,104"),
    (8, "0,0 146,0 146,58 60,58 60,92 130,92 130,146 60,146 60,182 146,182 146,240 0,240"),
    (6, "54,0 142,0 196,240 134,240 126,198 70,198 62,240 0,240", "98,56 116,146 80,146"),
    (7, "0,0 60,0 60,88 108,0 176,0 114,116 180,240 110,240 60,146 60,240 0,240"),
    (-8, "58,0 138,0 196,58 196,182 138,240 58,240 0,182 0,58",
        "98,42 112,102 152,120 112,138 98,198 84,138 44,120 84,102"),
    (10, "0,0 60,0 60,170 72,182 92,182 104,170 104,0 164,0 164,196 120,240 44,240 0,196"),
    (9, "0,0 164,0 164,58 114,58 114,240 50,240 50,58 0,58"),
]  # fmt: skip


def _word() -> Shape:
    letters, pen = [], 0.0
    for space, outline, *counters in LETTERS:
        letter = polygon(outline) - union(*map(polygon, counters))
        letters.append(moved(letter, pen + space))
        pen = letters[-1].bounds[2]

    def arched(corners: np.ndarray) -> np.ndarray:
        x = corners[:, 0] - pen / 2
        return np.stack([x, TOP + corners[:, 1] * (1 + FLARE * (2 * x / pen) ** 2)], -1)

    return shapely.transform(union(*letters), arched)


def cells() -> dict[str, Relief]:
    cell = Relief(1792, 384)
    for letter in shapely.get_parts(_word()):
        cell.bevel(letter, CUT)
    rule = polygon("150,121 176,108 420,126 700,164 420,146 176,136")
    cell.bevel(mirrored(rule), steps((2, 58), face=30))
    for side in (-1, 1):
        mounted(cell, placed(MARQUISE, side * 82, 126, (17, 36), 90))
        mounted(cell, placed(ROUND, side * 140, 123, 13))
    mounted(cell, placed(RHOMBUS, 0, 129, (50, 46)))
    return {"logo": cell}
