"""A run through a set of levels. Score and lives carry from each to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from glbreakout.level.model import Level
from glbreakout.modes import avalanche
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.run import field_figures
from glbreakout.sim.bot import Bot
from glbreakout.sim.bricks import BREAKABLE
from glbreakout.sim.enemy_kinds import ENEMIES
from glbreakout.sim.events import Event
from glbreakout.sim.rules import DIFFICULTIES, TICK, Rules
from glbreakout.sim.start import new_world
from glbreakout.sim.step import step
from glbreakout.sim.things import Command
from glbreakout.sim.world import Outcome, World


@dataclass(frozen=True)
class Result:
    """How a cleared level went."""

    points: int
    seconds: float
    par_seconds: int
    every_brick: bool
    no_life_lost: bool

    @property
    def under_par(self) -> bool:
        return self.seconds <= self.par_seconds

    @property
    def stars(self) -> int:
        return self.every_brick + self.no_life_lost + self.under_par


@dataclass(eq=False)
class Campaign:
    """This is the whole of a suspended run: it holds its level, and the world holds its rules."""

    level: Level
    number: int  # the level's place in its set, from 1
    world: World
    difficulty: str
    seed: int
    par_seconds: int
    score_before: int = 0  # as this level began
    columns: int | None = None  # the width asked of its set's pictures, to read them again
    bonus: JewelJam | None = None  # a round to be played before this level

    @classmethod
    def begin(
        cls,
        level: Level,
        number: int = 1,
        difficulty: str = "normal",
        seed: int = 0,
        rules: Rules | None = None,
    ) -> Self:
        """`rules` stand in for those that the level and the difficulty would give."""
        rules = rules or rules_for(level, difficulty)
        cells = avalanche.framed(level.cells, rules) if level.square else level.cells
        world = new_world(cells, rules, [seed, number], level.enemies)
        # Par is set for the normal ball, and a slower one needs longer.
        slowness = DIFFICULTIES["normal"].start_speed / DIFFICULTIES[difficulty].start_speed
        return cls(
            level, number, world, difficulty, seed, round(par_seconds(level) * max(slowness, 1))
        )

    def followed_by(self, level: Level, number: int) -> Self:
        run = self.begin(level, number, self.difficulty, self.seed)
        run.score_before = run.world.score = self.world.score
        run.columns = self.columns
        run.world.lives = self.world.lives
        return run

    def restarted_as(self, level: Level, number: int) -> Self:
        """With the score that this level began with."""
        run = self.followed_by(level, number)
        run.score_before = run.world.score = self.score_before
        return run

    def bank_bonus(self) -> None:
        if self.bonus:
            self.score_before = self.world.score = self.world.score + self.bonus.score
            self.bonus = None

    @property
    def outcome(self) -> Outcome:
        return self.world.outcome

    @property
    def score(self) -> int:
        return self.world.score + (self.bonus.score if self.bonus else 0)

    @property
    def summary(self) -> str:
        return f"{'Bonus' if self.bonus else f'Level {self.number}'} · {self.score:,}"

    def step(self, commands: Sequence[Command]) -> list[Event]:
        return step(self.world, commands)

    def bot(self) -> Bot:
        return Bot(self.seed)

    def figures(self) -> dict[str, Any]:
        return field_figures(self.world, self.score, self.world.lives)

    def result(self) -> Result:
        world = self.world
        return Result(
            points=world.score - self.score_before,
            seconds=world.tick * TICK,
            par_seconds=self.par_seconds,
            every_brick=not world.left_by_gate,
            no_life_lost=not world.lives_lost,
        )


def rules_for(level: Level, difficulty: str) -> Rules:
    rules = DIFFICULTIES[difficulty]
    if level.square:
        return avalanche.rules_for(level, rules)
    return rules if level.chance_drops else replace(rules, drop_chance=0.0)


def par_seconds(level: Level) -> int:
    if level.par_seconds is not None:
        return level.par_seconds
    if level.square:
        return avalanche.par_seconds(level)
    cells = level.cells
    hits = int(np.sum(cells["strength"], where=BREAKABLE[cells["kind"]]))
    boss_hits = sum(ENEMIES[foe].health for foe in level.enemies if ENEMIES[foe].boss)
    return 5 * round((30 + 0.6 * hits + 4 * boss_hits) / 5)


def is_playable(level: Level) -> bool:
    """A level with nothing to clear is passed over."""
    return level.breakable > 0 or any(ENEMIES[foe].boss for foe in level.enemies)
