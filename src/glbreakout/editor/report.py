"""The editor's status lines: name and file, warnings, the cursor and the bot's results."""

from pathlib import Path

import numpy as np

from glbreakout.core.errors import printable
from glbreakout.core.plural import plural
from glbreakout.editor.drawing.document import Document
from glbreakout.editor.drawing.grid_painter import heat_colors
from glbreakout.editor.drawing.grid_widget import GridWidget
from glbreakout.editor.groups.group_tools import point_of
from glbreakout.editor.testing.bot_playtest import RUNS, TIME_LIMIT, BotPlaytest
from glbreakout.editor.testing.checks import Checks
from glbreakout.render.canvas import CENTRE, RIGHT, Canvas
from glbreakout.render.colors import DIM, GOLD, ICE, MUTED, NIGHT, rgb
from glbreakout.render.viewport import Rect
from glbreakout.ui.text import format_time

SIZE = 15.0
WARNING = rgb(0xFF8878)
SCALE_WIDTH, SCALE_STEPS = 72.0, 18


def draw_title(canvas: Canvas, rect: Rect, document: Document, file: Path | None) -> None:
    canvas.text(printable(document.details.name), rect.x, rect.y + 11, 23, GOLD, width=rect.width)
    where = printable(file.name) if file else "No file yet"
    state = f"Unsaved  ·  {where}" if document.unsaved else where
    canvas.text(state, rect.x, rect.y + 35, 14, MUTED, width=rect.width)


def draw_checks(canvas: Canvas, line: Rect, checks: Checks, document: Document) -> None:
    x, y, result = line.x, line.centre[1], checks.result
    if result is None or not checks.is_current(document):
        text, color = "Checking…", MUTED
    elif result.warnings:
        warning = ". ".join(result.warnings)
        text, color = f"{warning[0].upper()}{warning[1:]}.", WARNING
        canvas.disc(x + 9, y, 8.5, WARNING)
        canvas.text("!", x + 9, y, 14, NIGHT, CENTRE)
    else:
        text, color = f"{result.breakable:,} to break, and none is walled in.", ICE
        canvas.sprite("icon/check", x + 9, y, 20, ICE)
    canvas.text(text, x + 26, y, SIZE, color, width=line.width - 26)


def draw_position(canvas: Canvas, line: Rect, widget: GridWidget) -> None:
    """The size of the grid that the cursor is in, and where it is."""
    state, layer, zoom, y = widget.tool_state, widget.layer, widget.camera.zoom, line.centre[1]
    layer = state.layer if widget.is_on_spots else layer
    columns = plural("{} column", "{} columns", layer.box.columns)
    size = f"{columns}, {plural('{} row', '{} rows', layer.box.rows)}"
    size = size if layer.group is None else f"Group {layer.group + 1}: {size}"
    canvas.text(
        size + f"  ·  zoom {zoom:.0%}" * (zoom > 1),
        line.x + 26,
        y,
        14,
        MUTED,
        width=line.width * 0.55 - 30,
    )
    if widget.is_on_spots:
        position = "x {:g}, y {:g}".format(*point_of(widget.spot))
    else:
        position = "Row {:,}, column {:,}".format(*(each + 1 for each in widget.cursor))
    if box := state.outline or state.selection:
        position = f"{box.columns:,} × {box.rows:,}  ·  {position}"
    canvas.text(position, line.right, y, 14, MUTED, RIGHT, line.width * 0.45)


def draw_playtest(canvas: Canvas, line: Rect, playtest: BotPlaytest) -> None:
    y, times, typical = line.centre[1], playtest.clearing_seconds, playtest.typical_seconds
    if not playtest.is_over:
        canvas.text(f"The bot is on run {playtest.runs + 1} of {RUNS}…", line.x, y, SIZE)
        bar = Rect(line.x + 210, y - 2.5, line.width - 210, 5)
        canvas.box(bar, DIM, 2.5)
        canvas.box(bar._replace(width=bar.width * playtest.progress), GOLD, 2.5)
        return
    if typical is None:
        text = f"The bot cleared {len(times)} of {RUNS} runs within {format_time(TIME_LIMIT)}."
    else:
        spread = f"{format_time(min(times))} to {format_time(max(times))}"
        text = (
            f"Typical time {format_time(typical)}  ·  {spread}  ·  {len(times)} of {RUNS} cleared"
        )
    canvas.text(text, line.x, y, SIZE, GOLD, width=line.width - SCALE_WIDTH - 112)
    left, step = line.right - SCALE_WIDTH - 30, SCALE_WIDTH / SCALE_STEPS
    canvas.text("Falls first", left - 6, y, 13, MUTED, RIGHT)
    colors = heat_colors(np.linspace(0, 1, SCALE_STEPS)).tolist()
    for index, (red, green, blue, _) in enumerate(colors):
        canvas.box(Rect(left + index * step, y - 5, step + 1, 10), (red, green, blue, 1.0))
    canvas.text("last", line.right, y, 13, MUTED, RIGHT)
