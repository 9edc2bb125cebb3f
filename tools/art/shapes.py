"""Flat outlines. A path is text like "0,0 10,5"; angles are degrees clockwise from the right."""

from typing import TypeAlias

import numpy as np
import shapely
from scipy.interpolate import BPoly
from shapely import affinity

Shape: TypeAlias = shapely.Geometry
Path = str | np.ndarray  # or (n, 2) points
ROUNDNESS = 32  # edges in a quarter circle


def points(path: Path) -> np.ndarray:
    if isinstance(path, str):
        return np.array([pair.split(",") for pair in path.split()], float)
    return path


def heading(degrees: float | np.ndarray) -> np.ndarray:
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], -1)


def around(count: int, *radii: float, start: float = -90) -> np.ndarray:
    """`count` repeats of the radii, evenly spaced: a regular polygon, or with two radii a star."""
    reach = np.tile(radii, count)
    return heading(start + np.arange(len(reach)) * 360 / len(reach)) * reach[:, None]


def arc(radius: float, start: float, end: float) -> np.ndarray:
    return radius * heading(np.linspace(start, end, 64))


def curve(*controls: Path, steps: int = 32) -> np.ndarray:
    """Bezier curves, one after another."""
    along = np.linspace(0, 1, steps + 1)
    return np.vstack([BPoly(points(control)[:, None], [0, 1])(along) for control in controls])


def polygon(path: Path) -> Shape:
    return shapely.Polygon(points(path)).buffer(0)


def disc(radius: float, x: float = 0, y: float = 0) -> Shape:
    return shapely.Point(x, y).buffer(radius, quad_segs=ROUNDNESS)


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    core = shapely.box(left + radius, top + radius, right - radius, bottom - radius)
    return core.buffer(radius, quad_segs=ROUNDNESS)


def chamfered(left: float, top: float, right: float, bottom: float, cut: float) -> Shape:
    core = shapely.box(left + cut, top + cut, right - cut, bottom - cut)
    return core.buffer(cut, join_style="bevel")


def stroke(path: Path, width: float) -> Shape:
    return shapely.LineString(points(path)).buffer(width / 2, quad_segs=ROUNDNESS)


def taper(path: Path, *widths: float) -> Shape:
    """A stroke with square ends whose width passes through `widths`."""
    spine = points(path)
    tangent = np.gradient(spine, axis=0)
    across = tangent[:, ::-1] * (1, -1) / np.linalg.norm(tangent, axis=1, keepdims=True)
    width = np.interp(np.linspace(0, len(widths) - 1, len(spine)), range(len(widths)), widths)
    side = across * width[:, None] / 2
    return polygon(np.vstack([spine + side, (spine - side)[::-1]]))


def arrow(path: Path, width: float, head: float) -> Shape:
    """A stroke, with a head that starts where the path ends."""
    spine = points(path)
    ahead = (spine[-1] - spine[-2]) / np.linalg.norm(spine[-1] - spine[-2]) * head
    across = ahead[::-1] * (0.9, -0.9)
    return stroke(spine, width) | polygon(spine[-1] + np.array([across, ahead, -across]))


def union(*shapes: Shape) -> Shape:
    return shapely.union_all(shapes)


def softened(shape: Shape, radius: float) -> Shape:
    """With its outer corners rounded."""
    return shape.buffer(-radius).buffer(radius, quad_segs=ROUNDNESS)


def moved(shape: Shape, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Shape:
    """Scaled and turned about the origin, then shifted."""
    cos, sin = heading(turn) * scale
    return affinity.affine_transform(shape, [cos, -sin, sin, cos, x, y])


def stretched(shape: Shape, x: float, y: float) -> Shape:
    return affinity.scale(shape, x, y, origin=(0, 0))


def mirrored(shape: Shape) -> Shape:
    """The shape together with its left-right reflection."""
    return shape | stretched(shape, -1, 1)


def spun(shape: Shape, count: int) -> Shape:
    return union(*(moved(shape, turn=360 * step / count) for step in range(count)))


def fitted(shape: Shape, left: float, top: float, right: float, bottom: float) -> Shape:
    x0, y0, x1, y1 = shape.bounds
    at_origin = moved(shape, -x0, -y0)
    sized = stretched(at_origin, (right - left) / (x1 - x0), (bottom - top) / (y1 - y0))
    return moved(sized, left, top)


def within(shape: Shape, radius: float) -> Shape:
    """Shrunk about the origin, if need be, to fit a circle there."""
    reach = np.linalg.norm(shapely.get_coordinates(shape), axis=1).max()
    return moved(shape, scale=min(1, radius / reach))
