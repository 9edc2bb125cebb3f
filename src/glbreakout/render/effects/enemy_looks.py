"""How enemies look."""

from glbreakout.render.canvas import Canvas, Finish
from glbreakout.render.colors import ICE, NIGHT, Rgba, faded, rgb
from glbreakout.render.scene import FieldView
from glbreakout.render.viewport import Rect
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Enemy
from glbreakout.sim.rules import TICK, ticks

THREAT = rgb(0xFF2410, gain=1.8)

# Each enemy's paint, and its picture's height over its radius.
ENEMY_LOOKS: dict[EnemyType, tuple[Rgba, float]] = {
    EnemyType.MOTE: (rgb(0x30F0C0), 2.6),
    EnemyType.SENTRY: (rgb(0xC8D4FF), 2.6),
    EnemyType.WARDEN: (rgb(0x20C890), 2.8),
    EnemyType.WEAVER: (rgb(0x40A0FF), 2.8),
    EnemyType.EMPRESS: (rgb(0xC050FF), 3.1),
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
    canvas.sprite(name, x, y, radius * scale, paint, Finish.BROOCH, flash=flash)
    socket = radius * scale * 0.13
    eyes.disc(x, y, socket, NIGHT)
    eyes.disc(
        x, y, socket * 0.75, ICE if enemy_type == EnemyType.MOTE else THREAT, glow=socket * 1.2
    )
    eyes.box(Rect.around(x, y, socket * 0.36, socket * 1.25), NIGHT, socket)


def draw_live_enemy(lower: Canvas, upper: Canvas, view: FieldView, enemy: Enemy) -> None:
    world = view.world
    x = view.between(enemy.previous_x, enemy.x)
    y = view.between(enemy.previous_y, enemy.y)
    flash = min(max(1 - (view.time - enemy.hit_at * TICK) / 0.25, 0), 1)
    draw_enemy(lower, upper, enemy.type, x, y, enemy.kind.radius, flash)
    charge = 1 - enemy.countdown / ticks(world.rules.warning_seconds)
    for aim in enemy.aims:
        target = (aim, world.paddles[0].y)
        lower.line((x, y), target, 0.12 + 0.16 * charge, faded(THREAT, 0.2 + 0.4 * charge), 1.0)
        upper.disc(*target, 3.4 - 2 * charge, faded(THREAT, 0.4 + 0.6 * charge), stroke=0.3)
