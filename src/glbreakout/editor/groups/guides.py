"""Draws what helps to edit a group: its cells, its path, its handles and the cursor."""

import numpy as np

from glbreakout.editor.drawing.camera import Camera
from glbreakout.editor.drawing.cells import Box
from glbreakout.editor.drawing.grid_widget import GridWidget
from glbreakout.editor.groups.group_painter import brick_shapes
from glbreakout.editor.groups.group_tools import ARRANGE, point_of
from glbreakout.editor.groups.handles import Handle, Role
from glbreakout.editor.groups.preview import Preview
from glbreakout.render.canvas import Canvas
from glbreakout.render.colors import GOLD, ICE, MUTED, NIGHT, WHITE, Rgba, faded
from glbreakout.render.viewport import Rect
from glbreakout.sim.geometry import length, normalized, rotated
from glbreakout.sim.groups.paths import polyline

HANDLE_RADIUS = 7.0  # menu units


def draw_guides(canvas: Canvas, widget: GridWidget, focused: bool) -> None:
    state, camera, tools = widget.tool_state, widget.camera, widget.group_tools
    preview, selected = tools.actions.preview, state.group

    def outline(index: int, box: Box, color: Rgba, stroke: float) -> None:
        arrangement = preview.arrangement
        rows, columns = arrangement.groups[index].cells.shape
        row, column = np.indices((box.rows, box.columns)).reshape(2, -1)
        cells = (row + box.top) * columns + (column + box.left) % columns
        slots = arrangement.first_slot[index] + np.unique(cells[cells < rows * columns])
        half = arrangement.moving.half[:, slots]
        canvas.shapes += brick_shapes(camera, preview.poses[:, slots], half, color, stroke)

    if state.tool is ARRANGE and preview.has_groups:
        pivots = preview.pivots[:, preview.present]
        dot = np.full((2, pivots.shape[1]), 3 / camera.scale)
        canvas.shapes += brick_shapes(camera, pivots, dot, MUTED)
    if selected is not None:
        outline(selected, state.layer.box, faded(ICE, 0.55), 1.2)
        _draw_path(canvas, camera, preview, selected)
        if box := state.outline or state.selection:
            outline(selected, box, ICE, 2.5)
    hovered = tools.handle_at(widget.spot, widget.reach) if focused else None
    for handle in tools.handles:
        _draw_handle(canvas, camera, handle, bool(hovered and hovered.place == handle.place))
    if focused and widget.is_on_spots:
        x, y = camera.to_screen(point_of(widget.spot))
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            start, end = ((x + across * reach, y + down * reach) for reach in (9, 14))
            canvas.line(start, end, 1.5, WHITE)
    elif focused and (index := widget.layer.group) is not None:
        for image, axes in state.images(Box(*widget.cursor, 1, 1), widget.layer):
            outline(index, image, faded(ICE, 0.8) if axes else WHITE, 2.5)


def _draw_path(canvas: Canvas, camera: Camera, preview: Preview, index: int) -> None:
    """And the arm from its pivot to its bricks."""
    group, pose = preview.arrangement.groups[index], preview.pivots[:, index, None]
    frame = preview.frame_of(group.parent)[:, None]
    path = frame[:2] + rotated(polyline(group), frame[2:])
    arm = pose[:2] + rotated(np.array([(0.0, 0.0), group.offset]).T, pose[2:])
    for line in (path, arm):
        steps = np.diff(line, axis=1)
        poses = np.vstack([line[:, :-1] + steps / 2, normalized(steps)])
        half = np.array([length(steps) / 2, np.full(steps.shape[1], 0.7 / camera.scale)])
        canvas.shapes += brick_shapes(camera, poses, half, faded(ICE, 0.7), radius=0)


def _draw_handle(canvas: Canvas, camera: Camera, handle: Handle, is_hovered: bool) -> None:
    (x, y), role, radius = camera.to_screen(handle.place), handle.role, HANDLE_RADIUS
    color = WHITE if is_hovered else GOLD if role in (Role.PIVOT, Role.POINT) else ICE
    corner = 2.0 if role == Role.SIZE else radius + 2
    canvas.box(Rect.around(x, y, 2 * radius + 3, 2 * radius + 3), NIGHT, corner)
    if role == Role.NEW_POINT:
        canvas.line((x - 4, y), (x + 4, y), 1.8, color)
        canvas.line((x, y - 4), (x, y + 4), 1.8, color)
    elif role == Role.RADIUS:
        for side in (-1, 1):
            for down in (-3.5, 3.5):
                canvas.line((x + side * 6, y), (x + side * 2.5, y + down), 1.8, color)
    else:
        stroke = 2.2 if role in (Role.ANGLE, Role.SIZE) else 0
        canvas.box(Rect.around(x, y, 2 * radius - 2, 2 * radius - 2), color, corner, stroke)
