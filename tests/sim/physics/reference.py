"""One ball's flight, worked out the slow and plain way, sharing nothing with the real sweep.

A box is (left, top, right, bottom, rounding). To a ball's centre it is four straight faces and four
circles, and the ball is tried against every one of them, of every box, before each bounce.
"""

import math


def gap(x, y, radius, box):
    """From the ball's edge to the box: negative if they overlap."""
    left, top, right, bottom, rounding = box
    return math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) - rounding - radius


def touches(x, y, dx, dy, radius, box):
    """Each (distance, normal x, normal y) at which the path runs into a face or a corner."""
    left, top, right, bottom, rounding = box
    reach = radius + rounding
    for face, normal in (left - reach, -1), (right + reach, 1):
        if dx * normal < 0 and top <= y + dy * (face - x) / dx <= bottom:
            yield (face - x) / dx, normal, 0
    for face, normal in (top - reach, -1), (bottom + reach, 1):
        if dy * normal < 0 and left <= x + dx * (face - y) / dy <= right:
            yield (face - y) / dy, 0, normal
    for corner_x in left, right:
        for corner_y in top, bottom:
            ahead = (corner_x - x) * dx + (corner_y - y) * dy
            aside = (corner_x - x) * dy - (corner_y - y) * dx
            if ahead > 0 and abs(aside) < reach:
                distance = ahead - math.sqrt(reach**2 - aside**2)
                normal = x + dx * distance - corner_x, y + dy * distance - corner_y
                yield distance, normal[0] / math.hypot(*normal), normal[1] / math.hypot(*normal)


def fly(x, y, dx, dy, travel, radius, boxes):
    """The ball's last (x, y, dx, dy), and the keys of the `boxes` that it bounced off, in order."""
    struck = []
    while True:
        ahead = [
            (*touch, key)
            for key, box in boxes.items()
            for touch in touches(x, y, dx, dy, radius, box)
            if -1e-9 <= touch[0] <= travel
        ]
        if not ahead:
            return (x + dx * travel, y + dy * travel, dx, dy), struck
        distance, normal_x, normal_y, key = min(ahead)
        x, y, travel = x + dx * distance, y + dy * distance, travel - distance
        into = dx * normal_x + dy * normal_y
        dx, dy = dx - 2 * into * normal_x, dy - 2 * into * normal_y
        struck.append(key)
