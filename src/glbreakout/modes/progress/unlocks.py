"""What a player has earned, and the paddles, charms and ranks that it unlocks."""

from dataclasses import dataclass, replace

from glbreakout.core.errors import UserError
from glbreakout.core.plural import plural
from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.heist.tables import PADDLES, RANKS
from glbreakout.modes.level_set import title_of
from glbreakout.modes.progress.feats import FEATS
from glbreakout.modes.registry import HEIST
from glbreakout.sim.perks.charms import CHARMS

HEISTS, STARS = "heists", "stars"
RANK_IDS = tuple(f"rank-{rank}" for rank in range(1, len(RANKS) + 1))
WIN_IDS = tuple(f"won-{rank}" for rank in RANK_IDS)


@dataclass(frozen=True)
class Need:
    what: str  # HEISTS, STARS, or an award
    amount: int = 1


# By paddle, charm or rank. Whatever is not here is open from the start.
UNLOCKS: dict[str, Need] = {
    "firebrand": Need(HEISTS, 1),
    "homing-ball": Need(HEISTS, 2),
    "forger": Need(HEISTS, 3),
    "accomplice": Need(HEISTS, 4),
    "juggler": Need(HEISTS, 5),
    "cannonball": Need(STARS, 3),
    "locksmith": Need(STARS, 15),
    "phantom-ball": Need(STARS, 40),
    "hot-wire": Need(STARS, 75),
    "dynamo": Need("clean-sweep"),
    "appraiser": Need("matched-set"),
    "getaway-car": Need("on-a-roll"),
    "rabbits-foot": Need("close-call"),
    "hollow-points": Need("giant-killer"),
    "smoke-screen": Need("untouchable"),
    "gunsmith": Need("first-vault"),
    "second-wind": Need("second-vault"),
    "gambler": Need("getaway"),
    "blood-pact": Need("crowned"),
    "inside-job": Need("regalia"),
    "horseshoe": Need("magpie"),
    "crowbar": Need("smash-and-grab"),
    "hourglass": Need("day-job"),
    "trapdoor": Need("landslide"),
    "acid": Need("art-critic"),
    "back-door": Need("duellist"),
    "bank-shot": Need("club-player"),
    "midas-ball": Need("double"),
    "greed": Need("cartload"),
    **{rank: Need(win) for rank, win in zip(RANK_IDS[1:], WIN_IDS, strict=False)},
}


@dataclass(frozen=True)
class Progress:
    awards: frozenset[str] = frozenset()  # the ids of feats, of crowns made, and WIN_IDS
    stars: int = 0  # in the campaign, each level at its best on any difficulty
    heists: int = 0  # that have ended

    def amount_of(self, what: str) -> int:
        return {HEISTS: self.heists, STARS: self.stars}.get(what, what in self.awards)

    def has(self, item: str) -> bool:
        need = UNLOCKS.get(item)
        return need is None or self.amount_of(need.what) >= need.amount

    @property
    def unlocked(self) -> list[str]:
        """Of what is locked at the start."""
        return list(filter(self.has, UNLOCKS))

    @property
    def top_rank(self) -> int:
        return max(rank for rank, id in enumerate(RANK_IDS, 1) if self.has(id))

    def how_to_unlock(self, item: str) -> str:
        need = UNLOCKS[item]
        amount = self.amount_of(need.what)
        so_far = f" ({amount} so far)" * bool(amount)
        if need.what == HEISTS:
            return f"Play {plural('a heist', '{} heists', need.amount)} to the end{so_far}."
        if need.what == STARS:
            return f"Earn {need.amount} stars in the campaign{so_far}."
        if need.what in WIN_IDS:
            return f"Win a heist at rank {WIN_IDS.index(need.what) + 1}."
        feat = FEATS[need.what]
        if feat.mode == HEIST:
            return feat.sentence
        return f"In {title_of(feat.mode)}: {feat.sentence[0].lower()}{feat.sentence[1:]}"

    def allowed(self, options: HeistOptions) -> HeistOptions:
        """With only the unlocked charms on offer. Raises if its paddle or rank is locked."""
        if options.daily:
            return options
        for item in (options.paddle, RANK_IDS[options.rank - 1]):
            if not self.has(item):
                name = f"the paddle {item}" if item in PADDLES else f"rank {options.rank}"
                raise UserError(f"{name} is locked. {self.how_to_unlock(item)}")
        return self.with_its_charms(options)

    def with_its_charms(self, options: HeistOptions) -> HeistOptions:
        return (
            options if options.daily else replace(options, charms=tuple(filter(self.has, CHARMS)))
        )


def unlocked_by(what: str) -> list[str]:
    return [item for item, need in UNLOCKS.items() if need.what == what]


def name_of(item: str) -> tuple[str, str]:
    """What sort of thing it is, and its title."""
    if item in RANK_IDS:
        return f"Rank {RANK_IDS.index(item) + 1}", RANKS[RANK_IDS.index(item)].title
    return ("Paddle", PADDLES[item].title) if item in PADDLES else ("Charm", CHARMS[item].title)
