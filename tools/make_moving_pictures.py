"""Renders the pictures of docs/moving-levels.md with the game's own renderer.

Run: uv run tools/make_moving_pictures.py
"""

import tempfile
from pathlib import Path

import numpy as np

from glbreakout.level.sources import read_levels
from glbreakout.modes.campaign import Campaign
from glbreakout.render.art import Art
from glbreakout.render.canvas import CENTRE, quads
from glbreakout.render.colors import TEXT
from glbreakout.render.offscreen import OffscreenContext
from glbreakout.render.renderer import Quality, Renderer
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect, Viewport
from glbreakout.screens.runner import CampaignRunner
from glbreakout.sim.bricks.kinds import KINDS, MECHANISM
from glbreakout.sim.rules import ticks

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
WIDTH = 880  # pixels
TRAIL_TICKS = np.arange(6, 150, 6)  # ago

GROUPS = """version = 2
groups = [
  {bricks = "RGBYRGBYRG", at = [17, 15], ring = 9, spin = 25, size = [5, 2.5]},
  {bricks = "CWC", path = [[45, 7], [56, 14], [45, 23]], seconds = 4, size = [5, 2.5]},
  {bricks = "W\\nW\\nW\\nW\\nW\\nO", at = [83, 5], offset = [0, 9], swing = 35, size = [3, 3]},
  {bricks = "WWW", name = "bar", at = [17, 46], spin = 35, size = [5, 2]},
  {bricks = "R", on = "bar", at = [-11, 0], upright = true, size = [5, 2.5]},
  {bricks = "G", on = "bar", at = [11, 0], upright = true, size = [5, 2.5]},
  {bricks = "YGGGG", path = [[40, 39], [59, 39], [59, 53], [40, 53]], CHAIN, size = [5, 2.5]},
  {bricks = "PPBBCC", path = [[83, 40], [83, 52]], ease = true, lag = 0.3, size = [4, 2.5]},
]
""".replace("CHAIN", "chain = true, curve = true, seconds = 6")
GROUP_NAMES = ("ring, spin", "path", "swing", "on, upright", "chain, curve", "lag")

MECHANISMS = """version = 2
groups = [
  {bricks = "R", at = [50, 70]},
  {bricks = "b.g.s.h", at = [50, 9], size = [12, 12]},
  {bricks = "c", at = [14, 38], size = [20, 9]},
  {bricks = "p", at = [33, 38], size = [11, 11]},
  {bricks = "w", at = [60, 38], size = [10, 10]},
  {bricks = "r", at = [87, 38], size = [11, 11]},
]
[legend]
b = {kind = "bumper"}
g = {kind = "gear"}
s = {kind = "switch"}
h = {kind = "hedge"}
c = {kind = "current"}
p = {kind = "portal"}
w = {kind = "well"}
r = {kind = "prism"}
"""
MECHANISM_PLACES = [(x, 18) for x in (14, 38, 62, 86)] + [(x, 47) for x in (14, 33, 60, 87)]


def scene_of(art, text, height, labels):
    """The top `height` field units of a level, after a while. `labels` are text and its place."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "level.toml")).write_text(text, encoding="utf-8")
        [entry] = read_levels(file)
    if not entry.level:
        raise SystemExit(entry.error)
    runner = CampaignRunner(Campaign.begin(entry.level))
    runner.run.world.set_tick(ticks(4.6))
    scene = Scene(art, Viewport((WIDTH, WIDTH * height // 100)))
    scene.view = runner.view(Rect(0, 0, 1, 1))
    scene.zoom_to(Rect(0, 0, 100, height))
    canvas, unit = scene.layer(), scene.view.rect.width / 100
    for label, (x, y) in labels:
        canvas.text(label, x * unit, y * unit, 2.3 * unit, TEXT, CENTRE, border=4)
    return scene


def add_trails(scene):
    grid, unit = scene.view.world.grid, scene.view.rect.width / 100
    places = grid.moving.poses_over(grid.tick - TRAIL_TICKS * 1.0)[:2].reshape(2, -1)
    dots = quads(places.shape[1])
    dots[:, :2], dots[:, 2:4], dots[:, 8:11], dots[:, 14] = places.T * unit, 0.14 * unit, 1, unit
    dots[:, 11] = np.linspace(0.6, 0.05, len(dots))
    scene.layer().shapes += dots.tobytes()


def main():
    art = Art()
    places = [(x, y) for y in (29, 61) for x in (17, 50, 83)]
    groups = scene_of(art, GROUPS, 65, zip(GROUP_NAMES, places, strict=True))
    add_trails(groups)
    names = [kind.name.lower() for kind in KINDS if MECHANISM[kind]]
    mechanisms = scene_of(art, MECHANISMS, 57, zip(names, MECHANISM_PLACES, strict=True))
    with OffscreenContext() as offscreen:
        renderer = Renderer(offscreen.context, art, Quality.HIGH)
        for name, scene in ("groups", groups), ("mechanisms", mechanisms):
            offscreen.picture(renderer, scene).save(FOLDER / f"{name}.webp", quality=85)


if __name__ == "__main__":
    main()
