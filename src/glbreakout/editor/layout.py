"""The editor's layout: toolbars beside the grid, or beneath it in a tall window."""

from dataclasses import dataclass

from glbreakout.editor.command_button import CommandButton
from glbreakout.editor.commands import Commands
from glbreakout.editor.palette import CAPTION_HEIGHT
from glbreakout.level.swept_area import FIELD
from glbreakout.render.canvas import Canvas
from glbreakout.render.colors import NIGHT, faded
from glbreakout.render.viewport import Rect
from glbreakout.ui.text import caption
from glbreakout.ui.widgets import spread

GAP = 14.0
HEADER, TIMELINE, REPORT, FOOTER = 42.0, 38.0, 48.0, 30.0  # heights
SIDES_WIDTH = (390.0, 520.0)  # of both columns together
SIDES_HEIGHT = 606.0
TRAY_HEIGHT = 356.0
BUTTON_HEIGHT = 36.0
ASPECT = FIELD.width / FIELD.height
TALL = 1100.0


@dataclass(frozen=True)
class EditorLayout:
    title: Rect
    grid: Rect
    panel: Rect  # the side panel's
    timeline: Rect
    report: Rect  # the warnings and the bot's results
    hint: Rect


def arrange(viewport: Rect, canvas: Canvas, commands: Commands) -> EditorLayout:
    """Places the commands that are always shown, and draws their trays."""
    lay_out = _beneath if viewport.height >= TALL else _beside
    whole, grid, panel = lay_out(viewport.inset(GAP), canvas, commands)
    buttons = Rect(whole.right - 690, whole.y, 690, HEADER)
    spread(commands.file, buttons, len(commands.file), 5)
    spread(commands.test, Rect(panel.x, panel.bottom - 42, panel.width, 42), 2, 4)
    return EditorLayout(
        title=Rect(whole.x + 2, whole.y, buttons.x - whole.x - GAP, HEADER),
        grid=grid,
        panel=panel._replace(height=panel.height - 50),
        timeline=Rect(grid.x - 3, grid.bottom + 10, grid.width + 6, TIMELINE - 10),
        report=Rect(grid.x, grid.bottom + TIMELINE + 6, grid.width, REPORT - 6),
        hint=Rect(whole.x, whole.bottom - FOOTER + 8, whole.width, FOOTER - 8),
    )


def _beside(area: Rect, canvas: Canvas, commands: Commands) -> tuple[Rect, Rect, Rect]:
    least, most = SIDES_WIDTH
    widest = (SIDES_HEIGHT - TIMELINE - REPORT) * ASPECT
    sides = min(max(area.width - 2 * GAP - widest, least), most)
    width = min(area.width - 2 * GAP - sides, widest)
    whole = Rect.around(*area.centre, sides + 2 * GAP + width, HEADER + GAP + SIDES_HEIGHT + FOOTER)
    top = whole.y + HEADER + GAP
    left = _tray(canvas, Rect(whole.x, top - 3, sides * 0.43, SIDES_HEIGHT + 3))
    right = _tray(canvas, Rect(whole.right - sides * 0.57, top - 3, sides * 0.57, SIDES_HEIGHT + 3))

    y = _group(canvas, "Tools", commands.tools, left)
    y = _group(canvas, "Add a group", commands.add, left._replace(y=y))
    y = _group(canvas, "Edit", commands.edit, left._replace(y=y))
    _group(canvas, "Zoom", commands.view, left._replace(y=y), columns=3)
    return whole, Rect(whole.x + sides * 0.43 + GAP, top, width, width / ASPECT), right


def _beneath(area: Rect, canvas: Canvas, commands: Commands) -> tuple[Rect, Rect, Rect]:
    below = TIMELINE + REPORT + 12
    others = HEADER + GAP + below + TRAY_HEIGHT + FOOTER
    height = min(area.height - others, (area.width - 6) / ASPECT)
    whole = Rect.around(*area.centre, area.width, height + others)
    grid = Rect(whole.x, whole.y + HEADER + GAP, whole.width, height).fit(ASPECT)
    half = Rect(whole.x, grid.bottom + below, (whole.width - GAP) / 2, TRAY_HEIGHT)
    left, right = _tray(canvas, half), _tray(canvas, half._replace(x=half.right + GAP))
    first = left._replace(width=(left.width - GAP) / 2)
    second = first._replace(x=first.right + GAP)

    y = _group(canvas, "Tools", commands.tools, first, height=44)
    _group(canvas, "Zoom", commands.view, first._replace(y=y + 8), columns=3, height=44)
    y = _group(canvas, "Add a group", commands.add, second, height=44)
    _group(canvas, "Edit", commands.edit, second._replace(y=y + 8), height=44)
    return whole, grid, right


def _tray(canvas: Canvas, rect: Rect) -> Rect:
    canvas.box(rect, faded(NIGHT, 0.7), 12)
    return Rect(rect.x + 7, rect.y + 3, rect.width - 14, rect.height - 10)


def _group(
    canvas: Canvas,
    title: str,
    commands: list[CommandButton],
    area: Rect,
    columns: int = 2,
    height: float = BUTTON_HEIGHT,
) -> float:
    """Returns where it ends."""
    caption(canvas, title, area.x + 2, area.y + 12)
    spread(commands, Rect(area.x, area.y + CAPTION_HEIGHT, area.width, height), columns, 3)
    return commands[-1].rect.bottom + 9
