"""The ruleset of a match between two paddles: whose turn it is, whose point, and who has won."""

from dataclasses import dataclass, field

import numpy as np

from glbreakout.sim.arrays import Records
from glbreakout.sim.bricks import damage, jewels
from glbreakout.sim.bricks.kinds import BRICK
from glbreakout.sim.entities import NEVER, Command, Paddle
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.paddles import paddles
from glbreakout.sim.physics import colliders
from glbreakout.sim.rules import ticks
from glbreakout.sim.rulesets.rounds import reset_round
from glbreakout.sim.world import Outcome, Ruleset, World

FINALE = ticks(0.35)  # played out slowly after the winning point
WORN_OUT = 0.8  # with this share of its bricks broken, the arena is rebuilt for the next serve


@dataclass(frozen=True)
class MatchRules:
    points_to_win: int = 7
    take_turns: bool = False
    rally_speed_step: float = 3.5  # for each return, with no limit, so that every rally ends
    launch_after: float = 4.0  # a ball that is held this long launches itself


@dataclass(eq=False)
class MatchScore:
    """Its lists are by player."""

    points: list[int] = field(default_factory=lambda: [0, 0])
    returns: list[int] = field(default_factory=lambda: [0, 0])
    longest_rally: int = 0
    scorer: int = 0  # of the last point
    scored_at: int = NEVER


@dataclass(eq=False)
class MatchRuleset(Ruleset):
    rules: MatchRules
    score: MatchScore = field(default_factory=MatchScore)
    first_bricks: Records = field(default_factory=lambda: np.zeros(0, BRICK))  # to rebuild with
    rally: int = 0  # returns since the serve
    turn: int | None = None

    def on_start(self, world: World) -> None:
        self.first_bricks = world.grid.cells.copy()

    @property
    def extra_ball_speed(self) -> float:
        return self.rally * self.rules.rally_speed_step

    def before_tick(self, world: World) -> None:
        """A ball goes through all but the paddle whose turn it is, and that too on its way out."""
        if self.turn is not None:
            due, waiting = world.paddles[self.turn], world.paddles[1 - self.turn]
            leaving = world.balls.heading[1] * due.facing > 0
            layer = colliders.paddle_layer
            world.balls.passes[:] = layer(waiting) + leaving * layer(due)

    def obey(self, world: World, paddle: Paddle, command: Command) -> bool:
        overdue = paddles.has_held_for(world, paddle, ticks(self.rules.launch_after))
        if overdue:
            paddles.launch(world, paddle, paddles.held(world, paddle))
        return overdue

    def on_serve(self, paddle: Paddle) -> None:
        self.turn = paddle.owner if self.rules.take_turns else None

    def on_launch(self, paddle: Paddle) -> None:
        self.turn = 1 - paddle.owner if self.rules.take_turns else None

    def on_return(self, paddle: Paddle) -> None:
        self.on_launch(paddle)
        self.rally += 1
        self.score.returns[paddle.owner] += 1
        self.score.longest_rally = max(self.score.longest_rally, self.rally)

    def judge(self, world: World) -> None:
        score = self.score
        if world.ends_at is not None:
            if world.tick >= world.ends_at:
                world.outcome = Outcome.LOST if score.scorer else Outcome.CLEARED
            return
        for lost in [event for event in world.events if event.type is EventType.BALL_LOST]:
            self._award(world, lost)
            if score.points[score.scorer] == self.rules.points_to_win:
                world.ends_at = world.tick + FINALE
                return
        if not len(world.balls):
            self.rally = 0
            reset_round(world)
            paddles.serve(world, world.paddles[1 - score.scorer])
            if world.bricks_broken > WORN_OUT * (world.bricks_broken + world.bricks_left):
                self._rebuild(world)

    def _award(self, world: World, lost: Event) -> None:
        """Each ball is a point against whoever had to return it."""
        score = self.score
        guards = [paddle.owner for paddle in world.paddles if paddle.side == lost.value]
        scorer = 1 - (guards[0] if self.turn is None else self.turn)
        points = score.points[scorer] + lost.where.shape[1]
        score.points[scorer] = min(points, self.rules.points_to_win)
        score.scorer, score.scored_at = scorer, world.tick
        world.emit(EventType.POINT_SCORED, lost.where, scorer)

    def _rebuild(self, world: World) -> None:
        grid = world.grid
        grid.write(np.arange(len(self.first_bricks)), self.first_bricks)
        cells = grid.breakable_cells()
        world.bricks_left, world.bricks_broken = len(cells), 0
        world.fuses, world.healing = {}, {}
        damage.ready_bricks(world)
        jewels.choose_key(world)
        bricks = grid.cells.take(cells)
        bricks["touched"] = world.tick  # so that they are seen to grow
        grid.write(cells, bricks)
        world.emit(EventType.BRICK_GROWN, grid.centres(cells), bricks=bricks)
