"""The table of the editor's commands, in the groups in which they are shown."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from glbreakout.screens.editor import tools
from glbreakout.screens.editor.bench import MIRRORS
from glbreakout.screens.editor.command import Command
from glbreakout.screens.editor.controls_help import ControlsHelp
from glbreakout.screens.editor.details import Details
from glbreakout.screens.editor.level_file import blank
from glbreakout.screens.editor.picker import SetPicker
from glbreakout.screens.editor.play_test import PLAY_KEY

if TYPE_CHECKING:
    from glbreakout.screens.editor.screen import Editor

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
    file: list[Command]
    tools: list[Command]
    edit: list[Command]
    view: list[Command]
    test: list[Command]
    keys_only: list[Command]  # what the buttons and swatches do already

    @property
    def shown(self) -> list[Command]:
        return [*self.file, *self.tools, *self.edit, *self.view, *self.test]


# fmt: off
def commands_of(editor: "Editor") -> Commands:
    shell, bench, board = editor.shell, editor.bench, editor.board
    filing, palette = editor.filing, editor.palette

    def next_mirror() -> None:
        names = list(MIRRORS)
        bench.mirror = names[(names.index(bench.mirror) + 1) % len(names)]

    def selection() -> object:
        return bench.selection

    mirror = Command("Mirror", "Y", next_mirror, "Repeats each stroke across the middle.",
                     is_on=lambda: bench.mirror != "off")
    mirror.caption = lambda: f"Mirror {bench.mirror}"
    groups = {"K": palette.kinds, "C": palette.paints, "D": palette.drops}
    return Commands(
        file=[
            Command("New", "Ctrl+N", lambda: filing.replace_with(blank()), "Starts a new level."),
            Command("Open", "Ctrl+O", lambda: shell.push(SetPicker(shell, filing.replace_with)),
                    "Opens a level of yours, of the campaign or of an installed set."),
            Command("Save", "Ctrl+S", filing.save, "Saves it as a TOML level."),
            Command("Save as", "Ctrl+Shift+S", filing.save_as, "Saves it under another name."),
            Command("Details", "F2", lambda: shell.push(Details(shell, bench)),
                    "Its name, author, theme and size."),
            Command("Controls", "F1", lambda: shell.push(ControlsHelp(shell)),
                    "How to draw with the keys, the mouse or a gamepad."),
            Command("Leave", "Esc", editor.close, "Goes back to the menu."),
        ],
        tools=[
            *(Command(tool.title, key, partial(editor.take_up, tool), hint,
                      is_on=partial(editor.holds, tool)) for tool, key, hint in TOOLS),
            mirror,
        ],
        edit=[
            Command("Undo", "Ctrl+Z", editor.undo, "Takes back the last change.",
                    lambda: bench.document.can_undo, repeats=True),
            Command("Redo", "Ctrl+Y", editor.redo, "Makes it again.",
                    lambda: bench.document.can_redo, repeats=True),
            Command("Cut", "Ctrl+X", bench.cut, "Copies the selection and clears it.", selection),
            Command("Copy", "Ctrl+C", bench.copy, "Copies the selection.", selection),
            Command("Paste", "Ctrl+V", editor.paste, "Lays what was copied where you choose.",
                    lambda: bench.clipboard.size),
            Command("Delete", "Del", bench.delete, "Clears the selection.", selection),
        ],
        view=[
            Command("In", "+", partial(board.zoom, 1), "Zooms in on the cursor.", repeats=True),
            Command("Out", "−", partial(board.zoom, -1), "Zooms out.",
                    lambda: board.view.zoom > 1, repeats=True),
            Command("Fit", "0", board.fit, "Shows the whole level.", lambda: board.view.zoom > 1),
        ],
        test=[
            Command("Play", PLAY_KEY.title(), editor.play, "Plays it. F5 or pausing comes back."),
            Command("Bot trial", "F6", editor.toggle_trial,
                    "The bot plays it five times, and shows which bricks fall last.",
                    is_on=lambda: editor.trial),
        ],
        keys_only=[
            Command("", "Ctrl+Shift+Z", editor.redo, "", repeats=True),
            Command("", "Ctrl+A", editor.select_all, ""),
            *(Command("", str(count), swatch.act, "")
              for count, swatch in enumerate(palette.hits, 1)),
            *(Command("", shift + key, partial(palette.step, swatches, step), "", repeats=True)
              for key, swatches in groups.items() for shift, step in (("", 1), ("Shift+", -1))),
        ],
    )
# fmt: on
