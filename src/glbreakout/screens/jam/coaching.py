"""Draws Jewel Jam's help in play: the hint, and why three jewels are not a set."""

import math

from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import ICE, MUTED, NIGHT, TEXT, WHITE, faded, rgb
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.jam.runner import JamRunner
from glbreakout.sim.bricks.jewel_sets import distinct_traits
from glbreakout.sim.jam.jam import COLUMNS, MIDDLE, ROWS

WRONG = rgb(0xFF8878)
TRAITS = ("Colour", "Shape", "Count")
VERDICTS = {1: "all alike", 2: "two alike, one not", 3: "all different"}


def draw_hint(scene: Scene, runner: JamRunner, board: Rect) -> None:
    """Frames the jewels of a set, each with an arrow towards the gold column."""
    canvas, tags = scene.layer(), scene.layer()
    unit, strength = board.height / ROWS, runner.hint_strength
    color = faded(WHITE, strength * (0.75 + 0.25 * math.sin(4 * runner.time)))
    is_lined_up = all(runner.run.world.column[row] == variety for row, variety in runner.hint)
    for row, variety in runner.hint:
        columns = (c for c, each in enumerate(runner.run.world.rows[row]) if each == variety)
        column = min(columns, key=lambda column: abs(column - MIDDLE))
        x = board.x + (column + runner.slides[row] + 0.5) % COLUMNS * 2 * unit
        y = board.y + (row + 0.5) * unit
        frame = Rect.around(x, y, 1.8 * unit, 0.94 * unit)
        canvas.box(frame, color, 0.2 * unit, 0.05 * unit, 0.16 * unit)
        if row == runner.hint[0][0]:
            tag = Rect.around(x, frame.y - 0.14 * unit, 1.5 * unit, 0.42 * unit)
            tags.box(tag, faded(NIGHT, strength), unit / 4)
            tags.box(tag, color, unit / 4, 0.03 * unit)
            tags.text(
                "Score it" if is_lined_up else "Hint",
                *tag.centre,
                0.3 * unit,
                faded(WHITE, strength),
                CENTRE,
            )
        if way := (column < MIDDLE) - (column > MIDDLE):
            turn = math.pi * (way < 0)
            canvas.sprite("icon/arrow", x + way * 1.06 * unit, y, 0.4 * unit, color, turn=turn)


def draw_explanation(canvas: Canvas, runner: JamRunner, board: Rect) -> None:
    """Frames the three that came closest, and judges each of their traits."""
    top, unit = runner.missed_top, board.height / ROWS
    if top is None:
        return
    three = Rect.around(board.centre[0], board.y + (top + 1.5) * unit, 2.1 * unit, 3.1 * unit)
    canvas.box(three, WRONG, 0.22 * unit, 0.07 * unit, 0.2 * unit)
    away = 3.25 * unit * (1 if top < ROWS // 2 - 1 else -1)
    plate = Rect.around(three.centre[0], three.centre[1] + away, 6.6 * unit, 3 * unit)
    canvas.box(plate, faded(NIGHT, 0.97), 0.25 * unit)
    canvas.box(plate, faded(WRONG, 0.7), 0.25 * unit, 0.03 * unit)
    canvas.text("No set", plate.centre[0], plate.y + 0.55 * unit, 0.5 * unit, WRONG, CENTRE)
    counts = distinct_traits(*runner.run.world.column[top : top + 3])
    for line, (trait, count) in enumerate(zip(TRAITS, counts, strict=True)):
        x, y, size = plate.x + 0.6 * unit, plate.y + (1.25 + 0.6 * line) * unit, 0.38 * unit
        if count == 2:
            canvas.text("×", x, y, 1.6 * size, WRONG, CENTRE)
        else:
            canvas.sprite("icon/check", x, y, size, ICE)
        canvas.text(trait, x + 0.45 * unit, y, size, TEXT)
        canvas.text(VERDICTS[count], x + 2.1 * unit, y, size, WRONG if count == 2 else MUTED)
