"""The table of the editor's commands, in the groups in which they are shown."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from glbreakout.editor.command_button import CommandButton
from glbreakout.editor.controls_help import ControlsHelp
from glbreakout.editor.details import Details
from glbreakout.editor.drawing import tools
from glbreakout.editor.drawing.tool_state import MIRRORS
from glbreakout.editor.files.level_file import blank
from glbreakout.editor.picker import SetPicker
from glbreakout.editor.testing.play_test import PLAY_KEY

if TYPE_CHECKING:
    from glbreakout.editor.screen import Editor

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


@dataclass(frozen=True)
class Commands:
    file: list[CommandButton]
    tools: list[CommandButton]
    edit: list[CommandButton]
    view: list[CommandButton]
    test: list[CommandButton]
    keys_only: list[CommandButton]  # what the buttons and swatches do already

    @property
    def shown(self) -> list[CommandButton]:
        return [*self.file, *self.tools, *self.edit, *self.view, *self.test]


def commands_of(editor: "Editor") -> Commands:
    services, state, board = editor.services, editor.tool_state, editor.board
    file_actions, palette = editor.file_actions, editor.palette

    def next_mirror() -> None:
        names = list(MIRRORS)
        state.mirror = names[(names.index(state.mirror) + 1) % len(names)]

    def selection() -> object:
        return state.selection

    mirror = CommandButton(
        "Mirror",
        "Y",
        next_mirror,
        "Repeats each stroke across the middle.",
        is_on=lambda: state.mirror != "off",
    )
    mirror.caption = lambda: f"Mirror {state.mirror}"
    groups = {"K": palette.kinds, "C": palette.paints, "D": palette.drops}
    return Commands(
        file=[
            CommandButton(
                "New", "Ctrl+N", lambda: file_actions.replace_with(blank()), "Starts a new level."
            ),
            CommandButton(
                "Open",
                "Ctrl+O",
                lambda: services.screens.push(SetPicker(services, file_actions.replace_with)),
                "Opens a level of yours, of the campaign or of an installed set.",
            ),
            CommandButton("Save", "Ctrl+S", file_actions.save, "Saves it as a TOML level."),
            CommandButton(
                "Save as", "Ctrl+Shift+S", file_actions.save_as, "Saves it under another name."
            ),
            CommandButton(
                "Details",
                "F2",
                lambda: services.screens.push(Details(services, state)),
                "Its name, author, theme and size.",
            ),
            CommandButton(
                "Controls",
                "F1",
                lambda: services.screens.push(ControlsHelp(services)),
                "How to draw with the keys, the mouse or a gamepad.",
            ),
            CommandButton("Leave", "Esc", editor.close, "Goes back to the menu."),
        ],
        tools=[
            *(
                CommandButton(
                    tool.title,
                    key,
                    partial(editor.take_up, tool),
                    hint,
                    is_on=partial(editor.holds, tool),
                )
                for tool, key, hint in TOOLS
            ),
            mirror,
        ],
        edit=[
            CommandButton(
                "Undo",
                "Ctrl+Z",
                editor.undo,
                "Takes back the last change.",
                lambda: state.document.can_undo,
                repeats=True,
            ),
            CommandButton(
                "Redo",
                "Ctrl+Y",
                editor.redo,
                "Makes it again.",
                lambda: state.document.can_redo,
                repeats=True,
            ),
            CommandButton(
                "Cut", "Ctrl+X", state.cut, "Copies the selection and clears it.", selection
            ),
            CommandButton("Copy", "Ctrl+C", state.copy, "Copies the selection.", selection),
            CommandButton(
                "Paste",
                "Ctrl+V",
                editor.paste,
                "Lays what was copied where you choose.",
                lambda: state.clipboard.size,
            ),
            CommandButton("Delete", "Del", state.delete, "Clears the selection.", selection),
        ],
        view=[
            CommandButton(
                "In", "+", partial(board.zoom, 1), "Zooms in on the cursor.", repeats=True
            ),
            CommandButton(
                "Out",
                "−",
                partial(board.zoom, -1),
                "Zooms out.",
                lambda: board.view.zoom > 1,
                repeats=True,
            ),
            CommandButton(
                "Fit", "0", board.fit, "Shows the whole level.", lambda: board.view.zoom > 1
            ),
        ],
        test=[
            CommandButton(
                "Play", PLAY_KEY.title(), editor.play, "Plays it. F5 or pausing comes back."
            ),
            CommandButton(
                "Bot trial",
                "F6",
                editor.toggle_trial,
                "The bot plays it five times, and shows which bricks fall last.",
                is_on=lambda: editor.playtest,
            ),
        ],
        keys_only=[
            CommandButton("", "Ctrl+Shift+Z", editor.redo, "", repeats=True),
            CommandButton("", "Ctrl+A", editor.select_all, ""),
            *(
                CommandButton("", str(count), swatch.act, "")
                for count, swatch in enumerate(palette.hits, 1)
            ),
            *(
                CommandButton(
                    "", shift + key, partial(palette.step, swatches, step), "", repeats=True
                )
                for key, swatches in groups.items()
                for shift, step in (("", 1), ("Shift+", -1))
            ),
        ],
    )
