"""Draws the jewel cart, its rails and the tunnel that it rolls towards."""

import math

from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import GOLD, NIGHT, Rgba, faded, rgb
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.sim.jam.jam import CART_WARNING

# Sizes are in units of which the whole picture is HEIGHT high, from the rail's top, y downwards.
HEIGHT, ABOVE_RAIL = 150.0, 134.0
WHEEL, WHEELBASE, SPOKES = 17.0, 36.0, 3
TUNNEL, ARCH_STONES = 62.0, 9  # its radius, and the stones of its arch
CRIMSON, BRASS, IRON = rgb(0xB01438), rgb(0xD89A3C), rgb(0x241C30)
TIMBER, STONE, LAMP = rgb(0x4A2C22), rgb(0x5A5078), rgb(0xFFC070, gain=2.2)

ALARM = rgb(0xFF3020, gain=1.5)
RUBY, SAPPHIRE, EMERALD = rgb(0xFF2050), rgb(0x3080FF), rgb(0x18E080)
TOPAZ, AMETHYST, DIAMOND = rgb(0xFFC030), rgb(0xC060FF), rgb(0xD8F0FF)

# fmt: off
HEAP: tuple[tuple[float, float, float, float, Rgba, int], ...] = (
    # From the back: x, y, size, turn, colour, shape.
    (2, -115, 32, 0.15, DIAMOND, 1), (-18, -104, 28, -0.5, SAPPHIRE, 0),
    (21, -104, 29, 0.6, RUBY, 2), (0, -97, 27, 0.1, EMERALD, 0),
    (-36, -94, 28, 0.4, TOPAZ, 2), (39, -93, 27, -0.3, AMETHYST, 0),
    (-18, -88, 30, -0.2, RUBY, 0), (19, -87, 28, 0.8, TOPAZ, 0),
    (-52, -83, 26, -0.6, EMERALD, 0), (54, -84, 28, 0.5, SAPPHIRE, 1),
    (0, -83, 29, -0.4, SAPPHIRE, 1), (-35, -81, 27, 0.7, AMETHYST, 1),
    (37, -79, 26, -0.1, EMERALD, 2),
)
# fmt: on


def draw_railway(scene: Scene, area: Rect, progress: float, time: float) -> None:
    """`progress` runs from 0 at the buffers to 1 in the tunnel."""
    unit = area.height / HEIGHT
    rail, canvas = area.y + ABOVE_RAIL * unit, scene.layer()
    mouth = area.right - (TUNNEL + 20) * unit
    alarm = max(progress - CART_WARNING, 0) / (1 - CART_WARNING)
    _tunnel(canvas, mouth, rail, unit, min(3 * alarm, 1) * (0.75 + 0.25 * math.sin(time * 7)))
    _track(canvas, area.x, mouth + TUNNEL * unit, rail, unit)

    start = area.x + 104 * unit
    x = start + (mouth - start) * progress
    first = len(scene.layers)
    # It shrinks and fades as it enters the tunnel.
    inside = min(max(1 - (mouth - x) / (TUNNEL * unit), 0), 1)
    draw_cart(scene, x, rail, unit * (1 - 0.35 * inside), (x - start) / unit)
    for layer in scene.layers[first:]:
        layer.fade(1 - inside**4)


def draw_cart(scene: Scene, x: float, rail: float, unit: float, rolled: float = 0.0) -> None:
    """Standing on `rail`, with its wheels turned by the distance that it has rolled."""
    body, trim, wheels, spokes = (scene.layer() for _ in range(4))
    y = rail + 0.8 * unit * math.sin(rolled / 3)  # the body sways on its springs

    def at(across: float, down: float) -> tuple[float, float]:
        return x + across * unit, y + down * unit

    body.disc(*at(0, -84), 8 * unit, faded(GOLD, 0.5), glow=62 * unit)
    body.line(at(-68, -22), at(68, -22), 7 * unit, IRON)
    for across, down, size, turn, color, shape in HEAP:
        name = f"jewel/{shape}/1"
        body.sprite(name, *at(across, down), size * unit, color, Finish.GEM, turn, sparkles=1)
    body.sprite("brick", *at(0, -49), 64 * unit, CRIMSON, Finish.LACQUER)

    for across in (-40, 40):
        trim.line(at(across * 1.06, -74), at(across * 0.94, -25), 7 * unit, faded(BRASS, 0.9))
        for down in (-65, -54, -43):
            trim.disc(*at(across * (0.88 - down / 410), down), 1.7 * unit, IRON)
    trim.line(at(-66, -74), at(66, -74), 7 * unit, IRON)
    trim.line(at(-66, -77), at(66, -77), 7.5 * unit, BRASS)
    trim.line(at(-65, -79), at(65, -79), 2 * unit, rgb(0xFFF0C8))
    trim.line(at(66, -77), at(77, -82), 2.4 * unit, BRASS)
    trim.line(at(77, -82), at(77, -72), 1.4 * unit, BRASS)
    trim.disc(*at(77, -65), 4.5 * unit, LAMP, glow=24 * unit)
    trim.box(Rect.around(*at(77, -65), 12 * unit, 16 * unit), BRASS, 4 * unit, 1.6 * unit)
    trim.sprite("icon/star", *at(0, -49), 34 * unit, GOLD, Finish.GOLD, sparkles=1)
    for across in (-WHEELBASE, WHEELBASE):
        _wheel(wheels, spokes, x + across * unit, rail - WHEEL * unit, unit, rolled / WHEEL)


