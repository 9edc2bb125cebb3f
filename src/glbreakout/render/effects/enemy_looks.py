"""How the small enemies look, and how any enemy warns of its attack."""

from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import ICE, NIGHT, TEXT, Rgba, rgb
from glbreakout.render.effects.boss_looks import draw_core, draw_live_boss
from glbreakout.render.effects.threats import THREAT, draw_aiming_line, draw_target, draw_threats
from glbreakout.render.scene import FieldView
from glbreakout.render.viewport import Rect
from glbreakout.sim.arrays import point
from glbreakout.sim.enemies.kinds import ENEMIES, EnemyType
from glbreakout.sim.entities import Enemy
from glbreakout.sim.rules import TICK, ticks

# Each one's paint, and its picture's height over its radius.
ENEMY_LOOKS: dict[EnemyType, tuple[Rgba, float]] = {
    EnemyType.MOTE: (rgb(0x30F0C0), 2.6),
    EnemyType.SENTRY: (rgb(0xC8D4FF), 2.1),
}
FLASH_SECONDS = 0.25


def draw_enemy(
    canvas: Canvas,
    eyes: Canvas,
    enemy_type: EnemyType,
    x: float,
    y: float,
    radius: float,
    flash: float = 0,
) -> None:
    """Of any type, at rest. `eyes` is a canvas above `canvas`."""
    kind = ENEMIES[enemy_type]
    if kind.boss:
        draw_core(canvas, enemy_type, x, y, radius, flash=flash)
        return
    paint, scale = ENEMY_LOOKS[enemy_type]
    name, socket = f"enemy/{enemy_type.name.lower()}", radius * scale * 0.13
    canvas.disc(x, y, radius * 1.55, NIGHT)  # a dark ground parts it from the bricks below
    if kind.attack_seconds:
        draw_threats(canvas, "thorns", point(x, y), radius * 4.2)
    else:
        canvas.disc(x, y, radius * 1.38, TEXT, stroke=radius * 0.11)
    canvas.sprite(name, x, y, radius * scale, paint, Finish.BROOCH, flash=flash)
    eyes.disc(x, y, socket, NIGHT)
    eyes.disc(x, y, socket * 0.75, THREAT if kind.attack_seconds else ICE)
    eyes.box(Rect.around(x, y, socket * 0.36, socket * 1.25), NIGHT, socket)


def draw_live_enemy(lower: Canvas, upper: Canvas, view: FieldView, enemy: Enemy) -> None:
    world = view.world
    x = view.between(enemy.previous_x, enemy.x)
    y = view.between(enemy.previous_y, enemy.y)
    flash = min(max(1 - (view.time - enemy.hit_at * TICK) / FLASH_SECONDS, 0), 1)
    charge = 1 - enemy.countdown / ticks(world.rules.warning_seconds)
    for aim in enemy.aims:
        target = (aim, world.paddles[0].y)
        draw_aiming_line(lower, (x, y), target, charge, view.time)
        draw_target(upper, *target, charge)
    if not enemy.kind.boss:
        draw_enemy(lower, upper, enemy.type, x, y, enemy.kind.radius, flash)
        return
    if enemy.aims:  # thorns grow from behind it
        draw_threats(lower, "thorns", point(x, y), enemy.kind.radius * (3.1 + 0.7 * charge), charge)
    draw_live_boss(lower, view, enemy, x, y, flash)
