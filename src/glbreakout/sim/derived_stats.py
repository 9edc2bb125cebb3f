"""Derives the stats from the tables of power-ups and perks."""

from functools import lru_cache

from glbreakout.sim.perks.charms import CHARMS, stat_changes
from glbreakout.sim.perks.jewel_powers import powers_of
from glbreakout.sim.powerups.kinds import POWER_UPS
from glbreakout.sim.rules import Rules
from glbreakout.sim.stats import Source, StatChanges, Stats, derive

JEWELS = "jewels"  # the source of the hooks that fire every jewel and crown


@lru_cache(maxsize=256)
def stats_with(rules: Rules, effects: tuple[int, ...]) -> Stats:
    """Cached, so it is derived only when the effects change. Charms that repeat stack."""
    changes: list[tuple[Source, StatChanges]] = []
    changes += [(each, POWER_UPS[each].stats) for each in sorted(set(effects))]
    changes += [(perk, stat_changes(perk)) for perk in rules.perks if perk in CHARMS]
    if powers := tuple(power for perk in rules.perks for power in powers_of(perk)):
        changes.append((JEWELS, {"powers": powers}))
    return derive(rules, changes)
