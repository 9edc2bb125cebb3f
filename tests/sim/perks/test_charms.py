"""Each charm does what its sentence says. A test's name starts with the charm's id."""

from pathlib import Path

import numpy as np
import pytest

from glbreakout.modes.heist.choosing import Choice
from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.heist.run import Heist
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Command
from glbreakout.sim.events import EventType
from glbreakout.sim.perks.charms import CHARMS
from glbreakout.sim.powerups.catching import are_good
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from tests.modes.heist.heists import clear_room
from tests.sim.perks.rooms import bounce_off_a_wall, hits_left, rest, return_ball, send, wearing
from tests.sim.worlds import give, hit, hover, let_fall, play, throw, tick, told, until

PLAIN = ("o" * 10,) * 6


def test_every_charm_has_a_test_here():
    names = " ".join(globals())
    assert len(CHARMS) >= 40
    assert [charm for charm in CHARMS if f"test_{charm.replace('-', '_')}_" not in names] == []


def ratio(charm, measure, *rows, **options):
    return measure(wearing(charm, *rows, **options)) / measure(wearing("", *rows, **options))


def width(world):
    return world.paddles[0].width


def speed(world):
    throw(world, 50, 60)
    tick(world)
    return 60 - world.balls.position[1, 0]


def harm(world, row=5):
    """Of one hit by the last ball served."""
    before = hits_left(world)
    send(world, 55, 5 * (row + 1) + world.balls.radius[-1] + 0.1, 0, -1)
    tick(world)
    return before - hits_left(world)


def share_of(event_type, charm, rows):
    """Of 200 hits, each on a fresh wall."""
    world, count = wearing(charm, *rows), 0
    whole = world.grid.cells.copy()
    for _ in range(200):
        world.grid.cells[:], world.bricks_left, world.fuses = whole, 60, {}
        send(world, 55, 31.3, 0, -1)
        events = tick(world)
        count += bool(world.fuses if event_type is None else told(events, event_type))
    return count / 200


def firings(world):
    """In forty bounces."""
    count = 0
    for _ in range(40):
        count += len(told(bounce_off_a_wall(world), EventType.FIRE_STRIKE))
        world.set_tick(world.tick + ticks(1.5))
    return count


def burnt(world):
    total = 0
    for _ in range(8):
        total += told(return_ball(world), EventType.FIRE_STRIKE)[0].where.shape[1] - 1
        world.set_tick(world.tick + ticks(2))
    return total / 8


def heist(*perks):
    return Heist.begin(HeistOptions(perks=perks))


def drops_of(charm, chance):
    world = wearing(charm, *PLAIN, drop_chance=chance, most_drops=10**6)
    whole = world.grid.cells.copy()
    for _ in range(600):
        world.grid.cells[:], world.bricks_left = whole, 60
        hit(world, 5, 5)
        world.drops.position[1] = 0
    return world.drops.tag


def test_long_reach_lengthens_the_paddle_and_stacks():
    assert ratio("long-reach long-reach", width) == pytest.approx(1.18**2)


def test_feather_slows_the_ball():
    assert ratio("feather", speed) == pytest.approx(0.9)


def test_plumb_line_straightens_only_a_falling_ball():
    world = wearing("plumb-line")
    for dy, kept in ((1, np.exp(-0.9 * 0.25)), (-1, 1)):
        throw(world, 40, 55, 1, dy)
        play(world, 0.25)
        assert world.balls.heading[0, 0] == pytest.approx(kept / np.sqrt(2), rel=0.01)


def test_safety_net_saves_one_ball():
    world = wearing("safety-net")
    for lives_lost in (0, 1):
        throw(world, 5, 80, 0, 1)
        play(world, 0.5)
        assert world.ruleset.lives_lost == lives_lost


def test_spare_key_gives_two_lives():
    assert heist("spare-key").ruleset.lives == heist().ruleset.lives + 2


@pytest.mark.parametrize(("lost", "gained"), [(0, 1), (1, 0)])
def test_second_wind_gives_a_life_for_a_flawless_room(lost, gained):
    run = heist("second-wind")
    lives, run.ruleset.lives_lost = run.ruleset.lives, lost
    clear_room(run)
    assert run.ruleset.lives == lives + gained


def test_accomplice_mirrors_the_paddle_and_returns_balls():
    run = heist("accomplice")
    throw(run.world, 80, 70, 0, 1)
    events = [event for _ in range(40) for event in run.step([Command(target=20)])]
    assert [paddle.x for paddle in run.world.paddles] == [20, 80]
    assert told(events, EventType.PADDLE_BOUNCE)


def test_soft_hands_catches_the_ball():
    world = wearing("soft-hands")
    return_ball(world)
    assert not world.balls.count_flying()


