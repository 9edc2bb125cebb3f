"""One tick of the game. Player, bot and tests all come through here."""

from collections.abc import Sequence

from glbreakout.sim.balls import flight
from glbreakout.sim.bricks import damage, timed_bricks
from glbreakout.sim.enemies import enemies
from glbreakout.sim.entities import Command, Paddle
from glbreakout.sim.events import Event
from glbreakout.sim.paddles import laser, paddles
from glbreakout.sim.physics import colliders
from glbreakout.sim.powerups import catching
from glbreakout.sim.rules import ticks
from glbreakout.sim.rulesets import ending, referee
from glbreakout.sim.world import Outcome, World


def step(world: World, commands: Sequence[Command]) -> list[Event]:
    """Advance by 1/120 s, with a command for each paddle, and tell what happened."""
    if world.outcome != Outcome.PLAYING:
        return []
    world.tick += 1
    world.events = []
    world.balls.previous[:] = world.balls.position

    if world.turn is not None:
        referee.keep_turns(world, world.turn)
    for paddle, command in zip(world.paddles, commands, strict=True):
        _obey(world, paddle, command)
    flying = world.balls.count_flying()
    world.ball_ticks += flying
    if world.enemies:
        enemies.act(world, flying > 0)

    bodies = colliders.bodies_of(world)
    if flying:
        flight.fly(world, bodies)
        flight.drop_lost_balls(world)
        if world.rules.finishing_shot:
            ending.watch_for_stall(world)
    if len(world.shots):
        laser.fly(world, bodies)
    damage.burn_fuses(world)
    timed_bricks.heal(world)
    if len(world.drops):
        catching.fall(world)
    struck = len(world.bolts) > 0 and enemies.fly_bolts(world)

    if world.tally:
        referee.judge(world, world.tally)
    elif world.outcome == Outcome.PLAYING:
        ending.judge(world)
        if world.ends_at is None and world.paddles and (struck or not len(world.balls)):
            ending.lose_life(world)
    return world.events


def _obey(world: World, paddle: Paddle, command: Command) -> None:
    if paddle.effects:
        catching.run_down_effects(world, paddle)
    paddles.move(world, paddle, command)
    held = paddles.held(world, paddle)
    if len(held):
        paddles.carry(world, paddle, held)
    paddles.shove(world, paddle, colliders.paddle_layer(paddle))

    if len(held) and (command.launch or _has_dawdled(world, paddle)):
        paddles.launch(world, paddle, held)
    elif command.launch and world.beam_ready:
        ending.fire_beam(world, paddle)
    elif (command.launch or command.shoot) and len(world.balls):
        laser.fire(world, paddle)
    if world.gate_open and world.ends_at is None:
        ending.lean_on_gate(world, paddle, command)


def _has_dawdled(world: World, paddle: Paddle) -> bool:
    limit = world.rules.launch_after
    return limit > 0 and paddles.has_held_for(world, paddle, ticks(limit))
