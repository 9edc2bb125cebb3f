"""What every ruleset does between one serve and the next."""

from glbreakout.sim.enemies import enemies
from glbreakout.sim.entities import Movers
from glbreakout.sim.paddles import paddles
from glbreakout.sim.world import World


def reset_round(world: World) -> None:
    """Clear the air, end every effect, and set the combo and the ball's speed back."""
    world.combo = world.broken_this_round = 0
    world.drops, world.shots = Movers.none(), Movers.none()
    enemies.cease_fire(world)
    for paddle in world.paddles:
        paddles.restore(world, paddle)
