"""The editor's tabs: bricks, drops and the selected group. The open one follows the tool."""

from collections.abc import Callable, Sequence

from glbreakout.editor.drawing import tools
from glbreakout.editor.drawing.tool_state import StrokeMode
from glbreakout.editor.fields import Tab
from glbreakout.editor.groups.actions import GroupActions
from glbreakout.editor.groups.group_tools import ARRANGE
from glbreakout.editor.groups.inspector import Inspector
from glbreakout.editor.palette import Palette
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import MUTED
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Widget, spread

TABS_HEIGHT, ROW_HEIGHT, GAP = 34.0, 30.0, 4.0
ADVICE = "Click a group on the field to change it, or add one: choose Ring, and drag."


class SidePanel:
    def __init__(self, services: Services, actions: GroupActions) -> None:
        self._state = actions.state
        self.palette = Palette(self._state.brush, self._ensure_drawing_tool)
        self._inspector = Inspector(services, actions)
        self._shows_rows = False
        self._tabs = [
            self._tab("Bricks", lambda: self._paint(None), "The bricks and mechanisms to lay."),
            self._tab(
                "Drops",
                lambda: self._paint(self._state.brush.drop or Drop.WIDEN),
                "What bricks let fall.",
            ),
            self._tab("Group", self._arrange_groups, "The selected group's motion and shape."),
        ]

    def _tab(self, label: str, act: Callable[[], None], hint: str) -> Tab:
        return Tab(label, act, hint, is_open=lambda: self._open == label)

    @property
    def _open(self) -> str:
        if self._state.tool is ARRANGE:
            return "Group"
        return "Bricks" if self._state.brush.drop is None else "Drops"

    def _arrange_groups(self) -> None:
        self._state.tool = ARRANGE

    def _paint(self, drop: Drop | None) -> None:
        self._state.brush.choose_drop(drop)
        self._ensure_drawing_tool()

    def _ensure_drawing_tool(self) -> None:
        tool, lays_bricks = self._state.tool, self._state.brush.drop is None
        adds_group = tool.mode == StrokeMode.DRAG and tool is not ARRANGE and lays_bricks
        if not adds_group and tool not in (tools.LINE, tools.RECTANGLE, tools.FILL):
            self._state.tool = tools.PENCIL

    def refresh(self) -> bool:
        """False if the rows last laid out are of a group that has gone."""
        return not self._shows_rows or bool(self._inspector.refresh())

    def arrange(
        self, scene: Scene, canvas: Canvas, area: Rect, group_commands: Sequence[Widget]
    ) -> list[Widget]:
        """In one column, or in two if the area is wide. Returns the widgets to show."""
        self._shows_rows = self._open == "Group" and self._state.group is not None
        spread(self._tabs, area._replace(height=TABS_HEIGHT), len(self._tabs), 0)
        area = area._replace(y=area.y + TABS_HEIGHT + GAP, height=area.height - TABS_HEIGHT - GAP)
        columns = 2 if area.width > area.height else 1
        width = (area.width + 14) / columns - 14
        areas = [area._replace(x=area.x + at * (width + 14), width=width) for at in range(columns)]
        if self._open == "Bricks":
            return [*self._tabs, *self.palette.arrange_bricks(scene, canvas, areas)]
        if self._open == "Drops":
            return [*self._tabs, *self.palette.arrange_drops(canvas, area)]
        return [*self._tabs, *self._arrange_inspector(canvas, area, columns, group_commands)]

    def _arrange_inspector(
        self, canvas: Canvas, area: Rect, columns: int, commands: Sequence[Widget]
    ) -> list[Widget]:
        inspector, rows = self._inspector, self._inspector.refresh()
        line = Rect(area.x, area.y + GAP, (area.width + GAP) / columns - GAP, ROW_HEIGHT)
        inspector.chooser.rect = line
        if not rows:
            advice = Rect(area.x + 12, line.bottom + 24, area.width - 24, 120)
            canvas.paragraph(ADVICE, advice, 15, MUTED, CENTRE)
            return [inspector.chooser]
        line = (
            line._replace(x=line.right + GAP) if columns > 1 else line._replace(y=line.bottom + GAP)
        )
        spread(inspector.tabs, line, len(inspector.tabs), 0)
        spread(rows, area._replace(y=line.bottom + 2 * GAP, height=ROW_HEIGHT), columns, GAP)
        spread(commands, area._replace(y=area.bottom - 36, height=36), len(commands), GAP)
        return [inspector.chooser, *inspector.tabs, *rows, *commands]
