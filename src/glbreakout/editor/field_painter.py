"""Draws the editor's field, from its background up to the handles and the cursor."""

from glbreakout.editor.drawing.grid_painter import GridPainter, draw_background, draw_surround
from glbreakout.editor.drawing.grid_widget import GridWidget
from glbreakout.editor.groups import guides
from glbreakout.editor.groups.group_painter import GroupPainter
from glbreakout.editor.testing.bot_playtest import BotPlaytest
from glbreakout.render.scene import Scene
from glbreakout.sim.arrays import Bools


class FieldPainter:
    def __init__(self, widget: GridWidget) -> None:
        self._widget, self._preview = widget, widget.group_tools.actions.preview
        self._still = GridPainter(widget.tool_state, widget)
        self._groups = GroupPainter(widget.tool_state, self._preview)

    def draw(
        self, scene: Scene, walled: Bools | None, bot: BotPlaytest | None, focused: bool
    ) -> None:
        camera, has_groups = self._widget.camera, self._preview.has_groups
        draw_background(background := scene.layer(), camera)
        if has_groups:
            self._groups.draw_swept_areas(background, camera)
        self._still.draw(scene, walled, bot.heat if bot else None)
        if has_groups:
            self._groups.draw_bricks(scene, camera, bot.group_heat if bot else None)
        guides.draw_guides(top := scene.layer(), self._widget, focused)
        draw_surround(top, camera, scene.viewport.rect)
        self._still.draw_guides(top, focused)
