"""Jewel Jam, as a game of its own and as the campaign's bonus round."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from glbreakout.modes.run import EXPERT, Conditions, Run, Summary
from glbreakout.sim.events import Event
from glbreakout.sim.jam import jam
from glbreakout.sim.jam.bot import JamBot
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome

NOTABLE_SETS = 3
BONUS_SECONDS = 45
BONUS_SCALE = 200  # so that a good round pays less than the level before it


@dataclass(eq=False)
class JewelJam(Run):
    world: jam.Jam
    difficulty: str
    seed: int
    scale: int = 1  # of its points
    columns: int | None = None
    conditions: Conditions = Conditions.STANDARD

    @classmethod
    def begin(cls, difficulty: str = "normal", seed: int = 0) -> Self:
        return cls(jam.new_jam([seed], difficulty), difficulty, seed)

    @classmethod
    def bonus_round(cls, difficulty: str, seed: int, after_level: int) -> Self:
        timed = jam.new_jam([seed, after_level], difficulty, ticks(BONUS_SECONDS))
        return cls(timed, difficulty, seed, BONUS_SCALE)

    @property
    def outcome(self) -> Outcome:
        return self.world.outcome

    @property
    def score(self) -> int:
        return self.world.score * self.scale

    @property
    def summary(self) -> Summary:
        return Summary(self.score)

    @property
    def reached(self) -> int:
        return self.world.sets

    @property
    def is_notable(self) -> bool:
        return self.world.sets >= NOTABLE_SETS

    def step(self, commands: Sequence[jam.Move]) -> list[Event]:
        return jam.step(self.world, commands[0])

    def bot(self, skill: str = EXPERT) -> JamBot:
        return JamBot(self.seed, is_casual=skill != EXPERT)

    def figures(self) -> dict[str, Any]:
        lives = int(self.outcome != Outcome.LOST)
        sets = self.world.sets
        return {
            "ball_ticks": 0,
            "score": self.score,
            "lives": lives,
            "bricks_left": 0,
            "sets": sets,
        }
