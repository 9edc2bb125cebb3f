"""A picture as a game."""

import numpy as np
import pytest
from PIL import Image

from glbreakout.core.errors import UserError
from glbreakout.level.model import Level
from glbreakout.level.sources import read_levels
from glbreakout.modes import avalanche, saving
from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.campaign import Campaign, rules_for
from glbreakout.modes.level_set import AVALANCHE, LevelSet
from glbreakout.sim.bricks.kinds import BRICK, brick
from glbreakout.sim.entities import Command
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import DIFFICULTIES, MAX_BALLS
from glbreakout.sim.serialize import state_hash
from glbreakout.sim.world import Outcome
from tests.level.formats.pictures import encoded, quartered, read
from tests.sim.worlds import give, play, throw, tick

SHAPES = [(1, 1), (160, 120), (90, 160), (160, 160), (2048, 1), (1, 2048), (3, 40), (600, 400)]
LAUNCH = Command(launch=True)


def picture_level(columns, rows):
    cells = np.full((rows, columns), brick(), BRICK)
    cells["color"] = np.random.default_rng(0).integers(256, size=(rows, columns, 3))
    return Level("Picture", cells, square=True)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_bricks_are_square_and_the_whole_picture_fits_above_the_paddle(shape):
    level = picture_level(*shape)
    world = Campaign.begin(level).world
    grid, rules = world.grid, world.rules
    assert grid.cell_width == pytest.approx(grid.cell_height)
    assert grid.bottom <= rules.room_for_bricks + 1e-9
    cells = grid.cells.reshape(grid.rows, grid.columns)
    rows, columns = cells["kind"].nonzero()
    shown = cells[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    assert np.array_equal(shown, level.cells)
    assert abs(columns.min() - (grid.columns - 1 - columns.max())) <= 1
    if max(shape) > 20:
        shares = (shape[0] / grid.columns, shape[1] * grid.cell_height / rules.room_for_bricks)
        assert max(shares) > 0.85


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("shape", [(20, 10), (160, 120), (600, 20), (1, 700)], ids=str)
def test_a_ball_covers_at_most_a_cell_a_tick(shape, difficulty):
    world = Campaign.begin(picture_level(*shape), difficulty=difficulty).world
    tick(world, LAUNCH)
    world.broken_this_round = 10_000  # which would speed a campaign's ball up
    for _ in range(30):
        tick(world)
        steps = np.hypot(*(world.balls.position - world.balls.previous))
        assert 0 < steps.max() <= world.grid.cell_width * (1 + 1e-9)


def test_a_bigger_picture_starts_with_more_balls():
    worlds = [Campaign.begin(picture_level(side, side)).world for side in (10, 60, 160, 500)]
    for world in worlds:
        tick(world, LAUNCH)
    counts = [world.balls.count_flying() for world in worlds]
    assert counts == sorted(set(counts))
    assert len(np.unique(worlds[-1].balls.heading, axis=1).T) > 0.8 * counts[-1]


def test_drops_double_the_balls_and_no_further_than_the_limit():
    world = Campaign.begin(picture_level(160, 60)).world
    assert world.rules.only_drops.count(Drop.DOUBLE) > len(world.rules.only_drops) / 2
    tick(world, LAUNCH)
    first = len(world.balls)
    give(world, Drop.DOUBLE)
    assert len(world.balls) == 2 * first
    give(world, *[Drop.DOUBLE] * 20)
    assert 2 * first < len(world.balls) == world.rules.split_limit
    largest = Level("Largest", np.broadcast_to(brick(), (2048, 2048)), square=True)
    assert 10_000 <= rules_for(largest, "normal").split_limit <= avalanche.MOST_BALLS <= MAX_BALLS


def test_a_usual_picture_has_hundreds_of_balls_at_once_and_a_sixth_gone_by_twenty_seconds():
    run = Campaign.begin(picture_level(160, 120))
    balls = [len(run.world.balls) for _ in autoplay(run, 20, "casual")]
    assert balls[10 * 120] >= 200
    assert run.world.bricks_broken >= run.level.breakable / 6


@pytest.mark.parametrize(("columns", "rows"), [(160, 90), (160, 67)])
def test_the_field_takes_a_landscape_pictures_shape(columns, rows):
    world = Campaign.begin(picture_level(columns, rows)).world
    assert columns * world.grid.cell_width > 0.93 * world.rules.width
    assert rows * world.grid.cell_height > 0.9 * world.rules.room_for_bricks


def test_a_life_is_lost_only_with_the_last_ball():
    world = Campaign.begin(picture_level(100, 40)).world
    lives, served = world.ruleset.lives, len(world.balls)
    world.ruleset.clock = 1  # past the opening floor
    throw(world, 3, 89, dy=1, count=50)
    world.balls.position[1, 0] = 55
    play(world, 0.3)
    assert (len(world.balls), world.ruleset.lives) == (1, lives)
    play(world, 1.5)
    assert (len(world.balls), world.ruleset.lives) == (served, lives - 1) and served > 1


def test_the_bot_clears_a_small_picture(tmp_path):
    run = Campaign.begin(read(tmp_path, encoded(quartered(16, 10))))
    most_balls = max(len(run.world.balls) for _ in autoplay(run, 240))
    assert run.outcome == Outcome.CLEARED and run.world.bricks_left == 0
    assert most_balls > 1


def test_a_suspended_run_plays_on_as_if_never_stopped_even_without_its_file(tmp_path):
    run = Campaign.begin(read(tmp_path, encoded(quartered(400, 300))), seed=3)
    tick(run.world, LAUNCH)
    give(run.world, *[Drop.DOUBLE] * 3)
    play(run.world, 1.5)
    broken = run.world.bricks_broken
    (tmp_path / "picture.png").unlink()
    restored = saving.restore(Campaign, saving.snapshot(run))
    for each in (run, restored):
        list(autoplay(each, 1.5))
    assert 0 < broken < run.world.bricks_broken
    assert state_hash(restored.world) == state_hash(run.world)
    assert restored.level.square and np.array_equal(restored.level.cells, run.level.cells)


def test_a_picture_implies_the_mode_and_reopens_with_its_columns(tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(quartered()))
    opened = LevelSet.open(tmp_path / "a.png", columns=12)
    level, _ = LevelSet.reopen(opened.key, opened.mode, opened.columns).starting_at(None)
    assert (opened.mode, level.columns) == (AVALANCHE, 12)


def test_a_wholly_transparent_picture_has_nothing_to_clear(tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(Image.new("RGBA", (9, 9))))
    with pytest.raises(UserError, match="nothing to clear"):
        LevelSet.open(tmp_path / "a.png").starting_at(None)


def test_the_games_own_pictures_run_from_small_to_huge():
    small, middle, huge = (entry.level.bricks for entry in LevelSet.open(None, AVALANCHE).entries)
    assert small < middle < huge and huge > 100_000


def test_a_level_with_groups_keeps_the_field_that_they_were_placed_in(tmp_path):
    file = tmp_path / "ring.toml"
    file.write_text('square = true\n[[groups]]\nbricks = "RGBY"\nat = [50, 25]\nring = 15\n')
    level = read_levels(file)[0].level
    assert rules_for(level, "normal").width == 100
