"""Whole games: the bot, saving in mid-flight, and a soak with everything switched on."""

import numpy as np
import pytest

from glbreakout.sim.ai import aiming
from glbreakout.sim.ai.expert import ExpertBot
from glbreakout.sim.bricks.kinds import brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Command
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from glbreakout.sim.rules import Rules, ticks
from glbreakout.sim.serialize import deserialize, from_json, serialize, state_hash, to_json
from glbreakout.sim.start import new_world
from glbreakout.sim.step import step
from glbreakout.sim.world import Outcome, World
from tests.sim.worlds import EVERY_KIND, give, tick, world_of

WALLED_IN = ("o#......#o", "##......##")


def random_commands(seed):
    rng = np.random.default_rng(seed)
    while True:
        target = rng.uniform(-20, 120) if rng.random() < 0.5 else None
        command = Command(rng.uniform(-3, 3), target, rng.random() < 0.5, rng.random() < 0.5)
        yield from [command] * rng.integers(1, 30)


def assert_sane(world):
    balls, grid, paddle = world.balls, world.grid, world.paddles[0]
    for table in balls, world.drops, world.shots, world.bolts:
        assert np.isfinite(table.position).all() and np.isfinite(table.heading).all()
    radius = world.ball_radius - 1e-6
    x, y = balls.position
    assert ((x >= radius) & (x <= 100 - radius) & (y >= radius) & (y < 92)).all()
    assert np.abs(np.hypot(*balls.heading) - (balls.held_by < 0)).max(initial=0) < 1e-9

    standing = grid.cells["kind"].nonzero()[0]
    apart = np.abs(balls.position[:, :, None] - grid.centres(standing)[:, None])
    assert (np.hypot(*np.maximum(apart - grid.cell_size[:, None] / 2, 0)) >= radius).all()
    assert world.bricks_left == len(grid.breakable_cells())
    assert grid.cells["strength"][standing].all() and grid.cells["strength"].max() <= 4

    healths = [enemy.health for enemy in world.enemies]
    assert (
        min(world.ruleset.lives, world.score, world.combo, *healths, *paddle.effects.values()) >= 0
    )
    assert paddle.width / 2 <= paddle.x <= 100 - paddle.width / 2


def finish(world, seconds):
    bot = ExpertBot()
    for _ in range(ticks(seconds)):
        tick(world, bot.command(world))
        if world.outcome != Outcome.PLAYING:
            break
    assert world.outcome == Outcome.CLEARED


@pytest.mark.parametrize(
    ("seed", "enemy_types"),
    list(
        enumerate(
            [
                (),
                (EnemyType.MOTE, EnemyType.SENTRY),
                (EnemyType.WARDEN,),
                (EnemyType.WEAVER,),
                (EnemyType.EMPRESS,),
            ]
        )
    ),
)
def test_random_commands_with_every_power_up_leave_a_sane_level_that_can_be_ended(
    seed, enemy_types
):
    rows = (*WALLED_IN, *EVERY_KIND, *EVERY_KIND)
    world = world_of(*rows, seed=seed, enemy_types=enemy_types, drop_chance=0.5, lives=999)
    rng, commands = np.random.default_rng(seed), random_commands(seed)
    everything = [drop for drop in POWER_UPS if drop != Drop.DISPEL]
    while world.tick < ticks(15) and world.outcome == Outcome.PLAYING:
        if world.tick % ticks(1.5) == 0:
            world.paddles[0].effects.clear()
            give(world, *map(Drop, rng.permutation(everything)))
            world.paddles[0].effects.pop(Drop.FREEZE if rng.random() < 0.8 else Drop.FLOOR, None)
        tick(world, next(commands))
        assert_sane(world)
    finish(world, 400)
    assert_sane(world)


def test_the_bot_clears_walled_in_bricks_and_never_beats_key_speed():
    world, bot, fastest = world_of(*WALLED_IN, "..oooooo", drop_chance=0.5), ExpertBot(), 0
    paddle = world.paddles[0]
    while world.outcome == Outcome.PLAYING and world.tick < ticks(90):
        command = bot.command(world)
        assert command.target is None and abs(command.move) <= 1
        tick(world, command)
        fastest = max(fastest, abs(paddle.velocity))
    assert fastest == pytest.approx(world.rules.key_speed)
    assert (world.outcome, world.ruleset.lives_lost) == (Outcome.CLEARED, 0)


@pytest.mark.parametrize("column", [0, 3, 8])
def test_the_bot_aims_at_a_lone_brick(column):
    world = world_of(".", ".", "." * column + "o", finishing_shot=False)
    finish(world, 15)


def test_the_bot_seldom_reads_the_whole_of_a_huge_grid(monkeypatch):
    world, bot, reads = (
        new_world(np.full((1000, 1000), brick()), Rules(balls_served=50)),
        ExpertBot(),
        [],
    )
    monkeypatch.setattr(aiming, "best_column", lambda world, paddle: reads.append(1) or 50.0)
    give(world, Drop.LASER)
    for _ in range(ticks(2)):
        tick(world, bot.command(world))
    assert world.bricks_broken > 10 and 1 <= len(reads) <= 5


def test_a_world_saved_at_any_moment_plays_on_to_the_same_state():
    worlds = [
        world_of(*EVERY_KIND * 2, enemy_types=[EnemyType.WEAVER], drop_chance=0.6, lives=9)
        for _ in "ab"
    ]
    for world in worlds:
        give(world, Drop.SPLIT, Drop.SPLIT, Drop.TWIN_SHOT, Drop.FLOOR)
    straight, saved = worlds
    bot, in_saves = ExpertBot(), set()
    for _ in range(ticks(8)):
        command = bot.command(straight)
        tick(straight, command)
        tick(saved, command)
        if saved.tick % 15 == 0:
            saved = deserialize(World, from_json(*to_json(serialize(saved))))
            in_saves |= {name for name, value in vars(saved).items() if value_in_use(value)}
            assert saved.pace == straight.pace
    assert in_saves >= {"balls", "drops", "shots", "bolts", "fuses", "healing", "tray"}
    assert state_hash(saved) == state_hash(straight)


def value_in_use(value):
    return hasattr(value, "__len__") and len(value) > 0


def test_the_hash_tells_worlds_apart_by_seed_brick_or_ball():
    worlds = [world_of("4", seed=seed) for seed in (1, 0, 0, 0, 0)]
    worlds[1].grid.cells["strength"][0] -= 1
    worlds[2].balls.position[0] += 1e-12
    assert len({state_hash(world) for world in worlds}) == 4


def test_a_closed_box_with_no_paddle_and_no_ball_just_waits():
    world = new_world(np.full((2, 2), brick()), Rules(), sides=())
    assert step(world, []) == []
    assert world.outcome == Outcome.PLAYING
