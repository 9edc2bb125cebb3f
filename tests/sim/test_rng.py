import re
from pathlib import Path

import numpy as np
import pytest

from glbreakout import sim
from glbreakout.sim.powerups import drops
from glbreakout.sim.rng import Rng
from tests.sim.worlds import SPARE, world_of


def test_the_numbers_are_evenly_spread():
    rng = Rng.seeded(0)
    normals = [rng.normal() for _ in range(4000)]

    assert np.bincount(rng.integers(5, size=50_000)) == pytest.approx([10_000] * 5, rel=0.03)
    assert np.quantile(rng.uniform(2, 6, size=50_000), [0, 0.25, 1]) == pytest.approx(
        [2, 3, 6], 0.01
    )
    assert (np.mean(normals), np.std(normals)) == pytest.approx((0, 1), abs=0.05)


def test_drawing_for_one_purpose_leaves_the_others_alone():
    busy, idle = (world_of(SPARE, drop_chance=0.5) for _ in range(2))
    drops.release(busy, np.zeros((2, 20)), np.zeros(20, np.uint8))

    assert busy.rng.drops.uniform() != idle.rng.drops.uniform()
    assert busy.rng.bounces.uniform() == idle.rng.bounces.uniform()


def test_the_simulation_calls_nothing_whose_result_differs_between_systems():
    unportable = r"default_rng|\b(np|math)\.(a?r?c?(sin|cos|tan)\w*|exp\w*|log\w*|pow\w*|hypot)\("
    files = list(Path(sim.__file__).parent.rglob("*.py"))

    assert files
    assert not [file.name for file in files if re.search(unportable, file.read_text("utf-8"))]
