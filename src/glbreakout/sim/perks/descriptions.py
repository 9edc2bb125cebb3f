"""The title and the one sentence of any perk: a jewel, a crown or a charm."""

from glbreakout.sim.bricks.jewel_sets import traits
from glbreakout.sim.perks import jewel_powers as jewels
from glbreakout.sim.perks.charms import CHARMS
from glbreakout.sim.perks.jewel_powers import Effect, Manner, Trigger, varieties_of

NOUNS = {Effect.FIRE: "Fire", Effect.SPARK: "Spark", Effect.LIGHTNING: "Lightning"}
OWNERS = {Trigger.BREAK: "Breaker's", Trigger.RETURN: "Keeper's", Trigger.BOUNCE: "Rebound"}
ADJECTIVES = {Manner.BIG: "Great", Manner.SEEKING: "Seeking", Manner.SCATTERED: "Scattered"}
WHEN = {
    Trigger.BREAK: f"Every {jewels.EVERY[Trigger.BREAK]}th brick that a ball breaks",
    Trigger.RETURN: "Each return off the paddle",
    Trigger.BOUNCE: f"Every {jewels.EVERY[Trigger.BOUNCE]}nd bounce off a wall",
}
DEEDS = {
    Effect.FIRE: (
        "burns the {} nearest bricks",
        "lights two fires at the toughest bricks, each burning {}",
        "lights three fires at random, each burning {} bricks",
    ),
    Effect.LIGHTNING: (
        "strikes the nearest column of {} bricks for {damage} hits",
        "sends two bolts at the toughest bricks, each striking {} for {damage} hits",
        "strikes three bricks at random for {damage} hits",
    ),
    Effect.SPARK: (
        f"frees a big spark that deals {jewels.BIG_SPARK_DAMAGE} hits, for {{}} s",
        "frees two sparks that seek bricks for {} s",
        "frees three sparks for {} s",
    ),
}
# By attribute: what a crown gains if it differs, and if it is alike.
GAINS = (
    (
        f"each adds the next one's effect, both at {jewels.MIXED_POWER:.0%}",
        f"{jewels.PURE_POWER - 1:.0%} stronger",
    ),
    ("all fire on breaks, returns and bounces", f"{jewels.QUICK_HASTE - 1:.0%} more often"),
    ("one more strike each", f"strikes {jewels.GRAND_POWER - 1:.0%} larger"),
)


def title_of(perk: str) -> str:
    if not (varieties := varieties_of(perk)):
        return CHARMS[perk].title
    color, shape, count = traits(varieties[0])
    words = [OWNERS[Trigger(shape)], ADJECTIVES[Manner(count)], NOUNS[Effect(color)]]
    if len(varieties) == 1:
        return " ".join(words)
    same_color, same_shape, same_count = jewels.alike(varieties)
    crown = [words[0] * same_shape, words[1] * same_count, words[2] if same_color else "Prismatic"]
    return " ".join([*filter(None, crown), "Crown"])


def sentence_of(perk: str) -> str:
    if not (varieties := varieties_of(perk)):
        return CHARMS[perk].sentence
    if len(varieties) == 3:
        return f"All three jewels in one setting: {'; '.join(gains_of(perk))}."
    color, shape, count = traits(varieties[0])
    effect = Effect(color)
    deed = DEEDS[effect][count].format(
        jewels.SIZES[effect][count], damage=jewels.DAMAGE.get(effect)
    )
    return f"{WHEN[Trigger(shape)]} {deed}."


def gains_of(crown: str) -> list[str]:
    """What it gains from its colours, its shapes and its counts."""
    return [gain[same] for gain, same in zip(GAINS, jewels.alike(varieties_of(crown)), strict=True)]
