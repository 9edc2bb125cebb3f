"""Rasterises outlines into distance fields and coverage on a grid."""

import numpy as np
import shapely
from scipy.spatial import KDTree

from art.shapes import Shape

PIECE = 0.75  # texels; edges are cut this short so that the nearest midpoint finds the nearest edge


def edges(shape: Shape) -> tuple[np.ndarray, np.ndarray]:
    """Starts and ends, each (n, 2), wound so that (dy, -dx) points out of the shape."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    real = (ring[1:] == ring[:-1]) & (np.linalg.norm(np.diff(corners, axis=0), axis=1) > 1e-6)
    return corners[:-1][real], corners[1:][real]


def inside(shape: Shape, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """A (len(ys), len(xs)) mask, by counting the edges to the left of each sample."""
    start, end = edges(shape)
    row, edge = np.nonzero((start[:, 1] <= ys[:, None]) != (end[:, 1] <= ys[:, None]))
    run = (end - start)[edge]
    crossing = start[edge, 0] + (ys[row] - start[edge, 1]) * run[:, 0] / run[:, 1]
    crossings = np.zeros((len(ys), len(xs) + 1), np.uint8)
    np.add.at(crossings, (row, np.searchsorted(xs, crossing)), 1)
    return crossings.cumsum(1, dtype=np.uint8)[:, :-1] % 2 == 1


def nearest_edge(shape: Shape, samples: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For (..., 2) samples: the offset to the outline, and its outward unit normal there."""
    start, end = edges(shapely.segmentize(shape, PIECE))
    _, piece = KDTree((start + end) / 2, leafsize=32).query(samples)
    start, run = start[piece], (end - start)[piece]
    length = np.linalg.norm(run, axis=-1, keepdims=True)
    tangent = run / length
    along = np.clip(((samples - start) * tangent).sum(-1, keepdims=True), 0, length)
    return start + along * tangent - samples, tangent[..., ::-1] * (1, -1)


def distance_and_coverage(
    shape: Shape, xs: np.ndarray, ys: np.ndarray, spread: float
) -> tuple[np.ndarray, np.ndarray]:
    """Both 0..1. Distance is 0.5 on the outline and reaches 1 at `spread` texels inside."""
    offset, _ = nearest_edge(shape, np.stack(np.meshgrid(xs, ys), -1))
    depth = np.linalg.norm(offset, axis=-1) * np.where(inside(shape, xs, ys), 1, -1)
    return np.clip(0.5 + depth / (2 * spread), 0, 1), np.clip(0.5 + depth, 0, 1)


def to_bytes(*channels: np.ndarray) -> np.ndarray:
    return np.floor(np.dstack(channels) * 255 + 0.5001).astype(np.uint8)  # 0.5 is always 128
