"""How enemies look."""

from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import ICE, NIGHT, TEXT, Rgba, rgb
from glbreakout.render.effects.threats import THREAT, draw_aiming_line, draw_target, draw_threats
from glbreakout.render.scene import FieldView
from glbreakout.render.viewport import Rect
from glbreakout.sim.arrays import point
from glbreakout.sim.enemies.bosses import SHIELD
from glbreakout.sim.enemies.kinds import ENEMIES, EnemyType
from glbreakout.sim.entities import Enemy
from glbreakout.sim.rules import TICK, ticks

# Each enemy's paint, and its picture's height over its radius.
ENEMY_LOOKS: dict[EnemyType, tuple[Rgba, float]] = {
    EnemyType.MOTE: (rgb(0x30F0C0), 2.6),
    EnemyType.SENTRY: (rgb(0xC8D4FF), 2.1),
    EnemyType.WARDEN: (rgb(0x20C890), 2.8),
    EnemyType.WEAVER: (rgb(0x40A0FF), 2.8),
    EnemyType.EMPRESS: (rgb(0xC050FF), 3.1),
    EnemyType.MAGPIE: (rgb(0x6080FF), 2.8),
    EnemyType.OWL: (rgb(0xD09040), 2.8),
    EnemyType.DJINN: (rgb(0xFF60D0), 2.8),
}


def draw_enemy(
    canvas: Canvas,
    eyes: Canvas,
    enemy_type: EnemyType,
    x: float,
    y: float,
    radius: float,
    flash: float = 0,
) -> None:
    """`eyes` is a canvas above `canvas`."""
    paint, scale = ENEMY_LOOKS[enemy_type]
    name = f"enemy/{enemy_type.name.lower()}"
    name = name if name in canvas.art.cells else "enemy/weaver"
    kind, socket = ENEMIES[enemy_type], radius * scale * 0.13
    if not kind.boss:  # a dark ground parts it from the bricks that it flies over
        canvas.disc(x, y, radius * 1.55, NIGHT)
        if kind.attack_seconds:
            draw_threats(canvas, "thorns", point(x, y), radius * 4.2)
        else:
            canvas.disc(x, y, radius * 1.38, TEXT, stroke=radius * 0.11)
    canvas.sprite(name, x, y, radius * scale, paint, Finish.BROOCH, flash=flash)
    if kind.boss:
        draw_threats(canvas, "thorns", point(x, y), socket * 4.2)
    eyes.disc(x, y, socket, NIGHT)
    eyes.disc(x, y, socket * 0.75, THREAT if kind.attack_seconds else ICE)
    eyes.box(Rect.around(x, y, socket * 0.36, socket * 1.25), NIGHT, socket)


def draw_live_enemy(lower: Canvas, upper: Canvas, view: FieldView, enemy: Enemy) -> None:
    world = view.world
    x = view.between(enemy.previous_x, enemy.x)
    y = view.between(enemy.previous_y, enemy.y)
    flash = min(max(1 - (view.time - enemy.hit_at * TICK) / 0.25, 0), 1)
    charge = 1 - enemy.countdown / ticks(world.rules.warning_seconds)
    for aim in enemy.aims:
        target = (aim, world.paddles[0].y)
        draw_aiming_line(lower, (x, y), target, charge, view.time)
        draw_target(upper, *target, charge)
    draw_enemy(lower, upper, enemy.type, x, y, enemy.kind.radius, flash)
    if world.tick < enemy.shielded_until:
        _shield(upper, enemy, x, y, (enemy.shielded_until - world.tick) / SHIELD)


def _shield(canvas: Canvas, enemy: Enemy, x: float, y: float, left: float) -> None:
    """A bubble of frosted glass, with a padlock and a bar of the time left."""
    radius = enemy.kind.radius * 1.5 + 1
    bubble = Rect.around(x, y, 2 * radius, 2 * radius)
    canvas.box(bubble, rgb(0x587898, 0.5), radius)
    canvas.box(bubble.inset(-0.35), NIGHT, radius + 1, stroke=1.2)
    canvas.box(bubble, rgb(0xD8F0FF, gain=1.2), radius, stroke=0.5, glow=2.5)
    plate = Rect.around(x, bubble.bottom, 15, 4.4)
    canvas.box(plate, NIGHT, 2.2)
    canvas.box(plate, TEXT, 2.2, stroke=0.2)
    canvas.sprite("icon/lock", plate.x + 2.6, bubble.bottom, 3.0, TEXT)
    canvas.box(Rect(plate.x + 4.8, bubble.bottom - 0.5, 8.4 * min(left, 1), 1), ICE, 0.5)
