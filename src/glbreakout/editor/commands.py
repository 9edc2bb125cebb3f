"""The table of the editor's commands, in the groups in which they are shown."""

from collections.abc import Iterator
from functools import partial

from glbreakout.editor.command_button import CommandButton
from glbreakout.editor.controls_help import ControlsHelp
from glbreakout.editor.details import Details
from glbreakout.editor.drawing import tools
from glbreakout.editor.drawing.grid_widget import GridWidget
from glbreakout.editor.drawing.tool_state import Tool
from glbreakout.editor.enemies import Enemies
from glbreakout.editor.files.file_actions import FileActions
from glbreakout.editor.files.level_file import blank
from glbreakout.editor.groups.group_tools import ARRANGE
from glbreakout.editor.groups.timeline import Timeline
from glbreakout.editor.palette import Palette
from glbreakout.editor.picker import SetPicker
from glbreakout.editor.testing.play_test import PLAY_KEY
from glbreakout.editor.testing.playtester import Playtester

TOOLS = (
    (tools.PENCIL, "P", "Draws freehand."),
    (tools.LINE, "L", "Draws a straight line."),
    (tools.RECTANGLE, "R", "Draws a filled rectangle."),
    (tools.FILL, "F", "Fills a patch of like cells."),
    (tools.ERASE, "E", "Clears bricks and their drops."),
    (tools.PICK, "I", "Takes a brick from the level into the palette."),
    (tools.SELECT, "S", "Marks cells to copy or delete. Start inside them to move them."),
    (tools.PAN, "H", "Drags the view of a level that is zoomed in."),
    (ARRANGE, "G", "Selects a group, and drags it or its handles."),
)
ADDERS = {
    "Ring": ("O", "A ring that turns. Drag from its centre outwards."),
    "Shelf": ("V", "A shelf that slides. Drag from one end of its path to the other."),
    "Chain": ("N", "A chain that follows its head. Drag across the loop that it is to make."),
    "Pendulum": ("U", "Drag from the pivot to the end of its swing."),
    "Block": ("B", "A plain group, or one mechanism of any size. Drag across it."),
}
MIRROR_TITLES = {"off": "off", "left_right": "←→", "up_down": "↑↓", "both": "both"}


