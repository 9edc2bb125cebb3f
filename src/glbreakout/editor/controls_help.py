"""The editor's help panel, for the controls that have no button."""

from glbreakout.render.canvas import Canvas
from glbreakout.render.viewport import Rect
from glbreakout.ui.form import Panel
from glbreakout.ui.services import Services
from glbreakout.ui.text import draw_controls_table
from glbreakout.ui.widgets import Button

ROW_HEIGHT = 29.0
ROWS = (
    ("Move the cursor", "Arrows; Shift leaps", "Move it", "Stick or D-pad"),
    ("Draw", "Hold Space", "Left button", "Hold A"),
    ("Line, rectangle, select", "Space at each end", "Drag", "A at each end"),
    ("Move the selection", "The same, from inside", "Drag from inside", "The same"),
    ("Erase", "Hold Backspace", "Right button", "Hold X"),
    ("Cancel a stroke", "Esc", "Right button", "B"),
    ("To the buttons and back", "Tab", "", "Start"),
    ("Zoom and pan", "+ − 0, and the cursor", "Wheel, middle drag", "The cursor pans"),
    ("Next kind, paint, drop", "K, C, D; Shift goes back", "", ""),
    ("Hits", "1 to 4", "", ""),
    ("Select all", "Ctrl+A", "", ""),
    ("New group, or a handle", "Space at each end", "Drag", "A at each end"),
    ("Remove a path's point", "Backspace", "Right button", "X"),
    ("Next group", "[ and ]", "Click it", "The Group tab"),
    ("Animate, step, next phase", "T; comma and dot; Shift+T", "Under the field", "The same"),
)


class ControlsHelp(Panel):
    heading = "Controls"
    width = 880.0
    body_height = ROW_HEIGHT * (len(ROWS) + 1.4)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.widgets = [Button("Back", self.back)]

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        columns = [rect.x + x for x in (0, 245, 495, 680)]
        heights = rect.y + 8, rect.y + 8 + ROW_HEIGHT, ROW_HEIGHT
        draw_controls_table(canvas, ROWS, columns, heights, 18, rect.width)