def test_smoke_screen_warns_sooner_of_slower_bolts():
    def warning(world):
        hover(world)
        until(world, EventType.ENEMY_WARNING)
        start = world.tick
        until(world, EventType.ENEMY_SHOT)
        return world.tick - start

    assert ratio("smoke-screen", warning, enemy_types=[EnemyType.SENTRY]) == 1.5
    assert ratio("smoke-screen", lambda world: world.rules.bolt_speed) == pytest.approx(0.7)


def granted_at(charm, effect):
    world = wearing(charm)
    for count in range(1, 20):
        return_ball(world)
        if effect in world.paddles[0].effects:
            return count, world.paddles[0].effects[effect]
    return None


def test_trapdoor_closes_the_floor_at_the_tenth_return():
    assert granted_at("trapdoor", Drop.FLOOR) == (10, ticks(3))


def test_glass_cutter_pierces_at_the_eighth_return():
    assert granted_at("glass-cutter", Drop.ENERGY) == (8, ticks(1))


def test_lodestone_turns_harder_for_longer():
    def turn(world):
        throw(world, 20, 70)
        tick(world, Command(pull=True))
        return world.balls.heading[0, 0] / (0.5 - world.ruleset.pull.charge)

    assert ratio("lodestone", turn) == pytest.approx(1.6**2)


def test_dynamo_refills_the_meter():
    world = wearing("dynamo")
    rest(world, 2)
    assert world.ruleset.pull.charge == pytest.approx(0.66)


@pytest.mark.parametrize("pull", [False, True])
def test_hot_wire_explodes_bricks_under_pull(pull):
    world = wearing("hot-wire")
    throw(world, 52, 31.3)
    assert bool(told(play(world, 0.2, Command(pull=pull)), EventType.EXPLOSION)) == pull


def test_sledgehammer_deals_one_more_hit_each():
    assert harm(wearing("sledgehammer sledgehammer")) == 3


def test_cannonball_widens_the_ball():
    assert ratio("cannonball", lambda world: world.balls.radius[0]) == pytest.approx(1.4)


def test_spare_ball_is_served_too():
    assert len(wearing("spare-ball spare-ball").balls) == 3


def test_back_door_wraps_a_rising_ball_but_not_a_falling_one():
    world = wearing("back-door")
    bounce_off_a_wall(world)
    assert world.balls.position[0, 0] > 98 and world.balls.heading[0, 0] < 0
    throw(world, 1.3, 60, -1, 1)
    tick(world)
    assert world.balls.position[0, 0] < 2


def test_bank_shot_aims_at_a_brick():
    world = wearing("bank-shot", "..4")
    bounce_off_a_wall(world)
    until(world, EventType.BRICK_CRACKED, 1.2)


