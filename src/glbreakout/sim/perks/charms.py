"""The table of charms. A row changes rules and stats; anything more is a hook in charm_hooks.py."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any

from glbreakout.sim.entities import BallKind
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import Rules
from glbreakout.sim.stats import StatChanges, changed, times

COMMON, RARE, BARGAIN, BALL = "common", "rare", "bargain", "ball"
RULE_NAMES = {each.name for each in fields(Rules)}


@dataclass(frozen=True)
class Charm:
    title: str
    sentence: str  # a template for `number`
    number: float = 0  # the one figure that its hook reads and its sentence shows
    changes: StatChanges = field(default_factory=dict)  # to rules and stats alike
    tier: str = COMMON
    most: int = 3  # of it that can be worn
    lives: int = 0  # gained as it is taken

    def __post_init__(self) -> None:
        object.__setattr__(self, "sentence", self.sentence.format(self.number))


def plus(amount: Any) -> Callable[[Any, Rules], Any]:
    return lambda value, _: value + amount


def speed_changes(factor: float) -> StatChanges:
    return dict.fromkeys(("start_speed", "top_speed", "speed_step", "slowed_speed"), times(factor))


def _ball(kind: BallKind, sentence: str, number: float = 0) -> Charm:
    title, serves = f"{kind.name.title()} Ball", {"extra_balls": plus((kind.value,))}
    return Charm(title, f"Each serve adds a ball that {sentence}", number, serves, BALL, 1)


# Saved runs hold these ids, which must never change.
# fmt: off
CHARMS: dict[str, Charm] = {
    # Staying alive
    "long-reach": Charm("Long Reach", "The paddle is 18% longer.", 0,
        {"paddle_width": times(1.18)}),
    "feather": Charm("Feather", "Balls fly 10% slower.", 0, speed_changes(0.9)),
    "plumb-line": Charm("Plumb Line", "Gravity straightens a falling ball, by {:.0%} a second.",
        0.9),
    "safety-net": Charm("Safety Net", "Throws your last ball back, once in each room.", tier=RARE),
    "spare-key": Charm("Spare Key", "Two more lives.", most=9, lives=2),
    "second-wind": Charm("Second Wind", "A room cleared with no life lost gives a life.", 0,
        {"flawless_lives": plus(1)}, RARE, 1),
    "accomplice": Charm("Accomplice", "A second paddle mirrors yours.", 0, {"has_twin": True}, RARE,
        1),
    "soft-hands": Charm("Soft Hands", "The paddle always catches the ball, for you to aim.", 0,
        {"sticky": True}, most=1),
    "smoke-screen": Charm("Smoke Screen", "Enemies warn you 50% sooner, and bolts fly 30% slower.",
        0, {"warning_seconds": times(1.5), "bolt_speed": times(0.7)}, most=2),
    "trapdoor": Charm("Trapdoor", "Every {}th return closes the floor for 3 s.", 10),
    # Pull
    "lodestone": Charm("Lodestone", "Pull turns the ball 60% harder, and lasts 60% longer.", 0,
        {"pull_turn": times(1.6), "pull_seconds": times(1.6)}),
    "dynamo": Charm("Dynamo", "Pull's meter refills by {:.0%} a second.", 0.08),
    "hot-wire": Charm("Hot Wire", "While you Pull, each brick that a ball hits explodes.", most=1),
    # Balls
    "sledgehammer": Charm("Sledgehammer", "Balls deal one more hit.", 0, {"ball_damage": plus(1)}),
    "cannonball": Charm("Cannonball", "Balls are 40% wider.", 0,
        {"ball_radius": times(1.4), "radius_per_cell": times(1.4)}, most=2),
    "spare-ball": Charm("Spare Ball", "Each serve adds a ball.", 0, {"balls_served": plus(1)}),
    "glass-cutter": Charm("Glass Cutter", "Every {}th return pierces all bricks for 1 s.", 8,
        tier=RARE),
    "back-door": Charm("Back Door",
        "A rising ball leaves by one side wall and enters by the other.", most=1),
    "bank-shot": Charm("Bank Shot", "A rising ball leaves a wall aimed at the nearest brick.",
        most=1),
    "forger": Charm("Forger", "Every {}th brick that a ball breaks copies that ball.", 20),
    "anvil-ball": _ball(BallKind.ANVIL, "is large and slow, and deals {} more hits.", 3),
    "drill-ball": _ball(BallKind.DRILL, "bores through about {} bricks after each return.", 4),
    "ember-ball": _ball(BallKind.EMBER, "makes {:.0%} of the bricks that it breaks explode.", 0.3),
    "hunter-ball": _ball(BallKind.HUNTER, "steers for the nearest brick as it rises."),
    "phantom-ball": _ball(BallKind.PHANTOM, "rises through the bricks, to work from above."),
    "midas-ball": _ball(BallKind.MIDAS, "turns {:.0%} of the bricks that it breaks into prizes.",
        0.25),
    "homing-ball": _ball(BallKind.HOMING, "steers for your paddle as it falls."),
    # Bricks
    "gunpowder": Charm("Gunpowder", "{:.0%} of the bricks that balls break explode.", 0.12),
    "shrapnel": Charm("Shrapnel", "A brick that a ball breaks deals a hit to the nearest one."),
    "crowbar": Charm("Crowbar", "Balls break metal, and glass takes one more hit from them.",
        most=1),
    "tremor": Charm("Tremor", "Every 6 s, the lowest {} bricks take a hit.", 8),
    "acid": Charm("Acid", "A brick that a ball cracks has a {:.0%} chance to shatter.", 0.5,
        most=2),
    "sidearm": Charm("Sidearm", "The paddle has one more gun, for good.", 0, {"guns": plus(1)},
        RARE),
    "hollow-points": Charm("Hollow Points",
        "Shots deal {} more hits, and each room opens with Laser.", 2,
        {"opening_drop": Drop.LASER.value}, most=1),
    "getaway-car": Charm("Getaway Car", "The endgame starts with 10% more of the bricks left.", 0,
        {"endgame_share": plus(0.1)}),
    # Drops
    "pickpocket": Charm("Pickpocket", "50% more drops fall.", 0, {"drop_chance": times(1.5)}),
    "rabbits-foot": Charm("Rabbit's Foot", "No bad drop falls by chance.", 0,
        {"penalty_weight": 0.0}, most=1),
    "horseshoe": Charm("Horseshoe", "Good drops always fly to the paddle.", 0,
        {"attracts_good": True}, most=1),
    "hourglass": Charm("Hourglass", "Good effects last 50% longer.", most=2),
    # Jewels
    "loupe": Charm("Loupe", "Jewels are 30% stronger.", 0, {"jewel_strength": times(1.3)}),
    "mainspring": Charm("Mainspring", "Jewels fire 30% more often.", 0,
        {"jewel_haste": times(1.3)}),
    "extra-setting": Charm("Extra Setting", "You can wear one more jewel.", 0,
        {"jewel_slots": plus(1)}, RARE, 2),
    "appraiser": Charm("Appraiser", "Each drop that you catch fires all your jewels.", most=2),
    # Bargains
    "glass-jaw": Charm("Glass Jaw", "Balls deal 3 more hits, but the paddle is 20% shorter.", 0,
        {"ball_damage": plus(3), "paddle_width": times(0.8)}, BARGAIN, 1),
    "overdrive": Charm("Overdrive", "Jewels fire 70% more often, but balls fly 15% faster.", 0,
        {"jewel_haste": times(1.7), **speed_changes(1.15)}, BARGAIN, 2),
    "blood-pact": Charm("Blood Pact", "Jewels are 80% stronger, for a life that is not your last.",
        0, {"jewel_strength": times(1.8)}, BARGAIN, 2, lives=-1),
    "greed": Charm("Greed", "Twice the points and the drops, but bad ones are thrice as likely.", 0,
        {"brick_points": times(2), "drop_chance": times(2), "penalty_weight": times(3)}, BARGAIN,
        1),
    "inside-job": Charm("Inside Job", "One more offer each time, but a sentry guards every room.",
        0, {"extra_offers": plus(1), "guards": plus(1)}, BARGAIN, 1),
}
# fmt: on


def rules_with(rules: Rules, perks: Iterable[str]) -> Rules:
    """Perks stay the same throughout a room, so what they do to the rules is done once."""
    rules = replace(rules, perks=tuple(perks))
    for charm in (CHARMS[perk] for perk in rules.perks if perk in CHARMS):
        rules = changed(rules, {k: v for k, v in charm.changes.items() if k in RULE_NAMES}, rules)
    return rules


def stat_changes(perk: str) -> StatChanges:
    return {name: change for name, change in CHARMS[perk].changes.items() if name not in RULE_NAMES}
