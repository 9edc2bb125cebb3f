"""Draws Avalanche's three pictures into levels/avalanche/. Run: uv run tools/make_pictures.py"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

FOLDER = Path(__file__).resolve().parents[1] / "levels" / "avalanche"


def ramp(value, *colors):
    """Colours along 0 to 1, each written 0xRRGGBB."""
    stops = np.array([list(color.to_bytes(3)) for color in colors])
    places = np.linspace(0, 1, len(colors))
    return np.stack([np.interp(value, places, channel) for channel in stops.T], axis=-1)


def as_picture(color, solid):
    return Image.fromarray(np.dstack([color * solid[..., None], solid * 255]).astype(np.uint8))


def plane(width, height):
    """Complex numbers, with the picture's height running from -1 to 1."""
    down, across = np.mgrid[:height, :width] + 0.5
    return ((across - width / 2) + 1j * (down - height / 2)) / (height / 2)


def brilliant():
    """A cut ruby from the side: a crown of triangles over a pavilion of long ones."""
    picture = Image.new("RGBA", (77, 56))
    table = [(14 + 12 * step, 0) for step in range(5)]
    girdle = [(round(15.2 * step), 16) for step in range(6)]
    facets = [(girdle[at], table[at], girdle[at + 1]) for at in range(5)]
    facets += [(table[at], table[at + 1], girdle[at + 1]) for at in range(4)]
    facets += [(girdle[at], girdle[at + 1], (38, 55)) for at in range(5)]
    shades = [0.7, 0.5, 0.62, 0.38, 0.2, 0.95, 0.8, 0.72, 0.5, 0.45, 0.68, 0.34, 0.16, 0.03]
    for corners, shade in zip(facets, shades, strict=True):
        color = ramp(shade, 0x7A1060, 0xD8184C, 0xFF4A6A, 0xFF9A9A, 0xFFE8D8).astype(int)
        ImageDraw.Draw(picture).polygon(corners, tuple(color), outline=(255, 208, 120))
    return picture


def rose_window():
    """Rings of round panes, twelve or twenty-four to a ring, leaded in gold."""
    place = plane(160, 160)
    radius, turn = np.abs(place), np.angle(place) / (2 * np.pi)
    color = ramp(radius, 0x40D0F0, 0x2858E8, 0x2030A8, 0x5828B8)
    rings = [  # how many, how far out, their length and width, their offset, and their glass
        (24, 0.885, 0.085, 0.1, 0.5, (0xFFE070, 0xF07020, 0xD01840)),
        (12, 0.62, 0.2, 0.145, 0.0, (0xC0FFD0, 0x20C080, 0x087880)),
        (12, 0.66, 0.075, 0.06, 0.0, (0xFFFFFF, 0xFFE060, 0xF0A020)),
        (12, 0.33, 0.17, 0.075, 0.5, (0xFFC0E0, 0xF04090, 0xA81870)),
        (1, 0.0, 0.16, 0.16, 0.0, (0xFFFFFF, 0xFFD840, 0xF06018)),
    ]
    for count, out, length, width, offset, glass in rings:
        angle = ((turn * count + offset + 0.5) % 1 - 0.5) * 2 * np.pi / count
        pane = np.hypot((radius * np.cos(angle) - out) / length, radius * np.sin(angle) / width)
        color[pane < 1 + 0.016 / width] = (236, 184, 88)
        color[pane < 1] = ramp(pane, *glass)[pane < 1]
    color[radius > 0.975] = (236, 184, 88)
    return as_picture(color, radius < 1)


def spirals():
    """A Julia set, coloured by how long each point takes to escape. The quickest are left out."""
    point = plane(720, 440) * 0.93
    steps = np.zeros(point.shape)
    inside = np.ones(point.shape, bool)
    for step in range(400):
        point[inside] = point[inside] ** 2 + (-0.765 + 0.125j)
        escaped = inside & (np.abs(point) > 64)
        steps[escaped] = step + 4 - np.log2(np.log(np.abs(point[escaped])))
        inside &= ~escaped
    steps[inside] = 400
    depth = np.log(steps / 8.5) / np.log(400 / 8.5)
    colors = (0x3820A0, 0x2870F0, 0x30D8E0, 0xF8F0D0, 0xFFB028, 0xF03858, 0x9020B0, 0xFFE0F0)
    return as_picture(ramp(depth, *colors), depth > 0)


def main():
    FOLDER.mkdir(exist_ok=True)
    pictures = {"1 Brilliant": brilliant, "2 Rose Window": rose_window, "3 Spirals": spirals}
    for name, draw in pictures.items():
        draw().save(FOLDER / f"{name.lower().replace(' ', '-')}.png", optimize=True)


if __name__ == "__main__":
    main()
