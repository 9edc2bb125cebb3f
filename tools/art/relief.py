"""Builds an atlas cell: a distance field and a normal map, from parts laid over each other."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import distance_transform_edt

from art import fields
from art.shapes import Shape, box, mirrored, union

SPREAD = 12  # texels from the outline to either end of the distance channel
SAMPLES = 3  # along a texel's side, to smooth the creases between facets
BLEED = 6  # texels that normals carry on past the outline, so that filtering leaves no fringe

Profile = Callable[[np.ndarray], np.ndarray]  # texels in from the edge -> degrees of outward tilt


def steps(*bands: tuple[float, float], face: float = 0) -> Profile:
    """Flat bands of (width, tilt) from the edge inwards, and then the face's tilt."""
    widths, tilts = zip(*bands, strict=True)
    return lambda depth: np.array([*tilts, face])[np.searchsorted(np.cumsum(widths), depth)]


def rounded(width: float, tilt: float = 65) -> Profile:
    return lambda depth: tilt * np.clip(1 - depth / width, 0, 1)


class Relief:
    """The origin is the cell's centre."""

    def __init__(self, width: int, height: int) -> None:
        self.height = height
        self.xs = (np.arange(width * SAMPLES) + 0.5) / SAMPLES - width / 2
        self.ys = (np.arange(height * SAMPLES) + 0.5) / SAMPLES - height / 2
        self.normal = np.zeros((len(self.ys), len(self.xs), 2), np.float32)  # x and y; z is implied
        self.parts: list[Shape] = []

    def paint(self, shape: Shape, normal_at: Callable[[np.ndarray], np.ndarray]) -> "Relief":
        """Lays a part whose normals are a function of (n, 2) positions."""
        left, top, right, bottom = shape.bounds
        columns = slice(*np.searchsorted(self.xs, (left, right)))
        rows = slice(*np.searchsorted(self.ys, (top, bottom)))
        xs, ys = self.xs[columns], self.ys[rows]
        row, column = np.nonzero(fields.inside(shape, xs, ys))
        self.normal[rows, columns][row, column] = normal_at(np.stack([xs[column], ys[row]], -1))
        self.parts.append(shape)
        return self

    def facet(self, shape: Shape, towards: np.ndarray, tilt: float) -> "Relief":
        normal = towards / np.linalg.norm(towards) * np.sin(np.radians(tilt))
        return self.paint(shape, lambda _: normal)

    def bevel(self, shape: Shape, profile: Profile) -> "Relief":
        def normal_at(samples: np.ndarray) -> np.ndarray:
            offset, outward = fields.nearest_edge(shape, samples)
            depth = np.abs((offset * outward).sum(-1))  # along the normal: inner corners mitre
            return outward * np.sin(np.radians(profile(depth)))[:, None]

        return self.paint(shape, normal_at)

    def mirror(self) -> "Relief":
        """Replaces the left half with the right half's reflection."""
        half = len(self.xs) // 2
        self.normal[:, :half] = self.normal[:, : half - 1 : -1] * (-1, 1)
        self.parts = [mirrored(union(*self.parts) & box(0, -half, half, half))]
        return self

    def texels(self) -> np.ndarray:
        """(rows, columns, 4) bytes: distance, normal x, normal y, coverage."""
        # Growing and shrinking again closes the hairline cracks between facets.
        outline = union(*self.parts).buffer(0.05, join_style="mitre")
        outline = outline.buffer(-0.05, join_style="mitre")
        centres = slice(SAMPLES // 2, None, SAMPLES)
        xs, ys = self.xs[centres], self.ys[centres]
        distance, coverage = fields.distance_and_coverage(outline, xs, ys, SPREAD)
        outside = ~fields.inside(outline, self.xs, self.ys)
        gap, nearest = distance_transform_edt(outside, return_indices=True)
        normal = self.normal[tuple(nearest)] * (gap <= BLEED * SAMPLES)[..., None]
        normal = normal.reshape(len(ys), SAMPLES, len(xs), SAMPLES, 2).mean((1, 3))
        return fields.to_bytes(distance, normal / 2 + 0.5, coverage)