class Commands:
    def __init__(
        self,
        grid: GridWidget,
        palette: Palette,
        files: FileActions,
        tester: Playtester,
        timeline: Timeline,
    ) -> None:
        self._grid, self._state = grid, grid.tool_state
        self._actions = grid.group_tools.actions
        self.file = self._file_commands(files)
        self.tools = self._tool_commands()
        self.add = self._add_commands()
        self.edit = self._edit_commands()
        self.group = self._group_commands()  # shown with the selected group's keys
        self.view = self._view_commands()
        play_hint = "Plays it. F5 or pausing comes back."
        bot_hint = "The bot plays it five times, and shows which bricks fall last."
        self.test = [
            CommandButton("Play", PLAY_KEY.title(), tester.play, play_hint),
            CommandButton("Bot trial", "F6", tester.toggle_bot, bot_hint, is_on=lambda: tester.bot),
        ]
        self.shown = [*self.file, *self.tools, *self.add, *self.edit, *self.view, *self.test]
        self.passive = [*self.view, *self._time_commands(timeline)]  # they leave a stroke going
        every = [*self.shown, *self.group, *self.passive, *self._hidden(palette)]
        self.by_shortcut = {each.shortcut: each for each in every}

    def _file_commands(self, files: FileActions) -> list[CommandButton]:
        pick = partial(files.services.open, SetPicker, files.replace_with)
        pick_hint = "Opens a level of yours, of the campaign or of an installed set."
        details = partial(files.services.open, Details, self._state)
        controls = partial(files.services.open, ControlsHelp)
        enemies = partial(files.services.open, Enemies, self._actions)
        rows = (
            ("New", "Ctrl+N", lambda: files.replace_with(blank()), "Starts a new level."),
            ("Open", "Ctrl+O", pick, pick_hint),
            ("Save", "Ctrl+S", files.save, "Saves it as a TOML level."),
            ("Save as", "Ctrl+Shift+S", files.save_as, "Saves it under another name."),
            ("Details", "F2", details, "Its name, author, theme, par and size."),
            ("Enemies", "F4", enemies, "Its enemies and its boss."),
            ("Controls", "F1", controls, "How to draw with the keys, the mouse or a gamepad."),
            ("Leave", "Esc", files.leave_editor, "Goes back to the menu."),
        )
        return [CommandButton(*row) for row in rows]

    def _tool_button(self, tool: Tool, key: str, hint: str) -> CommandButton:
        choose = partial(self._grid.choose_tool, tool)
        return CommandButton(tool.title, key, choose, hint, is_on=lambda: self._state.tool is tool)

    def _tool_commands(self) -> list[CommandButton]:
        state, hint = self._state, "Repeats each stroke, new group and duplicate across the middle."
        mirror = CommandButton("Mirror", "Y", state.next_mirror, hint)
        mirror.is_on = lambda: state.mirror != "off"
        mirror.caption = lambda: f"Mirror {MIRROR_TITLES[state.mirror]}"
        return [*(self._tool_button(*row) for row in TOOLS), mirror]

    def _add_commands(self) -> list[CommandButton]:
        def convert() -> None:
            if self._actions.group_selection():
                self._grid.choose_tool(ARRANGE)

        hint, is_possible = (
            "Turns the selected still bricks into a group.",
            self._actions.can_group_selection,
        )
        return [
            *(
                self._tool_button(tool, *ADDERS[tool.title])
                for tool in self._grid.group_tools.adders
            ),
            CommandButton("Selection", "Ctrl+G", convert, hint, is_possible),
        ]

    def _group_commands(self) -> list[CommandButton]:
        actions = self._actions
        rows = (
            (
                "Duplicate",
                "Ctrl+D",
                actions.duplicate,
                "Copies it and its riders; across the middle, with Mirror on.",
            ),
            ("Flip", "Ctrl+F", actions.flip, "Swaps its left and right, and its motion's."),
        )
        return [CommandButton(*row, actions.has_selected) for row in rows]

    def _time_commands(self, timeline: Timeline) -> Iterator[CommandButton]:
        yield CommandButton("", "T", timeline.scrubber.activate)
        yield CommandButton("", "Shift+T", timeline.phase.activate)
        for key, step in ((",", -1), (".", 1)):
            yield CommandButton("", key, partial(timeline.scrubber.adjust, step), repeats=True)

    def _can_delete(self) -> bool:
        return bool(self._state.selection) or self._actions.has_selected()

    def _delete(self) -> None:
        (self._state.delete if self._state.selection else self._actions.delete)()

    def _edit_commands(self) -> list[CommandButton]:
        state, paste = self._state, self._grid.paste
        undo_hint, cut_hint = "Takes back the last change.", "Copies the selection and clears it."
        rows = (
            ("Undo", "Ctrl+Z", state.undo, undo_hint, lambda: state.document.can_undo),
            ("Redo", "Ctrl+Y", state.redo, "Makes it again.", lambda: state.document.can_redo),
            ("Cut", "Ctrl+X", state.cut, cut_hint, lambda: state.selection),
            ("Copy", "Ctrl+C", state.copy, "Copies the selection.", lambda: state.selection),
            ("Paste", "Ctrl+V", paste, "Lays what was copied where you choose.", state.can_paste),
            (
                "Delete",
                "Del",
                self._delete,
                "Clears the selected cells, or else removes the group.",
                self._can_delete,
            ),
        )
        undo, redo, *others = (CommandButton(*row) for row in rows)
        undo.repeats = redo.repeats = True
        return [undo, redo, *others]

    def _view_commands(self) -> list[CommandButton]:
        grid = self._grid
        zoom_in, zoom_out = partial(grid.zoom, 1), partial(grid.zoom, -1)
        return [
            CommandButton("In", "+", zoom_in, "Zooms in on the cursor.", repeats=True),
            CommandButton("Out", "−", zoom_out, "Zooms out.", grid.is_zoomed, repeats=True),
            CommandButton("Fit", "0", grid.fit, "Shows the whole level.", grid.is_zoomed),
        ]

    def _hidden(self, palette: Palette) -> Iterator[CommandButton]:
        """The shortcuts that have no button of their own."""
        yield CommandButton("", "Ctrl+Shift+Z", self._state.redo, repeats=True)
        yield CommandButton("", "Ctrl+A", self._grid.select_all)
        for key, step in (("[", -1), ("]", 1)):
            yield CommandButton("", key, partial(self._grid.group_tools.select_next, step))
        for hits, swatch in enumerate(palette.hits, 1):
            yield CommandButton("", str(hits), swatch.act)
        for key, group in (("K", palette.kinds), ("C", palette.paints), ("D", palette.drops)):
            yield CommandButton("", key, partial(palette.step, group, 1), repeats=True)
            yield CommandButton("", f"Shift+{key}", partial(palette.step, group, -1), repeats=True)
