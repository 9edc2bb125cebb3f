"""How a perk looks: a jewel, a crown of three, or a charm in its setting; and a charm's sign."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from glbreakout.render.art import Art
from glbreakout.render.canvas import QUAD, Canvas, Finish
from glbreakout.render.colors import GOLD, NIGHT, Rgba, faded, rgb
from glbreakout.render.effects.marks import Mark
from glbreakout.sim.bricks.jewel_sets import traits
from glbreakout.sim.entities import BallKind
from glbreakout.sim.perks.charms import BALL, BARGAIN, CHARMS, COMMON, RARE
from glbreakout.sim.perks.jewel_powers import varieties_of

SIGN_SECONDS, SIGN_SIZE = 0.8, 4.4  # field units
LEAST_TO_SHINE = 40  # in size: on a smaller icon, relief and sparkles would hide the picture


class Setting(NamedTuple):
    metal: Rgba
    enamel: Rgba
    ink: Rgba


# Each tier has its own outline too, so that none is told by colour alone.
SETTINGS = {
    COMMON: Setting(rgb(0xD0D4E4), rgb(0x06404C), rgb(0xF0FAFF, gain=1.2)),
    RARE: Setting(GOLD, rgb(0x40127C), rgb(0xFFE49A, gain=1.3)),
    BARGAIN: Setting(rgb(0xF09468), rgb(0x4C0820), rgb(0xFFDCC8, gain=1.2)),
    BALL: Setting(rgb(0x88B4F0), rgb(0x0C1440), rgb(0xFFFFFF)),
}
BALL_PAINTS = {  # on the field, and in the charm that serves it
    BallKind.ANVIL: rgb(0xC4D0E8),
    BallKind.DRILL: rgb(0x70F0FF),
    BallKind.EMBER: rgb(0xFFA040),
    BallKind.HUNTER: rgb(0x90FF60),
    BallKind.PHANTOM: rgb(0xD0B0FF),
    BallKind.MIDAS: rgb(0xFFD830),
    BallKind.HOMING: rgb(0xFF9CD0),
}
INLAYS = (rgb(0x380410), rgb(0x201404), rgb(0x061440))  # behind a crown's jewel, by its colour

# By count: each stone's height, and their places. A crown stacks them up one of its three leaves.
CLUSTERS = (
    (0.8, [(0.0, 0.0)]),
    (0.5, [(-0.22, 0.18), (0.22, -0.18)]),
    (0.44, [(0.0, -0.23), (-0.25, 0.22), (0.25, 0.22)]),
)
STACKS = ((0.26, [-0.05]), (0.19, [-0.11, 0.08]), (0.15, [-0.14, 0.005, 0.15]))
LEAVES = ((-0.285, 0.0, -0.24), (0.0, -0.07, 0.0), (0.285, 0.0, 0.24))  # x, y and turn
LEAF_SIZE = 0.84


def draw_perk(canvas: Canvas, perk_id: str, x: float, y: float, size: float) -> None:
    """Any perk, within a square of this size about x, y. It adds sprites and sparkles only."""
    icon = _icon(canvas.art, perk_id, size >= LEAST_TO_SHINE)
    sprites, sparkles = (
        np.frombuffer(records, np.float32).reshape(-1, 16).copy()
        for records in (icon.sprites, icon.sprite_sparkles)
    )
    for records in (sprites, sparkles):
        records[:, :4] *= size
        records[:, :2] += x, y
    canvas.sprites += sprites.tobytes()
    if size >= LEAST_TO_SHINE:
        sparkles[:, 14] *= size
        sparkles[:, 15] += len(canvas.sprite_sparkles) // QUAD.size  # their seeds
        canvas.sprite_sparkles += sparkles.tobytes()


def draw_sign(canvas: Canvas, sign: Mark, now: float) -> None:
    """A charm's pictogram, where it acted. It is bare and it rises, unlike a drop."""
    age = min(max(now - sign.born, 0) / SIGN_SECONDS, 1)
    alpha, name = min(3 * (1 - age), 1), _pictogram(canvas.art, sign.text)
    size, y = SIGN_SIZE * min(0.5 + 5 * age, 1), sign.y - 3 * math.sqrt(age)
    for shift in (-0.16, 0.22):
        canvas.sprite(name, sign.x + shift, y + shift, size, faded(NIGHT, alpha))
    canvas.sprite(name, sign.x, y, size, faded(_setting(sign.text).ink, alpha))


