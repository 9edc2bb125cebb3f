"""Lists what is on the field besides bricks, paddles and balls, as shapes, sprites and words."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from glbreakout.render.art import Art
from glbreakout.render.canvas import CENTRE, SPARKLE_COLOR, Canvas, Finish, quads
from glbreakout.render.colors import (
    BAD,
    GOLD,
    GOOD,
    ICE,
    NIGHT,
    PLAYER_COLORS,
    TEXT,
    Rgba,
    faded,
    rgb,
)
from glbreakout.render.effects import recent
from glbreakout.render.scene import FieldView
from glbreakout.render.stage import Rect
from glbreakout.sim import ending, laser
from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.enemy_kinds import Foe
from glbreakout.sim.powerups import POWER_UPS, Drop
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.things import Enemy, Movers, Side
from glbreakout.sim.world import NO_CELL

TOKEN_SIZE = 5.4
MOST_SPARKLING_BRICKS = 48
FIREBALL_SECONDS = 0.4
LABEL_SECONDS, BANNER_SECONDS, BEAM_SECONDS = 1.0, 1.0, 0.35
POINTS_TOKEN = rgb(0xC88A14)
THREAT = rgb(0xFF2410, gain=1.8)
HOT_WHITE = rgb(0xFFF0E0, gain=2.5)

# Each enemy's paint, and its picture's height over its radius.
ENEMY_LOOKS: dict[Foe, tuple[Rgba, float]] = {
    Foe.MOTE: (rgb(0x30F0C0), 2.6),
    Foe.SENTRY: (rgb(0xC8D4FF), 2.6),
    Foe.WARDEN: (rgb(0x20C890), 2.8),
    Foe.WEAVER: (rgb(0x40A0FF), 2.8),
    Foe.EMPRESS: (rgb(0xC050FF), 3.1),
}


def draw_token(canvas: Canvas, drop: Drop, x: float, y: float, size: float) -> None:
    """A drop as it looks on the field, for the menus."""
    records = _token_table(canvas.art)[drop].copy()
    records[:, :2] = x, y
    records[:, 2:4] *= size
    canvas.sprites += records.tobytes()


def draw_enemy(
    canvas: Canvas, eyes: Canvas, foe: Foe, x: float, y: float, radius: float, flash: float = 0
) -> None:
    """`eyes` is a canvas above `canvas`."""
    paint, scale = ENEMY_LOOKS[foe]
    name = f"enemy/{foe.name.lower()}"
    canvas.sprite(name, x, y, radius * scale, paint, Finish.BROOCH, flash=flash)
    socket = radius * scale * 0.13
    eyes.disc(x, y, socket, NIGHT)
    eyes.disc(x, y, socket * 0.75, ICE if foe == Foe.MOTE else THREAT, glow=socket * 1.2)
    eyes.box(Rect.around(x, y, socket * 0.36, socket * 1.25), NIGHT, socket)


def field_props(art: Art, view: FieldView, flash: float = 0.0) -> tuple[Canvas, Canvas]:
    """A canvas for what lies just over the bricks, and one for what lies over that."""
    lower, upper = Canvas(art), Canvas(art)
    world = view.world
    if len(world.jewels) or world.beam_ready:
        _sparkle_bricks(lower, view)
    _fireballs(lower, view, flash)
    _beam(lower, view)
    _edges(lower, view)
    for enemy in world.enemies:
        if enemy.health:
            _enemy(lower, upper, view, enemy)
    _words(lower, view)
    for paddle in world.paddles:
        x = paddle.previous_x + (paddle.x - paddle.previous_x) * view.blend
        if world.turn == paddle.owner:
            y, color = paddle.y - paddle.facing * 3.0, PLAYER_COLORS[paddle.owner]
            lower.sprite("icon/arrow", x, y, 3.0, color, turn=paddle.facing * math.pi / 2)
        for gun in laser.muzzles(world, paddle):
            barrel = (x + gun, paddle.y), (x + gun, paddle.y + paddle.facing * 2.2)
            lower.line(*barrel, 0.9, rgb(0xFF7090, gain=1.6), glow=1.2)
    if len(world.shots):
        _streaks(upper, view, world.shots, world.rules.shot_speed, 0.3, rgb(0xFF3080, gain=1.5))
    if len(world.bolts):
        _streaks(upper, view, world.bolts, world.rules.bolt_speed, 0.75, THREAT)
    if len(world.drops):
        records = _token_table(art)[world.drops.tag]  # (n, 3, 16)
        records[:, :, :2] = _between_ticks(view, world.drops, world.rules.drop_speed).T[:, None]
        records[:, :, 2:4] *= TOKEN_SIZE
        upper.sprites += records.tobytes()
    return lower, upper


@lru_cache(maxsize=1)
def _token_table(art: Art) -> NDArray[np.float32]:
    """Indexed by Drop: a rim, a token and an icon, of size 1 about the origin."""
    table = np.zeros((len(Drop), 3, 16), np.float32)
    for drop, power_up in POWER_UPS.items():
        canvas = Canvas(art)
        token = "token/good" if power_up.good else "token/bad"
        paint = POINTS_TOKEN if power_up.points else GOOD if power_up.good else BAD
        size = 1.0 if power_up.good else 1.16
        canvas.sprite(token, 0, 0, size * 1.1, TEXT if power_up.good else NIGHT)
        canvas.sprite(token, 0, 0, size, paint, Finish.LACQUER)
        canvas.sprite(f"drop/{drop.name.lower()}", 0, 0, 0.7, TEXT)
        table[drop] = np.frombuffer(canvas.sprites, np.float32).reshape(3, 16)
    table[:, 1, 8:11] *= 0.8  # dark enough for the icon to stand out
    return table


def _between_ticks(view: FieldView, things: Movers, speed: float) -> Floats:
    return things.position - things.heading * (speed * TICK * (1 - view.blend))


def _streaks(
    canvas: Canvas, view: FieldView, things: Movers, speed: float, half_width: float, color: Rgba
) -> None:
    """A white-hot core in a coloured coat, on a dark ground so that it shows over any brick."""
    records = quads(len(things))
    for grow, paint, glow in (
        (0.3, faded(NIGHT, 0.7), 0),
        (0, color, 2),
        (-0.5 * half_width, HOT_WHITE, 0),
    ):
        records[:, 2:] = (1.7 + grow, half_width + grow, 0, 0, 0, 0, *paint, 0, glow, 2, 0)
        records[:, :2] = _between_ticks(view, things, speed).T
        records[:, 12] = np.arctan2(things.heading[1], things.heading[0])
        canvas.shapes += records.tobytes()


def _fireballs(canvas: Canvas, view: FieldView, flash: float) -> None:
    for ball in recent(view.effects.fireballs, view.time, FIREBALL_SECONDS):
        left = min(1 - (view.time - ball.born) / FIREBALL_SECONDS, 1)
        radius = ball.strength * (1.1 - 0.8 * left * left)
        color = (3.0 * left, 0.9 * left**2, 0.15 * left**3, left * min(flash * 1.4, 1))
        canvas.disc(ball.x, ball.y, radius, color, stroke=radius * left**2 + 0.05, glow=radius)


def _sparkle_bricks(canvas: Canvas, view: FieldView) -> None:
    """Jewels always sparkle, the key jewel most; so do the survivors, for the finishing shot."""
    world = view.world
    if world.has(Drop.DARKNESS) or view.arrival < 1:
        return
    grid, cells = world.grid, world.jewels[-MOST_SPARKLING_BRICKS:]
    if world.key_jewel != NO_CELL:
        cells = np.append(cells, [world.key_jewel] * 5)
        [[x], [y]] = grid.centres(cells[-1:]).tolist()
        ring = Rect.around(x, y, grid.cell_width, grid.cell_height)
        shine = 0.7 + 0.3 * math.sin(view.time * 5)
        canvas.box(ring, rgb(0xFFE0A0, shine, 2), 0.6, stroke=0.25, glow=2.5)
    silhouettes = _silhouettes(canvas.art)[grid.cells["variety"][cells] % 9]
    _sparkle_on_cells(canvas, view, cells, silhouettes)
    if world.beam_ready:
        survivors = view.effects.survivors(grid, MOST_SPARKLING_BRICKS).repeat(2)
        _sparkle_on_cells(canvas, view, survivors, np.array(canvas.art.cells["brick"]))


@lru_cache(maxsize=1)
def _silhouettes(art: Art) -> Floats:
    return np.array([art.cells[f"jewel/{shape}/{n}"] for shape in range(3) for n in (1, 2, 3)])


def _sparkle_on_cells(canvas: Canvas, view: FieldView, cells: Ints, silhouettes: Floats) -> None:
    grid = view.world.grid
    half_width, half_height = grid.cell_width * 0.48, grid.cell_height * 0.48
    records = quads(len(cells))
    records[:, 2:] = (half_width, half_height, 0, 0, 0, 0, *SPARKLE_COLOR, 1, 0, 0, 2.2, 0)
    records[:, :2], records[:, 4:8] = grid.centres(cells).T, silhouettes
    # A cell keeps its seeds as others go, or its sparkles would jump.
    repeats = np.arange(len(cells)) - cells.searchsorted(cells)
    records[:, 15] = (cells * 8 + repeats) % 2**20
    canvas.sprite_sparkles += records.tobytes()


def _beam(canvas: Canvas, view: FieldView) -> None:
    world = view.world
    if not world.paddles:
        return
    paddle, width = world.paddles[0], world.rules.beam_width
    if world.beam_ready:
        paddle_x = paddle.previous_x + (paddle.x - paddle.previous_x) * view.blend
        x = ending.beam_x(world, paddle_x, paddle.width)
        canvas.box(Rect(x - width / 2, 0, width, paddle.y), faded(GOLD, 0.07))
        canvas.line((x, 0), (x, paddle.y), 0.16, rgb(0xFFD890, 0.8, 1.5), glow=1.2)
    left = 1 - (view.time - world.beam_fired_at * TICK) / BEAM_SECONDS
    if 0 < left <= 1:
        x = world.beam_fired_x
        canvas.line((x, 1), (x, paddle.y), width * left, rgb(0xFFE2B0, left, 3), glow=6)


def _edges(canvas: Canvas, view: FieldView) -> None:
    world, rules = view.world, view.world.rules
    for paddle in world.paddles:
        if left := paddle.effects.get(Drop.FLOOR):
            y = rules.height if paddle.side == Side.BOTTOM else 0
            color = rgb(0x7FE4FF, min(0.25 + left / ticks(2), 1), 2)
            canvas.line((0, y), (rules.width, y), 0.6, color, glow=3)
    if world.gate_open and world.ends_at is None:
        y, pushed = world.paddles[0].y, world.gate_push / ticks(rules.gate_push_seconds)
        canvas.box(Rect(rules.width - 0.2, y - 4, 1.2, 8), NIGHT)
        door = (rules.width + 0.35, y - 4), (rules.width + 0.35, y + 4)
        canvas.line(*door, 0.5 + pushed, rgb(0x7FE4FF, 1, 1.5 + 3 * pushed), glow=3 + 4 * pushed)
        sway = 0.4 * math.sin(view.time * 5)
        canvas.sprite("icon/arrow", rules.width - 2.2 + sway, y - 3.4, 2.4, ICE)
        canvas.text("EXIT", rules.width - 6.4, y - 3.4, 1.9, ICE, CENTRE, tracking=0.1)


def _enemy(lower: Canvas, upper: Canvas, view: FieldView, enemy: Enemy) -> None:
    world = view.world
    x = enemy.previous_x + (enemy.x - enemy.previous_x) * view.blend
    y = enemy.previous_y + (enemy.y - enemy.previous_y) * view.blend
    flash = min(max(1 - (view.time - enemy.hit_at * TICK) / 0.25, 0), 1)
    draw_enemy(lower, upper, enemy.foe, x, y, enemy.kind.radius, flash)
    charge = 1 - enemy.countdown / ticks(world.rules.warning_seconds)
    for aim in enemy.aims:
        target = (aim, world.paddles[0].y)
        lower.line((x, y), target, 0.12 + 0.16 * charge, faded(THREAT, 0.2 + 0.4 * charge), 1.0)
        upper.disc(*target, 3.4 - 2 * charge, faded(THREAT, 0.4 + 0.6 * charge), stroke=0.3)


def _words(canvas: Canvas, view: FieldView) -> None:
    now, rules = view.time, view.world.rules
    for label in recent(view.effects.labels, now, LABEL_SECONDS):
        age = max(now - label.born, 0) / LABEL_SECONDS
        color = faded(TEXT if label.strength > 0 else rgb(0xFF8878), min(3 * (1 - age), 1))
        x = min(max(label.x, 9), rules.width - 9)
        canvas.text(label.text, x, label.y - 4 * age, 2.5, color, CENTRE, border=4)
    for banner in recent(view.effects.banners, now, BANNER_SECONDS)[:1]:
        age = max(now - banner.born, 0) / BANNER_SECONDS
        size = 7.5 * (1 - 0.5 * max(1 - age * 8, 0) ** 2) + age
        color = faded(GOLD, min(5 * (1 - age), 1))
        canvas.gilded_text(banner.text, rules.width / 2, rules.height * 0.7, size, color)
