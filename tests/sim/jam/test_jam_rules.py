import numpy as np
import pytest

from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.jewel_jam import BONUS_SECONDS, JewelJam
from glbreakout.sim.events import EventType
from glbreakout.sim.jam.jam import COLUMNS, MIDDLE, ROWS, Move, new_jam, sets_in, step, ways
from glbreakout.sim.rules import ticks
from glbreakout.sim.world import Outcome
from tests.modes.matches import A_SET, NO_SETS, lay_column
from tests.sim.worlds import told

SCORE = Move(score=True)


def jam_with(column):
    jam = new_jam([0], "normal")
    lay_column(jam, column)
    return jam


def is_possible(jam):
    return any(ways(jam.rows, top) for top in range(ROWS - 2))


def test_a_row_turns_round_and_no_other_moves():
    jam = new_jam([0], "normal")
    rows = [row.copy() for row in jam.rows]
    assert np.shape(rows) == (10, 5)
    step(jam, Move(row=7, turn=1))
    assert jam.rows == [*rows[:7], rows[7][-1:] + rows[7][:-1], *rows[8:]]
    step(jam, Move(turn=-1))
    assert jam.rows == rows


def test_sets_are_taken_from_the_top_and_no_jewel_counts_twice():
    assert sets_in([1, 5, 5, 5, 5, 5, 1, 1, 0, 0]) == [1]
    assert sets_in([5] * 10) == [0, 3, 6]
    assert sets_in(NO_SETS) == []


@pytest.mark.parametrize(("sets", "points", "combo"), [(1, 10, []), (2, 70, [2]), (3, 130, [3])])
def test_a_press_scores_its_sets_and_pulls_the_cart_back(sets, points, combo):
    jam = jam_with((A_SET * sets + NO_SETS)[:ROWS])
    jam.cart = 0.9
    events = step(jam, SCORE)
    assert (jam.score, jam.sets) == (points, sets)
    assert [event.value for event in told(events, EventType.COMBO)] == combo
    assert jam.cart < 0.9 - 0.1 * sets


def test_the_jewels_above_a_set_fall_into_its_place():
    jam = jam_with([1, 3, *A_SET, 1, 1, 0, 0, 1])
    sides = np.delete(jam.rows, MIDDLE, axis=1)
    step(jam, SCORE)
    assert jam.column[3:] == [1, 3, 1, 1, 0, 0, 1]
    assert (np.delete(jam.rows, MIDDLE, axis=1) == sides).all()


def test_a_press_with_no_set_pushes_the_cart_on():
    jam = jam_with(NO_SETS)
    before = jam.cart
    assert told(step(jam, SCORE), EventType.NO_SET)
    assert (jam.score, jam.column) == (0, NO_SETS)
    assert jam.cart > before + 0.05


def test_the_cart_gathers_speed_warns_once_and_ends_the_game():
    jam, places, events = new_jam([0], "normal"), [], []
    while jam.outcome == Outcome.PLAYING:
        events += step(jam, Move())
        places.append(jam.cart)
    assert (np.diff(places, 2) > 0).all()
    assert [event.type for event in events] == [EventType.CART_LEAVING]
    assert (jam.outcome, places[-2] < 1 <= places[-1]) == (Outcome.LOST, True)


@pytest.mark.parametrize("presses_a_second", [2, 10])
@pytest.mark.parametrize("turns_between", [0, 1, 12])
def test_mashing_loses_sooner_than_doing_nothing(turns_between, presses_a_second):
    def lasts(seed, mashes):
        jam, rng = new_jam([seed], "easy"), np.random.default_rng(seed)
        while jam.outcome == Outcome.PLAYING:
            if mashes and jam.tick % (120 // presses_a_second) == 0:
                for row in rng.integers(ROWS, size=turns_between).tolist():
                    jam.rows[row] = np.roll(jam.rows[row], rng.integers(1, COLUMNS)).tolist()
                step(jam, SCORE)
            step(jam, Move())
        return jam.tick

    assert max(lasts(seed, True) for seed in range(10)) < lasts(0, False)


def test_a_board_always_has_a_possible_set():
    """Two jewels that differ in count alone, in stripes two rows deep, make none."""
    for seed in range(40):
        jam = new_jam([seed], "normal")
        assert is_possible(jam)
        jam.rows = [[variety] * COLUMNS for variety in NO_SETS]
        assert not is_possible(jam)
        lay_column(jam, A_SET + NO_SETS[3:])
        step(jam, SCORE)
        assert jam.sets == 1
        assert is_possible(jam)


def test_the_bot_never_presses_in_vain_and_still_loses_the_cart():
    run = JewelJam.begin("hard")
    events = [event for tick in autoplay(run, 600) for event in tick]
    assert not told(events, EventType.NO_SET)
    assert told(events, EventType.COMBO)
    assert (run.outcome, run.world.sets > 20) == (Outcome.LOST, True)


def test_a_bonus_round_is_timed_and_pays_in_the_campaigns_points():
    run = JewelJam.bonus_round("normal", 0, 10)
    for _ in autoplay(run, 600):
        pass
    assert (run.outcome, run.world.tick) == (Outcome.CLEARED, ticks(BONUS_SECONDS))
    assert run.score == 200 * run.world.score > 0
