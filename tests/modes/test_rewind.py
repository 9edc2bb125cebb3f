from dataclasses import replace

import numpy as np

from glbreakout.level.formats import text_format
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.rewind import STRIDE, RewindBuffer
from glbreakout.render.renderer import Quality, Renderer
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Viewport
from glbreakout.screens.runner import CampaignRunner
from glbreakout.sim.rules import ticks
from glbreakout.sim.serialize import state_hash
from tests.modes.runs import busy_run


def record(run, rewind_buffer, seconds):
    """Each tick's hash, and the command that followed it."""
    bot, history = run.bot(), {}
    for _ in range(ticks(seconds)):
        command = bot.command(run.world)
        history[run.world.tick] = state_hash(run.world), command
        rewind_buffer.record()
        run.step([command])
    return history


def test_each_step_back_is_exactly_the_world_as_it_was():
    run = busy_run(1.5)
    rewind_buffer = RewindBuffer(run.world)
    history = record(run, rewind_buffer, 3)
    assert run.world.bricks_broken > 5
    while not rewind_buffer.is_empty:
        wanted = max(run.world.tick - 7, min(history))
        rewind_buffer.back_to(wanted)
        assert wanted - STRIDE < run.world.tick <= wanted
        assert state_hash(run.world) == history[run.world.tick][0]
    assert (run.world.tick, rewind_buffer.bytes) == (min(history), 0)


def test_play_after_a_rewind_repeats_itself_and_can_be_rewound_again():
    run = busy_run(1.5)
    rewind_buffer = RewindBuffer(run.world)
    history, end = record(run, rewind_buffer, 2), state_hash(run.world)
    for back in (101, 200):
        rewind_buffer.back_to(run.world.tick - back)
        while run.world.tick in history:
            rewind_buffer.record()
            run.step([history[run.world.tick][1]])
        assert state_hash(run.world) == end


def test_it_goes_back_five_seconds_and_no_further():
    run = busy_run(1.5)
    rewind_buffer = RewindBuffer(run.world)
    history, end = record(run, rewind_buffer, 6), run.world.tick
    rewind_buffer.back_to(0)
    assert ticks(5) <= end - run.world.tick <= ticks(5) + STRIDE
    assert state_hash(run.world) == history[run.world.tick][0]


def test_the_cap_in_bytes_shortens_the_journal_and_keeps_it_exact():
    run = busy_run(1.5)
    rewind_buffer = RewindBuffer(run.world, most_bytes=50_000)
    history, end = record(run, rewind_buffer, 2), run.world.tick
    assert 40_000 < rewind_buffer.bytes <= 50_000
    rewind_buffer.back_to(0)
    assert 0 < end - run.world.tick < ticks(1)
    assert state_hash(run.world) == history[run.world.tick][0]


def test_a_second_of_journal_is_smaller_than_one_copy_of_a_large_grid(tmp_path):
    (level,) = text_format.read(tmp_path / "large.txt", (b"RGBY" * 100 + b"\n") * 250)
    run = Campaign.begin(level, difficulty="easy")
    rewind_buffer, bot = RewindBuffer(run.world), run.bot()
    for _ in range(ticks(1)):
        rewind_buffer.record()
        run.step([bot.command(run.world)])
    assert 0 < rewind_buffer.bytes < run.world.grid.cells.nbytes / 2


def test_bricks_that_come_back_are_drawn_again(headless, art):
    run = busy_run(1.5)
    runner, renderer = CampaignRunner(run), Renderer(headless.context, art, Quality.LOW)

    def bricks():
        scene = Scene(art, Viewport((200, 180)))
        scene.view = replace(runner.view(scene.viewport.rect.fit(100 / 90)), blend=1.0)
        return np.asarray(headless.picture(renderer, scene))[:50].astype(int)

    rewind_buffer, before = RewindBuffer(run.world), bricks()
    record(run, rewind_buffer, 3)
    assert np.abs(bricks() - before).max() > 100
    rewind_buffer.back_to(0)
    assert np.abs(bricks() - before).max() <= 2
    renderer.release()
