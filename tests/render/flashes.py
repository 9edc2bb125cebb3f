"""Counts flashes as WCAG 2 defines them (success criterion 2.3.1).

A general flash is a pair of opposing changes in relative luminance, each of 0.1 or more, where the
darker state is below 0.8. A red flash is such a pair in 320 * (R - G - B), each of over 20, with a
saturated red, R / (R + G + B) >= 0.8, at one end. Flashes matter once they cover a quarter of a
10-degree field of view, which WCAG takes to be a third of the screen's width and of its height.

That area is tried in two ways: as the mean light of every patch of that size, and as the share of
the pixels in every whole field that flash too often and at the same moment.
"""

import numpy as np

from tests.render.measures import luminance, window_means

ALLOWED = 3  # flashes in any one second


def transitions(values, least, notable):
    """Where a swing of `least` ends that opposes the one before, and is `notable` at either end.

    All three arrays are (frames, rows, columns).
    """
    low = high = values[0]
    notable_low = notable_high = notable[0]
    heading, found = np.zeros(values[0].shape, int), np.zeros(values.shape, bool)
    for frame, (value, now) in enumerate(zip(values, notable, strict=True)):
        rose = (heading <= 0) & (value - low >= least) & (now | notable_low)
        fell = (heading >= 0) & (high - value >= least) & (now | notable_high)
        found[frame] = turned = rose | fell
        heading[rose], heading[fell] = 1, -1
        lower, higher = turned | (value < low), turned | (value > high)
        low, notable_low = np.where(lower, value, low), np.where(lower, now, notable_low)
        high, notable_high = np.where(higher, value, high), np.where(higher, now, notable_high)
    return found


def flash_rates(light, rate):
    """Where a pixel changes, its flashes in the second that ends there; elsewhere 0.

    `light` is a film in linear light, (frames, rows, columns, 3), of `rate` frames a second.
    """
    bright = luminance(light)
    general = transitions(bright, 0.1, bright < 0.8)
    redness = np.maximum(320 * (light[..., 0] - light[..., 1] - light[..., 2]), 0)
    red = transitions(redness, 20, light[..., 0] >= 0.8 * light.sum(axis=-1) + 1e-9)
    changes = np.array([general, red])
    totals = np.pad(changes, [(0, 0), (rate, 0), (0, 0), (0, 0)]).cumsum(axis=1)
    return (changes * (totals[:, rate:] - totals[:, :-rate])).max(axis=0) / 2


def worst_flashing(light, rate):
    """The most flashes a second in any quarter field; and the most of a field to exceed 3."""
    _, rows, columns, _ = light.shape
    patches = window_means(np.moveaxis(light, -1, 0), rows // 6, columns // 6)
    too_often = flash_rates(light, rate) > ALLOWED
    return (
        flash_rates(np.moveaxis(patches, 0, -1), rate).max(),
        window_means(too_often, rows // 3, columns // 3).max(),
    )
