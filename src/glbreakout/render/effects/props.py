"""Lists what is on the field besides bricks, paddles and balls, as shapes, sprites and words."""

import math

import numpy as np

from glbreakout.render.art import Art
from glbreakout.render.canvas import CENTRE, Canvas, quads
from glbreakout.render.colors import GOLD, NIGHT, PLAYER_COLORS, TEXT, Rgba, faded, rgb
from glbreakout.render.effects.brick_sparkles import sparkle_bricks
from glbreakout.render.effects.drop_looks import token_table
from glbreakout.render.effects.enemy_looks import THREAT, draw_live_enemy
from glbreakout.render.effects.marks import recent
from glbreakout.render.scene import FieldView
from glbreakout.render.viewport import Rect
from glbreakout.sim.arrays import Floats
from glbreakout.sim.entities import Movers, Side
from glbreakout.sim.paddles import laser
from glbreakout.sim.powerups.kinds import ticks_left
from glbreakout.sim.rules import TICK, ticks
from glbreakout.sim.rulesets.finishing_shot import FinishingShot, beam_x
from glbreakout.sim.rulesets.level import LevelRuleset

TOKEN_SIZE = 5.4
FIREBALL_SECONDS = 0.4
LABEL_SECONDS, BANNER_SECONDS, BEAM_SECONDS = 1.0, 1.0, 0.35
HOT_WHITE = rgb(0xFFF0E0, gain=2.5)


def field_props(art: Art, view: FieldView, flash: float = 0.0) -> tuple[Canvas, Canvas]:
    """A canvas for what lies just over the bricks, and one for what lies over that."""
    lower, upper = Canvas(art), Canvas(art)
    world = view.world
    level = world.ruleset if isinstance(world.ruleset, LevelRuleset) and world.paddles else None
    beam_ready = bool(level and level.beam.is_ready)
    if len(world.jewels) or beam_ready:
        sparkle_bricks(lower, view, beam_ready)
    _fireballs(lower, view, flash)
    _floors(lower, view)
    if level:
        _beam(lower, view, level.beam)
    for enemy in world.enemies:
        if enemy.health:
            draw_live_enemy(lower, upper, view, enemy)
    _words(lower, view)
    for paddle in world.paddles:
        x = view.between(paddle.previous_x, paddle.x)
        if world.ruleset.turn == paddle.owner:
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
        records = token_table(art)[world.drops.tag]  # (n, 3, 16)
        records[:, :, :2] = _between_ticks(view, world.drops, world.rules.drop_speed).T[:, None]
        records[:, :, 2:4] *= TOKEN_SIZE
        upper.sprites += records.tobytes()
    return lower, upper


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


def _beam(canvas: Canvas, view: FieldView, beam: FinishingShot) -> None:
    world = view.world
    paddle, width = world.paddles[0], beam.width
    if beam.is_ready:
        paddle_x = view.between(paddle.previous_x, paddle.x)
        x = beam_x(world, paddle_x, paddle.width)
        canvas.box(Rect(x - width / 2, 0, width, paddle.y), faded(GOLD, 0.07))
        canvas.line((x, 0), (x, paddle.y), 0.16, rgb(0xFFD890, 0.8, 1.5), glow=1.2)
    left = 1 - (view.time - beam.fired_at * TICK) / BEAM_SECONDS
    if 0 < left <= 1:
        x = beam.fired_x
        canvas.line((x, 1), (x, paddle.y), beam.fired_width * left, rgb(0xFFE2B0, left, 3), glow=6)


def _floors(canvas: Canvas, view: FieldView) -> None:
    world, rules = view.world, view.world.rules
    for paddle in world.paddles:
        if world.stats_of(paddle).has_floor:
            left = ticks_left(paddle.effects, "has_floor")
            y = rules.height if paddle.side == Side.BOTTOM else 0
            color = rgb(0x7FE4FF, min(0.25 + left / ticks(2), 1), 2)
            canvas.line((0, y), (rules.width, y), 0.6, color, glow=3)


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
