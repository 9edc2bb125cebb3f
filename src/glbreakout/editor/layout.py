"""The editor's layout: toolbars beside the grid, or beneath it in a tall window."""

from dataclasses import dataclass

from glbreakout.editor.command_button import CommandButton
from glbreakout.editor.commands import Commands
from glbreakout.editor.drawing.grid_widget import FIELD
from glbreakout.editor.palette import CAPTION_HEIGHT, Palette
from glbreakout.render.canvas import Canvas
from glbreakout.render.colors import NIGHT, faded
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.ui.text import caption
from glbreakout.ui.widgets import spread

GAP = 14.0
HEADER, REPORT, FOOTER = 42.0, 52.0, 30.0  # heights
SIDES_WIDTH = (360.0, 520.0)  # of both columns together
SIDES_HEIGHT = 606.0
TRAY_HEIGHT = 348.0
ASPECT = FIELD.width / FIELD.height
TALL = 1100.0


@dataclass(frozen=True)
class EditorLayout:
    title: Rect
    grid: Rect
    report: Rect  # the warnings and the bot's results
    hint: Rect


def arrange(scene: Scene, canvas: Canvas, commands: Commands, palette: Palette) -> EditorLayout:
    viewport = scene.viewport.rect
    lay_out = _beneath if viewport.height >= TALL else _beside
    whole, grid = lay_out(scene, canvas, commands, palette)
    buttons = Rect(whole.right - 630, whole.y, 630, HEADER)
    spread(commands.file, buttons, len(commands.file), 5)
    return EditorLayout(
        title=Rect(whole.x + 2, whole.y, buttons.x - whole.x - GAP, HEADER),
        grid=grid,
        report=Rect(grid.x, grid.bottom + 10, grid.width, REPORT - 10),
        hint=Rect(whole.x, whole.bottom - FOOTER + 8, whole.width, FOOTER - 8),
    )


def _beside(
    scene: Scene, canvas: Canvas, commands: Commands, palette: Palette
) -> tuple[Rect, Rect]:
    area = scene.viewport.rect.inset(GAP)
    least, most = SIDES_WIDTH
    widest = (SIDES_HEIGHT - REPORT) * ASPECT
    sides = min(max(area.width - 2 * GAP - widest, least), most)
    width = min(area.width - 2 * GAP - sides, widest)
    whole = Rect.around(*area.centre, sides + 2 * GAP + width, HEADER + GAP + SIDES_HEIGHT + FOOTER)
    top = whole.y + HEADER + GAP
    left = _tray(canvas, Rect(whole.x, top - 3, sides * 0.43, SIDES_HEIGHT + 3))
    right = _tray(canvas, Rect(whole.right - sides * 0.57, top - 3, sides * 0.57, SIDES_HEIGHT + 3))

    y = _group(canvas, "Tools", commands.tools, left)
    y = _group(canvas, "Edit", commands.edit, left._replace(y=y))
    _group(canvas, "Zoom", commands.view, left._replace(y=y), columns=3, height=42)
    y = palette.arrange_bricks(scene, canvas, right)
    palette.arrange_drops(canvas, right._replace(y=y), 7)
    spread(commands.test, Rect(right.x, right.bottom - 42, right.width, 42), 2, 4)
    return whole, Rect(whole.x + sides * 0.43 + GAP, top, width, width / ASPECT)


def _beneath(
    scene: Scene, canvas: Canvas, commands: Commands, palette: Palette
) -> tuple[Rect, Rect]:
    area = scene.viewport.rect.inset(GAP)
    others = HEADER + GAP + REPORT + 12 + TRAY_HEIGHT + FOOTER
    height = min(area.height - others, (area.width - 6) / ASPECT)
    whole = Rect.around(*area.centre, area.width, height + others)
    grid = Rect(whole.x, whole.y + HEADER + GAP, whole.width, height).fit(ASPECT)
    tray = _tray(canvas, Rect(whole.x, grid.bottom + REPORT + 12, whole.width, TRAY_HEIGHT))
    width = (tray.width + GAP) / 4
    tools, edit, bricks, drops = (
        Rect(tray.x + index * width, tray.y, width - GAP, tray.height) for index in range(4)
    )

    _group(canvas, "Tools", commands.tools, tools, height=32)
    y = _group(canvas, "Edit", commands.edit, edit, height=32)
    _group(canvas, "Zoom", commands.view, edit._replace(y=y + 26), columns=3, height=48)
    palette.arrange_bricks(scene, canvas, bricks)
    palette.arrange_drops(canvas, drops, 6)
    spread(commands.test, Rect(drops.x, drops.bottom - 42, drops.width, 42), 2, 4)
    return whole, grid


def _tray(canvas: Canvas, rect: Rect) -> Rect:
    canvas.box(rect, faded(NIGHT, 0.7), 12)
    return Rect(rect.x + 7, rect.y + 3, rect.width - 14, rect.height - 10)


def _group(
    canvas: Canvas,
    title: str,
    commands: list[CommandButton],
    area: Rect,
    columns: int = 1,
    height: float = 28.5,
) -> float:
    """Returns where it ends."""
    caption(canvas, title, area.x + 2, area.y + 12)
    spread(commands, Rect(area.x, area.y + CAPTION_HEIGHT, area.width, height), columns, 3)
    return commands[-1].rect.bottom + 4
