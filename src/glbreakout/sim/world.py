"""One level in play, as plain data that can be saved, hashed and stepped."""

from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from glbreakout.sim.arrays import Floats, Ints, Records
from glbreakout.sim.bricks.grid import Grid
from glbreakout.sim.entities import NEVER, Balls, Enemy, MatchScore, Movers, Paddle, Side
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rng import Streams
from glbreakout.sim.rules import Rules

NO_CELL = -1


class Outcome(StrEnum):
    PLAYING = "playing"
    CLEARED = "cleared"
    LOST = "lost"


@dataclass(eq=False)
class World:
    """Saved runs hold these fields by name, so a change needs a step in modes/migrations.py."""

    rules: Rules
    rng: Streams  # the only chance in the rules; decoration never draws from it
    grid: Grid
    paddles: list[Paddle]
    open_edges: list[Side]  # a ball that crosses one is lost
    ball_radius: float
    lives: int
    bricks_left: int  # breakable ones, here and below
    bricks_broken: int = 0
    score: int = 0
    tick: int = 0
    ball_ticks: int = 0
    outcome: Outcome = Outcome.PLAYING

    balls: Balls = field(default_factory=Balls.none)
    drops: Movers = field(default_factory=Movers.none)
    shots: Movers = field(default_factory=Movers.none)
    bolts: Movers = field(default_factory=Movers.none)
    enemies: list[Enemy] = field(default_factory=list)

    lives_lost: int = 0
    broken_this_life: int = 0
    combo: int = 0  # bricks broken since a ball last met a paddle
    hit_stop_until: int = 0

    # Cells that wait for a tick, so that nothing scans the grid.
    fuses: dict[int, Ints] = field(default_factory=dict)
    healing: dict[int, Ints] = field(default_factory=dict)

    # The jewels' cells, in order. All but the last thousand may have broken since.
    jewels: Ints = field(default_factory=lambda: np.zeros(0, np.intp))
    tray: list[int] = field(default_factory=list)  # varieties, oldest first
    key_jewel: int = NO_CELL  # the one that would complete the tray's set

    stalled_ticks: int = 0  # of ball flight since a brick was destroyed or a boss hurt
    beam_ready: bool = False
    beam_fired_at: int = NEVER
    beam_fired_x: float = 0.0
    beam_bricks: int = 0
    last_brick: int = NO_CELL
    gate_open: bool = False
    gate_push: int = 0  # ticks for which the paddle has leant on it
    left_by_gate: bool = False
    ends_at: int | None = None  # set when the level is won; it plays out until then

    tally: MatchScore | None = None  # of a match
    rally: int = 0  # its returns since the serve
    hitter: int = 0  # the player who last hit a ball, towards whom drops fall
    turn: int | None = None  # the player who must return the ball, where players take turns

    events: list[Event] = field(init=False, default_factory=list)  # this tick's; not saved

    def emit(
        self, event_type: EventType, where: Floats, value: int = 0, bricks: Records | None = None
    ) -> None:
        if where.shape[1]:
            self.events.append(Event(event_type, where, value, bricks))

    def has(self, effect: Drop) -> bool:
        for paddle in self.paddles:  # noqa: SIM110 (any() costs four times as much, all tick long)
            if effect in paddle.effects:
                return True
        return False

    @property
    def ball_speed(self) -> float:
        rules = self.rules
        if self.has(Drop.SLOW_BALL):
            return rules.slowed_speed
        if self.has(Drop.FAST_BALL):
            return rules.top_speed
        steps = self.broken_this_life // rules.bricks_per_speed_step
        speed = min(rules.start_speed + steps * rules.speed_step, rules.top_speed)
        return speed + self.rally * rules.rally_speed_step

    @property
    def multiplier(self) -> int:
        return 1 + sum(self.combo >= step for step in self.rules.combo_steps)

    @property
    def boss(self) -> Enemy | None:
        for enemy in self.enemies:
            if enemy.kind.boss and enemy.health:
                return enemy
        return None

    def is_open(self, side: Side) -> bool:
        """A floor closes the edge behind the paddle that caught it."""
        return side in self.open_edges and not any(
            paddle.side == side and Drop.FLOOR in paddle.effects for paddle in self.paddles
        )
