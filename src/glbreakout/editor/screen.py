"""The editor's screen, which routes input to its parts and lays them out."""

from pathlib import Path

from glbreakout.core.actions import Action
from glbreakout.core.errors import UserError
from glbreakout.core.inputs import (
    Device,
    Input,
    Interrupted,
    PointerDown,
    PointerMoved,
    PointerUp,
    Press,
    Scrolled,
)
from glbreakout.core.plural import plural
from glbreakout.editor import layout, report
from glbreakout.editor.command_button import shortcut_of
from glbreakout.editor.commands import build_commands
from glbreakout.editor.drawing import tools
from glbreakout.editor.drawing.document import Document
from glbreakout.editor.drawing.grid_painter import GridPainter
from glbreakout.editor.drawing.grid_widget import GridWidget
from glbreakout.editor.drawing.tool_state import StrokeMode, Tool, ToolState
from glbreakout.editor.files.file_actions import FileActions
from glbreakout.editor.files.level_file import OpenedLevel, open_level
from glbreakout.editor.palette import Palette
from glbreakout.editor.testing.checks import Checks
from glbreakout.editor.testing.playtester import Playtester
from glbreakout.render.canvas import CENTRE, RIGHT, Canvas
from glbreakout.render.colors import GOLD, MUTED
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.ui.form import Form
from glbreakout.ui.services import Services

GRID = 0  # the grid's index among the widgets
MESSAGE_SECONDS = 5.0
SIDESTEP_COST = 4.0  # of sideways distance, relative to forward distance, as the focus moves

# The hint while the grid has the focus: before a span, and during one.
PROMPTS = {
    Device.MOUSE: (
        "Left button uses the tool  ·  right button erases  ·  wheel zooms  ·  middle button pans",
        "Let go or click to place it  ·  right button cancels",
    ),
    Device.KEYS: (
        "Arrows move  ·  Space uses the tool  ·  Backspace erases  ·  Tab goes to the buttons",
        "Arrows move  ·  Space places it  ·  Esc cancels",
    ),
    Device.GAMEPAD: (
        "A uses the tool  ·  X erases  ·  Start goes to the buttons and back",
        "A places it  ·  B cancels",
    ),
}


def open_editor(services: Services, path: Path | None = None, number: int | None = None) -> None:
    """Raises UserError, and opens nothing, if the level can't be read."""
    edit(services, open_level(path, number))


def edit(services: Services, opened: OpenedLevel) -> None:
    editor = Editor(services, opened)
    services.screens.push(editor)
    editor.file_actions.offer_draft()


