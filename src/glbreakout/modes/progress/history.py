"""A heist that has ended, as the history keeps it."""

import datetime
from dataclasses import dataclass
from typing import Self

from glbreakout.modes.heist.build import PERK_IDS
from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.heist.rooms import LAST_ROOM
from glbreakout.modes.heist.run import Heist
from glbreakout.modes.heist.tables import PADDLES, RANKS
from glbreakout.sim.bricks.jewel_sets import VARIETIES, completing
from glbreakout.sim.perks.charms import CHARMS
from glbreakout.sim.perks.jewel_powers import crown_id
from glbreakout.sim.rules import DIFFICULTIES, TICK
from glbreakout.sim.world import Outcome

_PAIRS = ((a, b) for a in range(VARIETIES) for b in range(a + 1, VARIETIES))
CROWN_IDS = tuple(crown_id((a, b, c)) for a, b in _PAIRS if (c := completing(a, b)) > b)


@dataclass(frozen=True)
class PastHeist:
    """The database holds these fields by name, so a change needs a step in its migrations."""

    date: str  # of its end, as 2027-01-31
    seed: int
    difficulty: str
    options: HeistOptions
    worn: tuple[str, ...]
    rooms: int  # cleared
    was_caught: bool  # it ran out of lives
    score: int
    seconds: int

    def __post_init__(self) -> None:
        """So that a damaged entry is found as it is read, not as it is drawn or played again."""
        options = self.options
        datetime.date.fromisoformat(options.daily or self.date)
        if not (
            {*self.worn} <= {*PERK_IDS, *CROWN_IDS}
            and {*options.perks} <= {*PERK_IDS}
            and {*options.charms} <= {*CHARMS}
            and options.paddle in PADDLES
            and 1 <= options.rank <= len(RANKS)
            and self.difficulty in DIFFICULTIES
            and self.seed >= 0
        ):
            raise ValueError("it names something that the game does not have")

    @classmethod
    def of(cls, run: Heist, date: datetime.date) -> Self:
        start = run.seed, run.difficulty, run.options
        end = run.rooms_cleared, run.outcome == Outcome.LOST, int(run.score)
        return cls(date.isoformat(), *start, run.build.worn, *end, round(run.ticks * TICK))

    @property
    def has_won(self) -> bool:
        return self.rooms >= LAST_ROOM

    def again(self) -> Heist:
        """With the charms that it had on offer, so that the same choices bring the same offers."""
        return Heist.begin(self.options, self.difficulty, self.seed)
