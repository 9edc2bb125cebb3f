from dataclasses import replace

import numpy as np
import pytest

from glbreakout.level.analysis import walled_in, warnings
from glbreakout.sim.enemies.kinds import EnemyType
from tests.level.reading import load


def level_of(chars):
    return load("\n".join(map("".join, chars.tolist())))


def flooded_from_below(chars):
    rows, columns = chars.shape
    reached = np.zeros(chars.shape, bool)
    waiting = [(rows - 1, column) for column in range(columns)]
    while waiting:
        cell = row, column = waiting.pop()
        if 0 <= row < rows and 0 <= column < columns and chars[cell] != "X" and not reached[cell]:
            reached[cell] = True
            waiting += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return reached


def test_an_ordinary_level_has_no_warnings():
    assert warnings(load("XRX\nXRX")) == []


@pytest.mark.parametrize(("enemy", "warned"), [(EnemyType.MOTE, True), (EnemyType.WARDEN, False)])
def test_a_level_needs_a_breakable_brick_or_a_boss(enemy, warned):
    found = warnings(replace(load("XM!."), enemies=(enemy,)))
    assert any("nothing to clear" in warning for warning in found) == warned


def test_touching_corners_leave_no_way_in():
    [warning] = warnings(load(".X.\nMR!\n.X."))
    assert "1 brick is walled in, at row 2, column 2" in warning


def test_a_wall_across_the_field_shuts_off_all_above_it():
    [warning] = warnings(load(".RR\nXXX\nRRR"))
    assert "2 bricks are walled in, first at row 1, column 2" in warning


@pytest.mark.parametrize("seed", range(60))
def test_walled_in_agrees_with_a_flood_fill(seed):
    random = np.random.default_rng(seed)
    chars = random.choice(list("XR."), random.integers(1, 40, 2), p=[0.4, 0.4, 0.2])
    assert np.array_equal(walled_in(level_of(chars)), (chars == "R") & ~flooded_from_below(chars))


def test_a_corridor_through_the_largest_grid_is_followed_to_where_it_is_blocked():
    chars = np.full((2048, 2048), "R")
    chars[:, 1::2] = chars[-1, 1:] = "X"
    chars[0, 1::4] = chars[-2, 3::4] = "R"
    chars[1000, 2046] = "X"
    walled = walled_in(level_of(chars))
    assert not walled[:, :2046].any()
    assert walled[1001:-1, 2046].all()
