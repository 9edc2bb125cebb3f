"""One tick of the game. Player, bot and tests all come through here."""

from collections.abc import Sequence

from glbreakout.sim import hooks
from glbreakout.sim.balls import flight, squeeze
from glbreakout.sim.bricks import damage, timed_bricks
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.enemies import bosses, enemies
from glbreakout.sim.entities import Command, Paddle
from glbreakout.sim.events import Event
from glbreakout.sim.mechanisms import solids, zones
from glbreakout.sim.paddles import laser, paddles
from glbreakout.sim.perks import (  # noqa: F401 (importing them registers the hooks)
    ball_hooks,
    charm_hooks,
    jewel_hooks,
)
from glbreakout.sim.physics import colliders
from glbreakout.sim.powerups import (
    actions,  # noqa: F401 (importing it registers the hooks)
    catching,
)
from glbreakout.sim.world import Outcome, World


def step(world: World, commands: Sequence[Command]) -> list[Event]:
    """Advance by 1/120 s, with a command for each paddle, and return what happened."""
    if world.outcome != Outcome.PLAYING:
        return []
    world.set_tick(world.tick + 1)
    world.events = []
    world.balls.previous[:] = world.balls.position
    world.ruleset.before_tick(world)
    for paddle, command in zip(world.paddles, commands, strict=True):
        _obey(world, paddle, command)
    hooks.on_tick.run(world.stats.sources, world)

    flying = world.balls.count_flying()
    world.ball_ticks += flying
    if world.enemies:
        enemies.act(world, flying > 0)
    bodies = colliders.bodies_of(world)
    if flying:
        flight.fly(world, bodies)
        if world.grid.mechanisms:
            zones.act(world)
        flight.drop_lost_balls(world)
        world.ruleset.on_flight(world)
    if len(world.shots):
        laser.fly(world, bodies)
    damage.resolve_waiting(world)
    timed_bricks.heal(world)
    solids.close_hedges(world)
    if len(world.drops):
        catching.fall(world)
    if world.enemies:
        bosses.update(world)
    world.ruleset.judge(world)
    if world.grid.moving or Kind.PORTAL in world.grid.mechanisms:
        squeeze.free_balls(world)
    return world.events


def _obey(world: World, paddle: Paddle, command: Command) -> None:
    if paddle.effects:
        catching.run_down_effects(world, paddle)
    paddles.move(world, paddle, command)
    held = paddles.held(world, paddle)
    if len(held):
        paddles.carry(world, paddle, held)
    paddles.push_balls_out(world, paddle, colliders.paddle_layer(paddle))

    if world.ruleset.obey(world, paddle, command):
        return
    if len(held) and command.launch:
        paddles.launch(world, paddle, held)
    elif (command.launch or command.shoot) and len(world.balls):
        laser.fire(world, paddle)
