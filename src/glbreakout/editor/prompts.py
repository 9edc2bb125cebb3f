"""The hint line while the grid has the focus."""

from glbreakout.core.inputs import Device
from glbreakout.editor.commands import ADDERS
from glbreakout.editor.drawing.grid_widget import GridWidget
from glbreakout.editor.groups.group_tools import ARRANGE

# Before a span, and during one.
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
GRABS = {
    Device.MOUSE: "Drag a group or one of its handles",
    Device.KEYS: "Arrows move  ·  Space picks up a group or a handle  ·  Tab goes to the buttons",
    Device.GAMEPAD: "A picks up a group or a handle  ·  Start goes to the buttons and back",
}
INSTEAD_OF_A_DRAG = {
    Device.MOUSE: "",
    Device.KEYS: " Press Space at each end.",
    Device.GAMEPAD: " Press A at each end.",
}


def prompt(widget: GridWidget, device: Device) -> str:
    state, (idle, in_span) = widget.tool_state, PROMPTS[device]
    if state.outline or (state.stroke and widget.is_on_spots):
        return in_span
    if state.tool is ARRANGE:
        handle = widget.group_tools.handle_at(widget.spot, widget.reach)
        return handle.role.value if handle else GRABS[device]
    return ADDERS[state.tool.title][1] + INSTEAD_OF_A_DRAG[device] if widget.is_on_spots else idle