class Editor(Form):
    def __init__(self, services: Services, opened: OpenedLevel) -> None:
        super().__init__(services)
        self.tool_state = ToolState(Document(opened.level), tools.PENCIL)
        self.file_actions = FileActions(services, self.tool_state, self.say, opened)
        self.grid_widget = GridWidget(self.tool_state, services.controls)
        self.palette = Palette(self.tool_state.brush, self._ensure_drawing_tool)
        self.checks = Checks()
        self.playtester = Playtester(services, self.tool_state, self.say)
        self.message, self._message_until = "", 0.0
        self._painter = GridPainter(self.tool_state, self.grid_widget)
        self._commands = commands = build_commands(
            services,
            self.grid_widget,
            self.palette,
            self.file_actions,
            self.playtester,
            self.choose_tool,
        )
        self._shortcuts = {each.shortcut: each for each in commands.shown + commands.keys_only}
        self.widgets = [self.grid_widget, *commands.shown, *self.palette.widgets]
        self._last_button = self.widgets.index(commands.tools[0])
        self.checks.update(self.tool_state.document)

    def say(self, message: str) -> None:
        self.message, self._message_until = message, self.services.time + MESSAGE_SECONDS

    def choose_tool(self, tool: Tool) -> None:
        self.tool_state.tool = tool
        self._focus_grid()

    def _ensure_drawing_tool(self) -> None:
        if self.tool_state.tool not in (tools.LINE, tools.RECTANGLE, tools.FILL):
            self.tool_state.tool = tools.PENCIL

    def back(self) -> None:
        if self.tool_state.stroke:
            self.tool_state.cancel()
        elif self.focus != GRID:
            self._focus_grid()
        elif self.tool_state.selection:
            self.tool_state.selection = None
        else:
            self.file_actions.leave_editor()

    def leave(self) -> None:
        self._end_stroke()
        self.checks.close()
        self.file_actions.close()

    def handle_dropped_file(self, path: Path) -> bool:
        self._end_stroke()
        try:
            self.file_actions.replace_with(open_level(path, 1))
        except UserError as error:
            self.services.notices.say(str(error))
        return True

    def handle(self, event: Input) -> None:
        grid_widget, on_grid = self.grid_widget, self.focus == GRID
        match event:
            case Press() if command := self._shortcuts.get(shortcut_of(event)):
                if command.repeats or not event.repeat:
                    if command not in self._commands.view:
                        self._end_stroke()
                    command.activate()
            case Press(key="tab") | Press(key="", action=Action.PAUSE):
                if not event.repeat:
                    self._end_stroke()
                    self._swap_focus()
            case Press(menu=menu) if on_grid and menu != Action.BACK:
                grid_widget.handle_press(event)
            case PointerMoved(x, y) | PointerDown(x, y) | PointerUp(x, y) if (
                grid_widget.is_dragging or grid_widget.rect.contains(x, y)
            ):
                self._focus_grid()
                grid_widget.handle_pointer(event)
            case Scrolled():
                grid_widget.handle_pointer(event)
            case Interrupted():
                grid_widget.release()
            case PointerDown(button=2) | Press(menu=Action.CONFIRM) if self.tool_state.stroke:
                self._end_stroke()
            case PointerDown(button=1):
                self._end_stroke()
                super().handle(event)
            case PointerDown():
                pass  # the right button erases here, so a click just off the grid must not leave
            case _:
                super().handle(event)

    def _end_stroke(self) -> None:
        """Commits a freehand stroke, and cancels an unfinished span."""
        if (stroke := self.tool_state.stroke) and stroke.tool.mode == StrokeMode.SPAN:
            self.tool_state.cancel()
        self.grid_widget.release()

    def _focus_grid(self) -> None:
        self._last_button, self.focus = self.focus or self._last_button, GRID

    def _swap_focus(self) -> None:
        if self.focus == GRID:
            self.focus = self._last_button
        else:
            self._focus_grid()

    def _move_focus(self, across: int, down: int) -> None:
        """Prefers the same row or column, and skips the grid. Form's rule would zigzag here."""
        x, y = self.widgets[self.focus].rect.centre
        costs = {}
        for index, widget in enumerate(self.widgets):
            rect = widget.rect
            ahead = (rect.centre[0] - x) * across + (rect.centre[1] - y) * down
            aside = max(rect.x - x, x - rect.right) if down else max(rect.y - y, y - rect.bottom)
            if index != GRID and widget.enabled and ahead > 10:
                costs[index] = ahead + SIDESTEP_COST * max(aside, 0) * (1 if down else 10)
        self.focus = min(costs, key=costs.__getitem__, default=self.focus)

    def update(self, seconds: float) -> None:
        self.grid_widget.update()
        self.file_actions.keep_draft()
        self.checks.update(self.tool_state.document)
        if playtest := self.playtester.bot:
            playtest.advance(seconds)

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        document, check_result = self.tool_state.document, self.checks.result
        scene.theme = document.details.theme
        rects = layout.arrange(scene, canvas, self._commands, self.palette)
        self.notice_area = self.grid_widget.rect = rects.grid
        walled = check_result.walled if check_result else None
        playtest = self.playtester.bot
        heat = playtest.heat if playtest else None
        self._painter.draw(scene, walled, heat, self.focus == GRID)

        report.draw_title(canvas, rects.title, document, self.file_actions.file)
        first = rects.report._replace(height=rects.report.height / 2)
        second = first._replace(y=first.bottom)
        report.draw_checks(canvas, first, self.checks, document)
        if playtest:
            report.draw_playtest(canvas, second, playtest)
        else:
            self._draw_position(canvas, second)
        self._draw_hint_line(canvas, rects.hint)

    def _draw_position(self, canvas: Canvas, line: Rect) -> None:
        camera, (row, column), y = self.grid_widget.camera, self.grid_widget.cursor, line.centre[1]
        columns = plural("{} column", "{} columns", camera.grid.columns)
        rows = plural("{} row", "{} rows", camera.grid.rows)
        zoom = f"  ·  zoom {camera.zoom:.0%}" if camera.zoom > 1 else ""
        canvas.text(f"{columns}, {rows}{zoom}", line.x + 26, y, 14, MUTED)
        position = f"Row {row + 1:,}, column {column + 1:,}"
        if box := self.tool_state.outline or self.tool_state.selection:
            position = f"{box.columns:,} × {box.rows:,}  ·  {position}"
        canvas.text(position, line.right, y, 14, MUTED, RIGHT, line.width * 0.45)

    def _draw_hint_line(self, canvas: Canvas, line: Rect) -> None:
        self.grid_widget.hint = PROMPTS[self.services.controls.device][
            self.tool_state.outline is not None
        ]
        if self.message and self.services.time < self._message_until:
            canvas.text(self.message, *line.centre, 16, GOLD, CENTRE, line.width)
        else:
            self.draw_hint(canvas, *line.centre, line.width)
