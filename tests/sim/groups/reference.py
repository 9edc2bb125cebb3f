"""Where moving bricks are, and what a ball meets first: slow and plain, with libm and tiny steps.

It shares nothing with the real code, and covers rings, straight rows, spin, swing and paths.
"""

import cmath
import math
from itertools import pairwise


def pivot(group, seconds):
    points = [complex(*point) for point in (*group.path, group.path[0])]
    sides = list(pairwise(points))
    left = (seconds / group.seconds + group.phase) % 1 * sum(abs(b - a) for a, b in sides)
    for start, end in sides:
        if left < abs(end - start):
            return start + (end - start) * left / abs(end - start)
        left -= abs(end - start)
    return points[0]


def boxes(group, seconds):
    """For each cell: its centre and its direction as complex numbers, and its half size."""
    swung = group.swing * math.sin(math.tau * (seconds / group.seconds + group.phase))
    turn = cmath.rect(1, math.radians(group.angle + group.spin * seconds + swung))
    (rows, columns), (width, height) = group.cells.shape, group.size
    origin = pivot(group, seconds) + turn * complex(*group.offset)
    for row in range(rows):
        for column in range(columns):
            if group.ring:
                radius, own = group.ring - row * height, cmath.rect(1, math.tau * column / columns)
                half = min(width / 2, (radius - height / 2) * math.tan(math.pi / columns))
                yield origin - turn * own * radius * 1j, turn * own, half, height / 2
            else:
                place = complex(
                    (column - (columns - 1) / 2) * width, (row - (rows - 1) / 2) * height
                )
                yield origin + turn * place, turn, width / 2, height / 2


def gaps(groups, seconds, ball, radius):
    """From the ball's edge to each cell of each group, in order: negative where they overlap."""
    found = []
    for group in groups:
        for centre, turn, wide, tall in boxes(group, seconds):
            local = (ball - centre) / turn
            outside = max(abs(local.real) - wide, 0), max(abs(local.imag) - tall, 0)
            found.append(math.hypot(*outside) - radius)
    return found


def first_touch(groups, start, end, ball, travel, radius, steps=120):
    """The ball's place as it first touches, or None; and the least gap on its straight way."""
    least = math.inf
    for step in range(steps + 1):
        place = ball + travel * step / steps
        least = min(least, *gaps(groups, start + (end - start) * step / steps, place, radius))
        if least <= 0:
            return place, start + (end - start) * step / steps
    return None, least
