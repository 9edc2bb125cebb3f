"""Worlds posed for the camera."""

import numpy as np

from glbreakout.level.model import Level
from glbreakout.modes.campaign import Campaign
from glbreakout.render.effects.tracker import Effects
from glbreakout.render.viewport import Rect
from glbreakout.screens.play.hud import draw_play
from glbreakout.screens.runner import CampaignRunner
from glbreakout.sim.arrays import point
from glbreakout.sim.bricks.kinds import BRICK, brick
from glbreakout.sim.events import Event
from glbreakout.sim.rules import Rules, ticks
from glbreakout.sim.start import new_world
from tests.render.internals import PosedGame, blank_scene
from tests.sim.worlds import STILL


def filled(rows, columns, record=None):
    return np.full((rows, columns), brick() if record is None else record, BRICK)


def posed(cells, *balls, **rules):
    """A world with balls at these places and nowhere else."""
    world = new_world(cells, Rules(drop_chance=0.0, **rules))
    place_balls(world, *balls)
    return world


def place_balls(world, *places):
    PosedGame(world).place_balls(*places)


def cell_rect(world, column, row):
    width, height = world.grid.cell_width, world.grid.cell_height
    return Rect(column * width, row * height, width, height)


def happen(world, event_type, x, y, value=0, effects=None):
    """The effects of one event on the next tick. The world itself is left as it was."""
    effects = effects or Effects()
    world.tick += 1
    bricks = filled(1, 1)[0] if event_type.name.startswith("BRICK") else None
    effects.observe(world, [Event(event_type, point(x, y), value, bricks)])
    return effects


def wait(world, seconds):
    """Let game time pass while nothing moves."""
    world.tick += ticks(seconds)


def live_field(cells, rewinds=False, **rules):
    rules = Rules(**{"drop_chance": 0.0} | rules)
    return CampaignRunner(Campaign.begin(Level("Test", cells), rules=rules), rewinds=rewinds)


def run_for(runner, seconds):
    return [event for _ in range(ticks(seconds)) for event in runner.tick([STILL])]


def play_screen(runner, pixels):
    """The field with its score and lives, as the game lays them out."""
    scene = blank_scene(pixels)
    draw_play(scene, runner)
    return scene
