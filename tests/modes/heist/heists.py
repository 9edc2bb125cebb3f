"""Shortcuts through a heist."""

from glbreakout.modes.heist.choosing import Choice
from glbreakout.modes.heist.run import Stage
from glbreakout.sim.bricks import damage
from glbreakout.sim.entities import Command
from glbreakout.sim.world import Outcome


def clear_room(run):
    """At once, and so within par."""
    world = run.world
    damage.vaporise(world, world.grid.breakable_cells())
    for enemy in world.enemies:
        enemy.health, enemy.hit_at = 0, world.tick
    while run.stage == Stage.ROOM and run.outcome == Outcome.PLAYING:
        run.step([Command()])
    return run


def skip_to(run, room):
    """Taking no offer, by the left doors."""
    while run.number < room:
        clear_room(run).choose(Choice())
        run.choose(Choice(0))
    return run
