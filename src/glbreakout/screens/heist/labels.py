"""The words and colours that a heist's screens give to rooms and perks."""

from glbreakout.modes.heist.rooms import LAST_ROOM, ROOMS_A_VAULT
from glbreakout.render.colors import GOLD, MINT, MUTED, ROSE, Rgba, rgb
from glbreakout.sim.bricks.jewel_sets import traits
from glbreakout.sim.perks.charms import BALL, BARGAIN, CHARMS, COMMON, RARE
from glbreakout.sim.perks.jewel_powers import varieties_of

# As `traits` orders them: the attribute, what it decides, and that for each of its values.
ATTRIBUTES = (
    ("Colour", "effect", ("Fire", "Lightning", "Sparks")),
    ("Shape", "trigger", ("Breaks", "Returns", "Bounces")),
    ("Count", "manner", ("Big", "Seeking", "Scattered")),
)
EFFECT_COLORS = (rgb(0xFF5468), rgb(0xFFDC48), rgb(0x58A0FF))
TIERS = {
    COMMON: ("Charm", MUTED),
    RARE: ("Rare charm", rgb(0xC890FF)),
    BALL: ("Ball", MINT),
    BARGAIN: ("Bargain", ROSE),
}
SET_RULE = "Three jewels fuse into a crown if, in each of these, they are all alike or all differ."


def tier_of(perk: str) -> tuple[str, Rgba]:
    match varieties_of(perk):
        case ():
            return TIERS[CHARMS[perk].tier]
        case (variety,):
            return "Jewel", EFFECT_COLORS[traits(variety)[0]]
    return "Crown", GOLD


def room_title(room: int) -> str:
    return f"Room {room} of {LAST_ROOM}" if room <= LAST_ROOM else f"Room {room}"


def vault_title(room: int) -> str:
    return f"Vault {(room - 1) // ROOMS_A_VAULT + 1}"
