"""Chooses which drops fall from broken bricks, and as rewards."""

from functools import cache

import numpy as np

from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.entities import Movers
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from glbreakout.sim.world import World

REWARDS = np.array([Drop.SPLIT, Drop.ENERGY, Drop.BOMB, Drop.TWIN_SHOT, Drop.LIFE])


def release(world: World, where: Floats, placed: Ints) -> None:
    """Each brick gone from `where` (2, n) drops what the level put in it, or takes a chance."""
    rules, kinds = world.rules, placed.astype(np.int64)
    if rules.drop_chance:
        bare = (kinds == Drop.NONE).nonzero()[0]
        lucky = bare[world.rng.drops.uniform(size=len(bare)) < rules.drop_chance]
        lucky = lucky[: room(world, rules.most_drops)]
        if len(lucky):
            odds = _running_odds(rules.penalty_weight, rules.only_drops)
            kinds[lucky] = odds.searchsorted(world.rng.drops.uniform(size=len(lucky)), side="right")
    falling = kinds.nonzero()[0]
    if len(falling):
        _let_fall(world, where[:, falling], kinds[falling])


def reward(world: World, where: Floats) -> None:
    where = where[:, : room(world, world.rules.most_prizes)]
    _let_fall(world, where, REWARDS[world.rng.drops.integers(len(REWARDS), size=where.shape[1])])


def room(world: World, limit: int) -> int:
    return max(limit - len(world.drops), 0)


def _let_fall(world: World, where: Floats, kinds: Ints) -> None:
    down = -world.paddles[world.hitter].facing if world.paddles else 1.0
    world.drops.extend(Movers.vertical(where, down, kinds))


@cache
def _running_odds(penalty_weight: float, only: tuple[int, ...]) -> Floats:
    """Indexed by Drop: the chance that a drop is that one or an earlier one."""
    weights = np.zeros(max(POWER_UPS) + 1)
    for drop, power_up in POWER_UPS.items():
        weight = only.count(drop) if only else power_up.weight
        weights[drop] = weight * (1 if power_up.good else penalty_weight)
    running = weights.cumsum()
    return running / running[-1]
