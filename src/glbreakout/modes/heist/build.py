"""What the player wears: jewels and crowns in a few settings, and any number of charms."""

import difflib
from dataclasses import dataclass, field
from itertools import combinations

from glbreakout.core.errors import UserError, printable
from glbreakout.sim.bricks.jewel_sets import completing
from glbreakout.sim.derived_stats import stats_with
from glbreakout.sim.perks.charms import CHARMS
from glbreakout.sim.perks.jewel_powers import JEWEL_IDS, crown_id, varieties_of
from glbreakout.sim.rules import Rules
from glbreakout.sim.stats import Stats

PERK_IDS = (*JEWEL_IDS, *CHARMS)


@dataclass(eq=False)
class Build:
    settings: list[str] = field(default_factory=list)  # jewels and crowns, one to each
    charms: list[str] = field(default_factory=list)
    taken: list[str] = field(default_factory=list)  # every jewel and charm, in order
    fusions: list[str] = field(default_factory=list)  # every crown, in order

    @property
    def worn(self) -> tuple[str, ...]:
        return (*self.settings, *self.charms)

    @property
    def stats(self) -> Stats:
        return stats_with(Rules(perks=self.worn), ())

    def crown_with(self, perk: str) -> str | None:
        """The crown that taking this would make, with the oldest two jewels that it completes."""
        loose = [JEWEL_IDS.index(each) for each in self.settings if each in JEWEL_IDS]
        for first, second in combinations(loose, 2):
            if first != second and JEWEL_IDS[third := completing(first, second)] == perk:
                return crown_id((first, second, third))
        return None

    def needs_room_for(self, perk: str) -> bool:
        is_full = len(self.settings) >= self.stats.jewel_slots
        return is_full and perk in JEWEL_IDS and not self.crown_with(perk)

    def can_wear(self, perk: str) -> bool:
        return perk not in CHARMS or self.charms.count(perk) < CHARMS[perk].most

    def take(self, perk: str) -> None:
        self.taken.append(perk)
        if perk in CHARMS:
            self.charms.append(perk)
        elif crown := self.crown_with(perk):
            for jewel in {JEWEL_IDS[variety] for variety in varieties_of(crown)} - {perk}:
                self.settings.remove(jewel)
            self.settings.append(crown)
            self.fusions.append(crown)
        else:
            self.settings.append(perk)


def checked_perk(typed: str) -> str:
    perk = typed.strip().lower().replace("_", "-").replace(" ", "-")
    if perk not in PERK_IDS:
        nearest = difflib.get_close_matches(perk[:100], PERK_IDS, n=3, cutoff=0)
        cure = f"the nearest are {', '.join(nearest)}"
        raise UserError(f'there is no perk "{printable(typed[:100])}"; {cure}')
    return perk
