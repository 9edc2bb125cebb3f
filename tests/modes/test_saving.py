import io
import json
import random
from dataclasses import make_dataclass

import numpy as np
import pytest
from numpy.lib.recfunctions import rename_fields

from glbreakout.level.formats import text_format
from glbreakout.level.sources import read_levels
from glbreakout.modes import saving
from glbreakout.modes.campaign import Campaign, Result
from glbreakout.modes.run import Summary
from glbreakout.sim.serialize import deserialize, serialize, state_hash, to_json
from tests.modes.runs import SAMPLES, busy_run, play


@pytest.fixture(scope="module")
def state():
    return saving.snapshot(busy_run())


def archive_of(described):
    stream = io.BytesIO()
    np.savez(stream, np.frombuffer(json.dumps(described).encode(), np.uint8))
    return stream.getvalue()


@pytest.mark.parametrize("number", [None, 15, 20, 60])
def test_a_restored_run_plays_on_exactly_as_the_original(number):
    run = Campaign.begin(read_levels(None)[number - 1].level, number) if number else busy_run()
    play(run, 3)
    restored = saving.restore(Campaign, saving.snapshot(run))
    halfway = state_hash(run)
    for each in (run, restored):
        play(each, 3)
    assert state_hash(restored) == state_hash(run) != halfway


def test_a_large_run_is_compressed(tmp_path):
    (level,) = text_format.read(tmp_path / "large.txt", (b"RGBY" * 100 + b"\n") * 250)
    run = Campaign.begin(level)
    state = saving.snapshot(run)
    assert len(state) < run.world.grid.cells.nbytes / 10
    assert state_hash(saving.restore(Campaign, state)) == state_hash(run)


def test_a_busy_run_of_version_1_loads_and_plays_on():
    run = saving.restore(Campaign, (SAMPLES / "v1/busy.npz").read_bytes())
    world, score = run.world, run.world.score
    assert (run.level.name, run.number, run.difficulty, run.seed) == ("A sample", 3, "easy", 7)
    assert world.tick == 480
    assert world.bricks_left == len(world.grid.breakable_cells()) < run.level.breakable
    assert world.balls.count_flying() > 1
    assert world.paddles[0].effects
    play(run, 5)
    assert world.score > score > 0


def test_a_run_cut_short_is_refused(state):
    for length in range(0, len(state), 211):
        with pytest.raises(saving.UnreadableRunError):
            saving.restore(Campaign, state[:length])


def test_a_flipped_bit_is_refused_or_changes_nothing(state):
    rng, whole = random.Random(0), state_hash(saving.restore(Campaign, state))
    # The flags of the first entry in the archive's index, its first array's header, and anywhere.
    flips = [(state.index(b"PK\x01\x02") + 8, 0), (state.index(b"'shape': (") + 9, 0)]
    flips += [(rng.randrange(len(state)), rng.randrange(8)) for _ in range(200)]
    refused = 0
    for place, bit in flips:
        damaged = bytearray(state)
        damaged[place] ^= 1 << bit
        try:
            assert state_hash(saving.restore(Campaign, bytes(damaged))) == whole
        except saving.UnreadableRunError:
            refused += 1
    assert refused > 100


@pytest.mark.parametrize("run", [None, 7, [], {}, {"array": 0}])
def test_an_archive_of_something_else_is_refused(run):
    with pytest.raises(saving.UnreadableRunError):
        saving.restore(Campaign, archive_of({"version": 1, "run": run}))


def test_a_newer_run_is_told_from_a_damaged_one():
    with pytest.raises(saving.NewerRunError):
        saving.restore(Campaign, archive_of({"version": saving.VERSION + 1}))


def rename(data, old, new):
    data[new] = data.pop(old)


def retype(data, name, change):
    data[name] = change(data[name])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda world: rename(world, "score", "points"), "world.(score|points) is"),
        (lambda world: world.pop("combo"), "world.combo is missing"),
        (lambda world: world["balls"].update(spin=np.zeros(1)), "balls.spin is unknown"),
        (lambda world: retype(world["balls"], "grip", np.float32), "grip is not float64"),
        (lambda world: retype(world["balls"], "owner", np.int64), "owner is not int8"),
        (lambda world: retype(world, "score", str), "score is not int"),
        (lambda world: retype(world["ruleset"], "lives", lambda _: None), "lives is not int"),
        (
            lambda world: retype(
                world["grid"], "cells", lambda cells: rename_fields(cells, {"drop": "prize"})
            ),
            "cells is not",
        ),
    ],
)
def test_a_field_that_does_not_fit_is_an_error_and_never_a_default(spoil, words):
    data = serialize(busy_run())
    spoil(data["world"])

    with pytest.raises(saving.UnreadableRunError, match=words):
        saving.restore(Campaign, saving.pack(*to_json({"version": saving.VERSION, "run": data})))


def test_a_union_is_read_as_the_member_that_was_saved():
    holder = make_dataclass("Holder", [("value", Summary | Result | None)])
    for value in (Summary(3), Result(1, 2.0, 3, True, 0, 0), None):
        assert deserialize(holder, serialize(holder(value))).value == value


def test_a_snapshot_that_is_packed_later_holds_the_run_as_it_was():
    run = busy_run()
    pack, before = saving.snapshot_later(run), state_hash(run)
    play(run, 2)

    assert state_hash(saving.restore(Campaign, pack())) == before
    assert not run.world.grid.snapshot_logs