@lru_cache(maxsize=512)
def _icon(art: Art, perk_id: str, shines: bool) -> Canvas:
    """Of size 1, about the origin."""
    canvas, varieties = Canvas(art), varieties_of(perk_id)
    if not varieties:
        _charm(canvas, perk_id, shines)
    elif len(varieties) == 1:
        height, places = CLUSTERS[traits(varieties[0])[2]]
        for x, y in places:
            _stone(canvas, varieties[0], x, y, height, sparkles=1)
    else:
        _crown(canvas, varieties)
    return canvas


def _pictogram(art: Art, charm: str) -> str:
    return f"charm/{charm}" if f"charm/{charm}" in art.cells else "charm/generic"


def _setting(charm: str) -> Setting:
    setting = SETTINGS[CHARMS[charm].tier if charm in CHARMS else COMMON]
    paints = {f"{kind.name.lower()}-ball": paint for kind, paint in BALL_PAINTS.items()}
    return setting._replace(ink=paints.get(charm, setting.ink))


def _charm(canvas: Canvas, charm: str, shines: bool) -> None:
    tier = CHARMS[charm].tier if charm in CHARMS else COMMON
    (metal, enamel, ink), name = _setting(charm), _pictogram(canvas.art, charm)
    stars = int(tier == RARE)
    canvas.sprite(
        f"setting/{tier}", 0, 0, 1.1, metal, Finish.GOLD, sparkles=stars, sparkle_size=0.25
    )
    canvas.sprite("setting/enamel", 0, 0, 1.1, enamel)
    canvas.sprite("setting/enamel", 0, 0, 1.1, faded(enamel, 0.4 * shines), Finish.LACQUER)
    canvas.sprite(name, 0.008, 0.018, 0.8, NIGHT)
    canvas.sprite(name, 0, 0, 0.8, ink)
    canvas.sprite(name, 0, 0, 0.8, faded(ink, 0.55 * shines), Finish.GOLD)


def _stone(
    canvas: Canvas,
    variety: int,
    x: float,
    y: float,
    height: float,
    turn: float = 0,
    sparkles: int = 0,
) -> None:
    """One stone of the jewel's colour and shape, in a gold bezel."""
    color, shape, _ = traits(variety)
    name, finish = f"jewel/{shape}/1", Finish.FIRST_JEWEL + color
    canvas.sprite(name, x, y, height * 1.12, GOLD, Finish.GOLD, turn)
    canvas.sprite(name, x, y, height * 0.96, (1, 1, 1, 1), finish, turn, sparkles=sparkles)


def _crown(canvas: Canvas, varieties: tuple[int, ...]) -> None:
    """A leaf for each jewel, the middle one in front."""
    for index in (0, 2, 1):
        (x, y, turn), variety = LEAVES[index], varieties[index]
        color, _, count = traits(variety)
        canvas.sprite("crown/leaf", x, y, LEAF_SIZE, GOLD, Finish.GOLD, turn, 0, 1, 0.24)
        canvas.sprite("crown/inlay", x, y, LEAF_SIZE, INLAYS[color], Finish.INK, turn)
        height, alongs = STACKS[count]
        for along in alongs:
            _stone(
                canvas,
                variety,
                x - along * math.sin(turn),
                y + along * math.cos(turn),
                height,
                turn,
            )
    canvas.sprite("crown/band", 0, 0.36, 0.8, GOLD, Finish.GOLD)