def test_forger_copies_the_ball_at_the_twentieth_brick():
    world, counts = wearing("forger", *PLAIN), []
    for count in range(20):
        hit(world, count % 10, 5 - count // 10)
        counts.append(len(world.balls))
    assert counts == [1] * 19 + [2]


def test_anvil_ball_is_large_slow_and_heavy():
    world = wearing("anvil-ball")
    assert world.balls.radius[1] > 1.4 * world.balls.radius[0] and world.balls.speed[1] < 1
    assert harm(world) == 4


def after_a_return(charm, seed=0):
    world = wearing(charm, *PLAIN * 2, seed=seed)
    send(world, 50.5, 81.9, 0, 1)
    while world.tick < 2 or world.balls.heading[1, 0] < 0:
        tick(world)
    return world


def test_drill_ball_bores_through_a_few_bricks():
    assert 3 < np.mean([after_a_return("drill-ball", seed).bricks_broken for seed in range(12)]) < 8


def test_phantom_ball_rises_to_the_ceiling_unfelt_and_then_breaks_bricks():
    world = after_a_return("phantom-ball")
    assert world.balls.position[1, 0] < 3 and not world.bricks_broken
    until(world, EventType.BRICK_BROKEN, 0.3)


def test_ember_ball_sometimes_explodes_a_brick():
    assert share_of(None, "ember-ball", PLAIN) == pytest.approx(0.3, abs=0.08)


def test_hunter_ball_finds_a_lone_brick():
    world = wearing("hunter-ball", ".", ".......4")
    send(world, 40, 80, 0, -1)
    until(world, EventType.BRICK_CRACKED, 1.6)


def test_midas_ball_leaves_prizes():
    assert share_of(EventType.PERK_FIRED, "midas-ball", PLAIN) == pytest.approx(0.25, abs=0.08)


def test_homing_ball_comes_to_the_paddle():
    world = wearing("homing-ball")
    send(world, 25, 35, 0, 1)
    until(world, EventType.PADDLE_BOUNCE, 1.5)


def test_gunpowder_sometimes_explodes_a_brick():
    assert share_of(None, "gunpowder", PLAIN) == pytest.approx(0.12, abs=0.05)


def test_shrapnel_hits_the_nearest_brick_and_no_further():
    world = wearing("shrapnel", *PLAIN)
    hit(world, 5, 5)
    rest(world, 0.1)
    assert world.bricks_broken == 2 and not world.grid.cells["kind"][45]


def test_crowbar_breaks_metal_and_doubles_on_glass():
    world = wearing("crowbar", "o.M..4")
    hit(world, 2, 0)
    assert world.grid.cells["kind"][2] == Kind.EMPTY and harm(world, 0) == 2


def test_tremor_hits_the_lowest_bricks():
    world = wearing("tremor")
    rest(world, 6.1)
    assert world.grid.cells["strength"][50:60].sum() == 40 - 8 and hits_left(world) == 240 - 8


def test_acid_sometimes_shatters_glass():
    assert share_of(EventType.BRICK_BROKEN, "acid", ()) == pytest.approx(0.5, abs=0.1)


def test_sidearm_shoots_without_a_drop():
    world = wearing("sidearm sidearm")
    hover(world)
    tick(world, Command(shoot=True))
    assert len(world.shots) == 2


def test_hollow_points_open_with_a_laser_that_hits_harder():
    world = wearing("hollow-points")
    rest(world, 0.1)
    tick(world, Command(shoot=True))
    until(world, EventType.BRICK_CRACKED, 1)
    assert hits_left(world) == 240 - 3


def test_getaway_car_starts_the_endgame_sooner():
    assert wearing("getaway-car").rules.endgame_share == pytest.approx(0.35)


def test_pickpocket_lets_more_drops_fall():
    assert len(drops_of("pickpocket", 0.4)) / 600 == pytest.approx(0.6, abs=0.06)


def test_rabbits_foot_lets_no_bad_drop_fall():
    assert are_good(drops_of("rabbits-foot", 1.0)).all()


def test_horseshoe_draws_good_drops():
    world = wearing("horseshoe")
    let_fall(world, Drop.WIDEN, 5, 50)
    until(world, EventType.GOOD_CATCH, 2)


def test_hourglass_prolongs_only_good_effects():
    world = wearing("hourglass")
    give(world, Drop.FLOOR, Drop.WEAK_BALL)
    play(world, 14.9)
    assert list(world.paddles[0].effects) == [Drop.FLOOR]
    play(world, 0.2)
    assert not world.paddles[0].effects


def test_loupe_strengthens_jewels():
    assert burnt(wearing("fire-return-big loupe")) == pytest.approx(5 * 1.3, abs=0.4)


def test_mainspring_hastens_jewels():
    assert firings(wearing("fire-bounce-big mainspring")) == pytest.approx(20 * 1.3, abs=1)


def test_extra_setting_makes_room_for_a_fifth_jewel():
    jewels = ["fire-break-big"] * 4
    assert heist(*jewels).build.needs_room_for("spark-break-big")
    assert not heist(*jewels, "extra-setting").build.needs_room_for("spark-break-big")


def test_appraiser_fires_every_jewel_at_a_catch():
    world = wearing("appraiser fire-break-big lightning-bounce-big")
    give(world, Drop.WIDEN)
    assert told(world.events, EventType.FIRE_STRIKE) and told(
        world.events, EventType.LIGHTNING_STRIKE
    )


def test_glass_jaw_trades_length_for_damage():
    assert (harm(wearing("glass-jaw")), ratio("glass-jaw", width)) == (4, pytest.approx(0.8))


def test_overdrive_trades_speed_for_haste():
    assert firings(wearing("fire-bounce-big overdrive")) == pytest.approx(20 * 1.7, abs=1)
    assert ratio("overdrive", speed) == pytest.approx(1.15)


@pytest.mark.parametrize(("before", "after"), [(3, 2), (1, 1)])
def test_blood_pact_trades_a_life_but_never_the_last_for_strength(before, after):
    run = heist()
    clear_room(run)
    run.offers, run.ruleset.lives = ["blood-pact"], before
    run.choose(Choice(0))
    assert run.ruleset.lives == after
    assert burnt(wearing("fire-return-big blood-pact")) == pytest.approx(9)


def test_greed_doubles_points_and_drops_of_which_more_are_bad():
    world = wearing("greed", *PLAIN)
    hit(world, 5, 5)
    drops = drops_of("greed", 0.5)
    assert (world.score, len(drops)) == (2000, 600) and (~are_good(drops)).mean() > 0.28


def test_inside_job_adds_an_offer_and_a_sentry():
    plain, bargain = heist(), heist("inside-job")
    assert len(bargain.world.enemies) == len(plain.world.enemies) + 1
    assert len(clear_room(bargain).offers) == len(clear_room(plain).offers) + 1


def test_the_manual_gives_each_charms_sentence():
    manual = (Path(__file__).parents[3] / "docs" / "heist.md").read_text(encoding="utf-8")
    rows = (
        f"| `{name}` | {row.tier} | {row.most} | {row.sentence} |" for name, row in CHARMS.items()
    )
    assert [row for row in rows if row not in manual] == []
