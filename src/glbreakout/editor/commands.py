"""The table of the editor's commands, in the groups in which they are shown."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from glbreakout.editor.command_button import CommandButton
from glbreakout.editor.controls_help import ControlsHelp
from glbreakout.editor.details import Details
from glbreakout.editor.drawing import tools
from glbreakout.editor.drawing.grid_widget import GridWidget
from glbreakout.editor.drawing.tool_state import Tool, ToolState
from glbreakout.editor.files.file_actions import FileActions
from glbreakout.editor.files.level_file import blank
from glbreakout.editor.palette import Palette
from glbreakout.editor.picker import SetPicker
from glbreakout.editor.testing.play_test import PLAY_KEY
from glbreakout.editor.testing.playtester import Playtester
from glbreakout.ui.services import Services

TOOLS = (
    (tools.PENCIL, "P", "Draws freehand."),
    (tools.LINE, "L", "Draws a straight line."),
    (tools.RECTANGLE, "R", "Draws a filled rectangle."),
    (tools.FILL, "F", "Fills a patch of like cells."),
    (tools.ERASE, "E", "Clears bricks and their drops."),
    (tools.PICK, "I", "Takes a brick from the level into the palette."),
    (tools.SELECT, "S", "Marks cells to copy or delete. Start inside them to move them."),
    (tools.PAN, "H", "Drags the view of a level that is zoomed in."),
)
MIRROR_TITLES = {"off": "off", "left_right": "←→", "up_down": "↑↓", "both": "both"}


@dataclass(frozen=True)
class Commands:
    file: list[CommandButton]
    tools: list[CommandButton]
    edit: list[CommandButton]
    view: list[CommandButton]
    test: list[CommandButton]
    keys_only: list[CommandButton]  # shortcuts with no button of their own

    @property
    def shown(self) -> list[CommandButton]:
        return [*self.file, *self.tools, *self.edit, *self.view, *self.test]


def build_commands(
    services: Services,
    grid_widget: GridWidget,
    palette: Palette,
    files: FileActions,
    playtester: Playtester,
    choose_tool: Callable[[Tool], None],
) -> Commands:
    return Commands(
        _file_commands(services, grid_widget.tool_state, files),
        _tool_commands(grid_widget.tool_state, choose_tool),
        _edit_commands(grid_widget, choose_tool),
        _view_commands(grid_widget),
        _test_commands(playtester),
        _shortcuts(grid_widget, palette, choose_tool),
    )


def _file_commands(services: Services, state: ToolState, files: FileActions) -> list[CommandButton]:
    pick = partial(services.open, SetPicker, files.replace_with)
    details = partial(services.open, Details, state)
    controls = partial(services.open, ControlsHelp)
    rows = (
        ("New", "Ctrl+N", lambda: files.replace_with(blank()), "Starts a new level."),
        ("Open", "Ctrl+O", pick, "Opens a level of yours, of the campaign or of an installed set."),
        ("Save", "Ctrl+S", files.save, "Saves it as a TOML level."),
        ("Save as", "Ctrl+Shift+S", files.save_as, "Saves it under another name."),
        ("Details", "F2", details, "Its name, author, theme and size."),
        ("Controls", "F1", controls, "How to draw with the keys, the mouse or a gamepad."),
        ("Leave", "Esc", files.leave_editor, "Goes back to the menu."),
    )
    return [CommandButton(*row) for row in rows]


def _tool_commands(state: ToolState, choose_tool: Callable[[Tool], None]) -> list[CommandButton]:
    def button(tool: Tool, key: str, hint: str) -> CommandButton:
        choose = partial(choose_tool, tool)
        return CommandButton(tool.title, key, choose, hint, is_on=lambda: state.tool is tool)

    hint = "Repeats each stroke across the middle."
    mirror = CommandButton(
        "Mirror", "Y", state.next_mirror, hint, is_on=lambda: state.mirror != "off"
    )
    mirror.caption = lambda: f"Mirror {MIRROR_TITLES[state.mirror]}"
    return [*(button(*row) for row in TOOLS), mirror]


def _edit_commands(
    grid_widget: GridWidget, choose_tool: Callable[[Tool], None]
) -> list[CommandButton]:
    state = grid_widget.tool_state

    def paste() -> None:
        choose_tool(tools.SELECT)
        state.begin(tools.PASTE, grid_widget.cursor)

    undo_hint = "Takes back the last change."
    history = (
        ("Undo", "Ctrl+Z", state.undo, undo_hint, lambda: state.document.can_undo),
        ("Redo", "Ctrl+Y", state.redo, "Makes it again.", lambda: state.document.can_redo),
    )
    clipboard = (
        ("Cut", "Ctrl+X", state.cut, "Copies the selection and clears it.", state.has_selection),
        ("Copy", "Ctrl+C", state.copy, "Copies the selection.", state.has_selection),
        ("Paste", "Ctrl+V", paste, "Lays what was copied where you choose.", state.can_paste),
        ("Delete", "Del", state.delete, "Clears the selection.", state.has_selection),
    )
    return [
        *(CommandButton(*row, repeats=True) for row in history),
        *(CommandButton(*row) for row in clipboard),
    ]


def _view_commands(grid_widget: GridWidget) -> list[CommandButton]:
    def is_zoomed() -> bool:
        return grid_widget.camera.zoom > 1

    return [
        CommandButton(
            "In", "+", partial(grid_widget.zoom, 1), "Zooms in on the cursor.", repeats=True
        ),
        CommandButton(
            "Out", "−", partial(grid_widget.zoom, -1), "Zooms out.", is_zoomed, repeats=True
        ),
        CommandButton("Fit", "0", grid_widget.fit, "Shows the whole level.", is_zoomed),
    ]


def _test_commands(playtester: Playtester) -> list[CommandButton]:
    play_hint = "Plays it. F5 or pausing comes back."
    bot_hint = "The bot plays it five times, and shows which bricks fall last."
    return [
        CommandButton("Play", PLAY_KEY.title(), playtester.play, play_hint),
        CommandButton(
            "Bot trial", "F6", playtester.toggle_bot, bot_hint, is_on=lambda: playtester.bot
        ),
    ]


def _shortcuts(
    grid_widget: GridWidget, palette: Palette, choose_tool: Callable[[Tool], None]
) -> list[CommandButton]:
    state = grid_widget.tool_state

    def select_all() -> None:
        choose_tool(tools.SELECT)
        state.selection = state.document.box

    shortcuts = [
        CommandButton("", "Ctrl+Shift+Z", state.redo, repeats=True),
        CommandButton("", "Ctrl+A", select_all),
        *(CommandButton("", str(hits), swatch.act) for hits, swatch in enumerate(palette.hits, 1)),
    ]
    for key, swatches in (("K", palette.kinds), ("C", palette.paints), ("D", palette.drops)):
        for shortcut, step in ((key, 1), (f"Shift+{key}", -1)):
            cycle = partial(palette.step, swatches, step)
            shortcuts.append(CommandButton("", shortcut, cycle, repeats=True))
    return shortcuts
