"""How the finishing shot charges, aims and fires, and how the endgame builds."""

import math

import numpy as np

from glbreakout.render.canvas import QUAD, Canvas, quads
from glbreakout.render.colors import GOLD, NIGHT, WHITE, faded, rgb
from glbreakout.render.scene import FieldView
from glbreakout.sim.paddles import paddles
from glbreakout.sim.rules import TICK
from glbreakout.sim.rulesets.finishing_shot import WIDEST, FinishingShot, beam_x

BEAM_SECONDS = 0.55
BEAM_COLOR = rgb(0xFFD070)
SPARKS = np.arange(14)  # that fall in towards the muzzle


def can_fire(view: FieldView, beam: FinishingShot) -> bool:
    """A held ball takes the launch key."""
    return beam.is_ready and not len(paddles.held(view.world, view.world.paddles[0]))


def beam_quads(view: FieldView, beam: FinishingShot) -> bytes:
    """For beam.frag: the column that it would clear, and the one that it just has."""
    half_height, columns = view.world.paddles[0].y / 2, []
    if can_fire(view, beam):
        columns.append((_muzzle_x(view), beam.width, 1.0, 0.0))
    age = max(view.time - beam.fired_at * TICK, 0)
    if age < BEAM_SECONDS:
        columns.append((beam.fired_x, beam.fired_width, 0.0, 1 - age / BEAM_SECONDS))
    records = b""
    for x, width, *style in columns:
        left, right = max(x - width / 2, 0), min(x + width / 2, view.world.rules.width)
        place = ((left + right) / 2, half_height, (right - left) / 2, half_height)
        records += QUAD.pack(*place, 0, 0, 0, 0, *BEAM_COLOR, 0, 3, *style)
    return records


def draw_charge(canvas: Canvas, view: FieldView, beam: FinishingShot) -> None:
    """Sparks that gather at the muzzle, and light that climbs the field's sides with each shot."""
    world = view.world
    if world.ends_at is not None:
        return
    if beam.is_endgame:
        _sides(canvas, view, beam.width / WIDEST)
    if not beam.charge:
        return
    x, y = _muzzle_x(view), world.paddles[0].y - world.rules.paddle_radius
    size = 1 + beam.width / WIDEST
    # Flat and gold, so that it is never taken for a ball.
    half = (0.3 + 2.2 * beam.charge) * size
    canvas.line((x - half, y - 0.2), (x + half, y - 0.2), 0.5, GOLD, glow=1 + 4 * beam.charge)
    if can_fire(view, beam):
        bob = 0.3 * math.sin(view.time * 6)
        for height, paint in (3.8, NIGHT), (3.0, WHITE):
            canvas.sprite("icon/arrow", x, y - 2.4 + bob, height, paint, turn=-math.pi / 2)
    elif beam.is_charging:
        _sparks(canvas, x, y, 7 * size, beam.charge, view.time)


def _muzzle_x(view: FieldView) -> float:
    paddle = view.world.paddles[0]
    return beam_x(view.world, view.between(paddle.previous_x, paddle.x), paddle.width)


def _sparks(canvas: Canvas, x: float, y: float, reach: float, charge: float, now: float) -> None:
    turns = -math.pi * (SPARKS + 0.5) / len(SPARKS)
    fallen = (now * 1.4 + SPARKS * 0.618) % 1
    away = 1 + reach * (1 - fallen**2)
    records = quads(len(SPARKS))
    records[:, 2:] = (0.3 + 0.7 * charge, 0.1, 0, 0, 0, 0, *BEAM_COLOR, 0, 0.8, 1, 0)
    records[:, 0], records[:, 1] = x + away * np.cos(turns), y + away * np.sin(turns)
    records[:, 11], records[:, 12] = fallen * (0.3 + 0.7 * charge), turns
    canvas.shapes += records.tobytes()


def _sides(canvas: Canvas, view: FieldView, share: float) -> None:
    rules = view.world.rules
    top = rules.height * 0.8 * (1 - share)
    for x in (-0.35, rules.width + 0.35):
        color = faded(rgb(0xFFD070, gain=1 + 0.5 * share), 0.9)
        canvas.line((x, rules.height), (x, top), 0.7, color, glow=2 + 1.5 * share)
