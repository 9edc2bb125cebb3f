"""Numbers from pictures. Written apart from the shaders, so as not to share their mistakes."""

import numpy as np

_SRGB = np.arange(256) / 255
_LINEAR = np.where(_SRGB <= 0.04045, _SRGB / 12.92, ((_SRGB + 0.055) / 1.055) ** 2.4)
VISIBLE = 12  # a difference of this many levels in 255 is plain to see


def linear(picture):
    return _LINEAR[np.asarray(picture)]


def luminance(light):
    return light[..., :3] @ np.array([0.2126, 0.7152, 0.0722])


def brightness(picture):
    """Relative luminance, 0 to 1."""
    return luminance(linear(picture))


def contrast(lighter, darker):
    """WCAG's ratio, 1 to 21, of two luminances."""
    return (lighter + 0.05) / (darker + 0.05)


def changed(first, second, by=VISIBLE):
    """Which pixels differ."""
    return np.abs(first - second).max(axis=-1) >= by


def spread(values, axis=0):
    """From the least to the most, as a share of the mean."""
    return np.ptp(values, axis=axis) / np.mean(values, axis=axis)


def centroid(weights, camera):
    return np.array([np.average(along, weights=weights) for along in camera.places()])


def extent(mask):
    """The left, top, right and bottom edges of what is marked, in pixels."""
    rows, columns = mask.nonzero()
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])


def window_means(values, rows, columns):
    """The mean of every window of this size, over the last two axes."""
    sums = np.pad(values, [(0, 0)] * (values.ndim - 2) + [(1, 0)] * 2).cumsum(-1).cumsum(-2)
    sums = sums[..., rows:, :] - sums[..., :-rows, :]
    return (sums[..., columns:] - sums[..., :-columns]) / (rows * columns)
