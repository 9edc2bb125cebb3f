"""Words on the field: small labels that float up, and banners."""

import numpy as np

from glbreakout.render.art import shared_art
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import GOLD, MUTED, TEXT, faded, rgb
from glbreakout.render.effects.drop_looks import TOKEN_REACH
from glbreakout.render.effects.marks import Mark
from glbreakout.sim.arrays import Floats
from glbreakout.sim.world import World

LABEL_SECONDS, BANNER_SECONDS = 1.0, 1.0
LABEL_SIZE, LINE = 2.5, 3.2  # field units
RISE = 4.0  # in a label's life. All rise alike, so those that start apart stay apart
FADE_WITHIN = 1.5  # units of a drop
# Where a label may start, from where it is wanted: (2, n), nearest first.
_GRID = np.mgrid[-24:25:4, -18:13].reshape(2, -1) * 1.0
OFFSETS = _GRID[:, np.hypot(*_GRID).argsort(kind="stable")]


def placed_label(label: Mark, others: list[Mark], world: World) -> Mark | None:
    """Moved clear of the other labels and, if it can be, of where the drops will fall."""
    rules, half = world.rules, _half_width(label)
    margin = rules.paddle_inset + rules.paddle_radius + LINE
    x = (label.x + OFFSETS[0]).clip(half, rules.width - half)
    y = (label.y + OFFSETS[1]).clip(margin + RISE, rules.height - margin)
    free = np.ones(len(x), bool)
    for other in others:
        beside = np.abs(x - other.x) >= half + _half_width(other)
        free &= beside | (np.abs(y - _height(other, label.born)) >= LINE)
    if not free.any():
        return None
    drops, fall = world.drops, rules.drop_speed * LABEL_SECONDS / 2
    paths = drops.position + drops.heading * fall  # their middles
    crossed = _gaps(x, y - RISE / 2, half, paths, fall + RISE / 2) < FADE_WITHIN
    best = (free * (2 - crossed)).argmax()
    return label._replace(x=float(x[best]), y=float(y[best]))


def draw_label(canvas: Canvas, label: Mark, now: float, drops: Floats) -> None:
    """It fades out before any of the `drops`, (2, n), can touch it."""
    y, left = _height(label, now), 1 - (now - label.born) / LABEL_SECONDS
    [gap] = _gaps(np.array([label.x]), np.array([y]), _half_width(label), drops).tolist()
    if (alpha := min(3 * left, gap / FADE_WITHIN, 1)) > 0:
        color = faded(TEXT if label.strength > 0 else rgb(0xFF8878), alpha)
        canvas.text(label.text, label.x, y, LABEL_SIZE, color, CENTRE, border=4)


def draw_banner(canvas: Canvas, banner: Mark, now: float, world: World) -> None:
    """Under the paddle: the player is looking there, and no ball that can be saved is."""
    rules, age = world.rules, max(now - banner.born, 0) / BANNER_SECONDS
    room = rules.paddle_inset - rules.paddle_radius
    x, y, alpha = rules.width / 2, rules.height - room * 0.44, min(5 * (1 - age), 1)
    arriving = max(1 - age * 8, 0) ** 2
    if banner.strength < 0:  # bad news sinks away
        canvas.text(banner.text, x, y + age, room * 0.75, faded(MUTED, alpha), CENTRE, border=4)
        return
    size = room * (1 - 0.5 * arriving)
    canvas.gilded_text(banner.text, x, y, size, faded(GOLD, alpha))
    start = canvas.art.font.width(banner.text, size) / 2 + 2.5
    end = start + (8 + 3 * banner.strength) * (1 - arriving)
    for side in (-1, 1):
        canvas.line((x + side * start, y), (x + side * end, y), 0.2, faded(GOLD, alpha), glow=1)


def _half_width(label: Mark) -> float:
    return shared_art().font.width(label.text, LABEL_SIZE) / 2 + 0.6


def _height(label: Mark, now: float) -> float:
    return label.y - RISE * (now - label.born) / LABEL_SECONDS


def _gaps(x: Floats, y: Floats, half_width: float, drops: Floats, stretch: float = 0) -> Floats:
    """From a label at each place to the nearest drop, which is stretched up and down."""
    across = np.abs(x[:, None] - drops[0]) - half_width
    down = np.abs(y[:, None] - drops[1]) - LINE / 2 - stretch
    return np.maximum(across, down).min(axis=1, initial=np.inf) - TOKEN_REACH
