from dataclasses import replace

import numpy as np

from glbreakout.level import text_format
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.rewind import STRIDE, Journal
from glbreakout.render.renderer import Quality, Renderer
from glbreakout.render.scene import Scene
from glbreakout.render.stage import Stage
from glbreakout.screens.live import LiveField
from glbreakout.sim.rules import ticks
from glbreakout.sim.serialize import state_hash
from tests.modes.runs import busy_run


def record(run, journal, seconds):
    """Each tick's hash, and the command that followed it."""
    bot, history = run.bot(), {}
    for _ in range(ticks(seconds)):
        command = bot.command(run.world)
        history[run.world.tick] = state_hash(run.world), command
        journal.record()
        run.step([command])
    return history


def test_each_step_back_is_exactly_the_world_as_it_was():
    run = busy_run(1.5)
    journal = Journal(run.world)
    history = record(run, journal, 3)
    assert run.world.bricks_broken > 5
    while not journal.is_empty:
        wanted = max(run.world.tick - 7, min(history))
        journal.back_to(wanted)
        assert wanted - STRIDE < run.world.tick <= wanted
        assert state_hash(run.world) == history[run.world.tick][0]
    assert (run.world.tick, journal.bytes) == (min(history), 0)


def test_play_after_a_rewind_repeats_itself_and_can_be_rewound_again():
    run = busy_run(1.5)
    journal = Journal(run.world)
    history, end = record(run, journal, 2), state_hash(run.world)
    for back in (101, 200):
        journal.back_to(run.world.tick - back)
        while run.world.tick in history:
            journal.record()
            run.step([history[run.world.tick][1]])
        assert state_hash(run.world) == end


def test_it_goes_back_five_seconds_and_no_further():
    run = busy_run(1.5)
    journal = Journal(run.world)
    history, end = record(run, journal, 6), run.world.tick
    journal.back_to(0)
    assert ticks(5) <= end - run.world.tick <= ticks(5) + STRIDE
    assert state_hash(run.world) == history[run.world.tick][0]


def test_the_cap_in_bytes_shortens_the_journal_and_keeps_it_exact():
    run = busy_run(1.5)
    journal = Journal(run.world, most_bytes=50_000)
    history, end = record(run, journal, 2), run.world.tick
    assert 40_000 < journal.bytes <= 50_000
    journal.back_to(0)
    assert 0 < end - run.world.tick < ticks(1)
    assert state_hash(run.world) == history[run.world.tick][0]


def test_a_second_of_journal_is_smaller_than_one_copy_of_a_large_grid(tmp_path):
    (level,) = text_format.read(tmp_path / "large.txt", (b"RGBY" * 100 + b"\n") * 250)
    run = Campaign.begin(level, difficulty="easy")
    journal, bot = Journal(run.world), run.bot()
    for _ in range(ticks(1)):
        journal.record()
        run.step([bot.command(run.world)])
    assert 0 < journal.bytes < run.world.grid.cells.nbytes / 2


def test_bricks_that_come_back_are_drawn_again(headless, art):
    run = busy_run(1.5)
    live, renderer = LiveField(run), Renderer(headless.context, art, Quality.LOW)

    def bricks():
        scene = Scene(art, Stage((200, 180)))
        scene.view = replace(live.view(scene.stage.rect.fit(100 / 90)), blend=1.0)
        return np.asarray(headless.picture(renderer, scene))[:50].astype(int)

    journal, before = Journal(run.world), bricks()
    record(run, journal, 3)
    assert np.abs(bricks() - before).max() > 100
    journal.back_to(0)
    assert np.abs(bricks() - before).max() <= 2
    renderer.release()
