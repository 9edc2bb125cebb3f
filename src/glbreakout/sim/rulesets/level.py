"""The ruleset of a level: lives, clearing it, and the two ways not to wait for the last brick."""

from dataclasses import dataclass, field

import numpy as np

from glbreakout.sim.arrays import point
from glbreakout.sim.bricks import damage
from glbreakout.sim.enemies import enemies
from glbreakout.sim.entities import Balls, Command, Paddle
from glbreakout.sim.events import EventType
from glbreakout.sim.paddles import paddles
from glbreakout.sim.rules import ticks
from glbreakout.sim.rulesets.finishing_shot import FinishingShot
from glbreakout.sim.rulesets.rounds import reset_round
from glbreakout.sim.world import NO_CELL, Outcome, Ruleset, World

FINALE = ticks(0.4)  # played out slowly after the last brick
LAST_BRICK_NEAR = 3.5  # field units along a ball's path


@dataclass(eq=False)
class Gate:
    is_open: bool = False
    push: int = 0  # ticks for which the paddle has leant on it
    was_used: bool = False


@dataclass(eq=False)
class LevelRuleset(Ruleset):
    lives: int
    lives_lost: int = 0
    beam: FinishingShot = field(default_factory=FinishingShot)
    gate: Gate = field(default_factory=Gate)
    last_brick: int = NO_CELL

    def add_life(self, world: World) -> None:
        self.lives += self.lives < world.rules.most_lives

    def on_progress(self) -> None:
        self.beam.stalled_ticks = 0

    def is_at_climax(self, world: World) -> bool:
        """A ball is about to break the last brick."""
        grid, balls = world.grid, world.balls
        if self.last_brick == NO_CELL or grid.cells["strength"][self.last_brick] > 1:
            return False
        ahead = balls.position + balls.heading * np.array([[[0.4]], [[1.0]]]) * LAST_BRICK_NEAR
        gap = np.abs(ahead - grid.centres(np.array([self.last_brick]))) - grid.cell_size / 2
        return bool((gap < balls.radius).all(axis=1).any())

    def obey(self, world: World, paddle: Paddle, command: Command) -> bool:
        fires = command.launch and self.beam.is_ready and not len(paddles.held(world, paddle))
        if fires:
            self.beam.fire(world, paddle)
        if self.gate.is_open and world.ends_at is None:
            self._lean_on_gate(world, paddle, command)
        return fires

    def on_flight(self, world: World) -> None:
        if world.rules.finishing_shot:
            self.beam.watch_for_stall(world)

    def judge(self, world: World) -> None:
        struck = len(world.bolts) > 0 and enemies.fly_bolts(world)
        if world.outcome != Outcome.PLAYING:
            return
        if world.ends_at is not None:
            if world.tick >= world.ends_at:
                world.outcome = Outcome.CLEARED
        elif self._is_won(world):
            self._win(world)
        elif world.paddles and (struck or not len(world.balls)):
            self._lose_life(world)

    def _is_won(self, world: World) -> bool:
        if world.enemies and any(enemy.kind.boss for enemy in world.enemies):
            return world.boss is None
        total = world.bricks_left + world.bricks_broken
        if world.bricks_broken >= world.rules.crumble_share * total:
            return True
        self._follow_last_bricks(world, total)
        return False

    def _follow_last_bricks(self, world: World, total: int) -> None:
        if world.bricks_left != 1:
            self.last_brick = NO_CELL
        elif self.last_brick == NO_CELL or not world.grid.cells["kind"][self.last_brick]:
            self.last_brick = int(world.grid.breakable_cells()[0])
        if not self.gate.is_open and world.bricks_broken >= world.rules.gate_share * total:
            self.gate.is_open = True
            y = world.rules.height - world.rules.paddle_inset
            world.emit(EventType.GATE_OPENED, point(world.rules.width, y))

    def _win(self, world: World) -> None:
        if world.bricks_left:  # they fall with their boss, or with the rest of their picture
            damage.vaporise(world, world.grid.breakable_cells())
        world.ends_at = world.tick + FINALE
        world.score += world.rules.clearing_bonus
        self.beam.is_ready, self.last_brick = False, NO_CELL
        enemies.cease_fire(world)
        world.emit(EventType.LEVEL_CLEARED, point(world.rules.width / 2, world.rules.height / 2))

    def _lose_life(self, world: World) -> None:
        if self.lives == 1 and (world.fuses or len(world.shots) or len(world.queued_hits)):
            world.balls = Balls.none()  # the last life waits for what may yet clear the level
            return
        paddle = world.paddles[0]
        self.lives -= 1
        self.lives_lost += 1
        world.emit(EventType.LIFE_LOST, paddle.place)
        reset_round(world)
        if self.lives:
            paddle.immune_until = world.tick + ticks(world.rules.immune_seconds)
            paddles.serve(world, paddle)
        else:
            world.outcome = Outcome.LOST

    def _lean_on_gate(self, world: World, paddle: Paddle, command: Command) -> None:
        gate, width = self.gate, world.rules.width
        # The pointer must be in the gate itself: resting in the corner, it is waiting or aiming.
        pushing = command.move > 0.5 if command.target is None else command.target >= width
        gate.push = gate.push + 1 if pushing and paddle.x >= width - paddle.width / 2 else 0
        if gate.push >= ticks(world.rules.gate_push_seconds):
            gate.was_used, world.outcome = True, Outcome.CLEARED
            world.emit(EventType.LEVEL_CLEARED, paddle.place)
