"""Real seconds become whole ticks, so play does not depend on the frame rate."""

from itertools import repeat

import numpy as np
import pytest

from glbreakout.modes.game_time import GameTime
from glbreakout.sim.entities import Command
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from glbreakout.sim.serialize import state_hash
from tests.sim.worlds import EVERY_KIND, give, tick, world_of


def ticks_in(frames, pace=1.0):
    time = GameTime()
    return [time.advance(seconds, pace, lambda: None) for seconds in frames]


def jitter():
    return np.random.default_rng(0).uniform(0.001, 0.05, 1000).tolist()


def hash_after_five_seconds(frames):
    world, time, hashes = world_of(*EVERY_KIND, drop_chance=0.5), GameTime(), []
    give(world, Drop.SPLIT, Drop.FLOOR, Drop.SLOW_MOTION)

    def play_one():
        tick(world, Command(move=world.tick // 50 % 3 - 1, launch=world.tick % 90 == 0))
        if world.tick == ticks(5):
            hashes.append(state_hash(world))

    for seconds in frames:
        time.advance(seconds, world.pace, play_one)
        if hashes:
            assert world.bricks_broken > 0
            return hashes[0]
    raise AssertionError("the frames ran out")


def test_the_same_commands_give_the_same_world_at_any_frame_rate():
    rates = [repeat(1 / 30, 300), repeat(1 / 60, 600), repeat(1 / 144, 1440), jitter()]
    assert len({hash_after_five_seconds(frames) for frames in rates}) == 1


@pytest.mark.parametrize("rate", [30, 60, 75, 144, 240])
def test_speed_does_not_follow_the_monitor(rate):
    assert sum(ticks_in(repeat(1 / rate, 10 * rate))) == 1200


def test_jittering_frames_lose_no_time():
    assert sum(ticks_in(jitter())) == int(sum(jitter()) * 120)


def test_steady_frames_hold_steady_ticks():
    assert set(ticks_in(repeat(1 / 60, 5000))) == {2}


def test_after_a_stall_game_time_falls_behind_instead_of_jumping():
    assert ticks_in([30.0, 1 / 60]) == [12, 2]


@pytest.mark.parametrize(("pace", "count"), [(0, 0), (0.25, 30), (0.6, 72)])
def test_pause_and_slow_motion_scale_game_time(pace, count):
    assert sum(ticks_in(repeat(1 / 60, 60), pace)) == count


def test_the_blend_is_the_share_of_a_tick_left_over():
    time = GameTime()
    time.advance(2.25 / 120, 1.0, lambda: None)
    assert time.blend == pytest.approx(0.25)