def _wheel(rims: Canvas, spokes: Canvas, x: float, y: float, unit: float, turn: float) -> None:
    inner = (WHEEL - 5) * unit
    rims.disc(x, y, (WHEEL + 1.5) * unit, NIGHT)
    rims.sprite("wheel", x, y, 2.2 * WHEEL * unit, BRASS, Finish.GOLD)
    spokes.disc(x, y, inner, IRON)
    for spoke in range(SPOKES):
        angle = turn + spoke * math.pi / SPOKES
        across, down = inner * math.cos(angle), inner * math.sin(angle)
        spokes.line((x - across, y - down), (x + across, y + down), 2.2 * unit, BRASS)
    spokes.sprite("wheel", x, y, 11 * unit, GOLD, Finish.GOLD)


def _track(canvas: Canvas, left: float, right: float, rail: float, unit: float) -> None:
    sleepers = round((right - left) / (30 * unit))
    for sleeper in range(sleepers):
        x = left + (sleeper + 0.5) * (right - left) / sleepers
        canvas.box(Rect.around(x, rail + 9 * unit, 18 * unit, 8 * unit), TIMBER, 2 * unit)
    canvas.line((left, rail + 2.5 * unit), (right, rail + 2.5 * unit), 5 * unit, STONE)
    canvas.line((left, rail + unit), (right, rail + unit), 1.6 * unit, rgb(0xD8D0F0))
    post, top = left + 22 * unit, rail - 34 * unit
    canvas.line((left + 4 * unit, rail - 2 * unit), (post, top + 8 * unit), 5 * unit, TIMBER)
    canvas.line((post, rail - 3 * unit), (post, top), 8 * unit, TIMBER)
    canvas.box(Rect(post + 3 * unit, top + 2 * unit, 8 * unit, 18 * unit), BRASS, 3 * unit)


def _tunnel(canvas: Canvas, x: float, rail: float, unit: float, alarm: float) -> None:
    radius, spring = TUNNEL * unit, rail - 54 * unit  # where the arch leaves its piers
    outline = Rect(x - radius, spring - radius, 2 * radius, rail - spring + radius - 22 * unit)
    canvas.box(outline.inset(-14 * unit), faded(ALARM, alarm), radius + 14 * unit, glow=56 * unit)
    canvas.disc(x, spring, radius + unit, rgb(0x020104))
    canvas.box(Rect(x - radius, spring, 2 * radius, rail - spring + 12 * unit), rgb(0x020104))
    reach = radius + 7 * unit
    for stone in range(ARCH_STONES):
        angle = (stone + 0.5) * math.pi / ARCH_STONES
        position = x - reach * math.cos(angle), spring - reach * math.sin(angle)
        color, finish = (
            (GOLD, Finish.GOLD) if stone == ARCH_STONES // 2 else (STONE, Finish.LACQUER)
        )
        for layer in (-5.5, 5.5):
            out = (
                position[0] - layer * unit * math.cos(angle),
                position[1] - layer * unit * math.sin(angle),
            )
            canvas.sprite(
                "brick", *out, (12.4 + layer / 6) * unit, color, finish, angle - math.pi / 2
            )
    for course in range(5):
        for side in (-reach, reach):
            position = x + side, spring + (6 + 12 * course) * unit
            canvas.sprite("brick", *position, 12.4 * unit, STONE, Finish.LACQUER)
