"""The combo: it grows with every brick, multiplies the score, and lasts until a miss."""

from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.events import EventType
from glbreakout.sim.world import World


def score(world: World, where: Floats) -> None:
    """For the bricks that have just broken at `where` (2, n)."""
    count, before = where.shape[1], world.multiplier
    world.combo += count
    # A brick pays once, and once more for each step that the combo had reached with it.
    extra = sum(min(max(world.combo - step + 1, 0), count) for step in world.rules.combo_steps)
    world.score += (count + extra) * world.rules.brick_points
    if world.multiplier > before:
        world.emit(EventType.COMBO, where[:, :1], world.multiplier)


def break_on_miss(world: World, returning: Ints, where: Floats) -> None:
    """A miss is a trip in which nothing was harmed, by that ball or by anything else."""
    if world.combo and world.harmed_at < world.balls.useful_at[returning].min():
        if world.multiplier > 1:
            world.emit(EventType.COMBO_BROKEN, where[:, :1], world.multiplier)
        world.combo = 0
