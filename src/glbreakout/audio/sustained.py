"""Sounds that last as long as a state of the world does. Each is a seamless loop."""

from enum import Enum, auto

from glbreakout.audio.instruments import BRUSH, DRUM, GLASS, STRINGS
from glbreakout.audio.notation import Part
from glbreakout.sim.rulesets.level import LevelRuleset


class Layer(Enum):
    """The variants of one layer replace each other."""

    PULL = auto()
    ENDGAME = auto()


def _roll(beat: int, chord: str) -> tuple[Part, ...]:
    """A drum every `beat` steps, under strings."""
    return (
        Part(DRUM, f"D2:{beat} A1:{beat} " * (24 // beat)),
        Part(BRUSH, "D6:2 " * 24, 0.9 / beat),
        Part(STRINGS, f"{chord}:12 " * 4, 0.3),
    )


# Each layer's peak and its variants. All are 48 steps long, which is longer than any note rings.
LOOPS: dict[Layer, tuple[float, tuple[tuple[Part, ...], ...]]] = {
    Layer.PULL: (
        0.09,
        (
            (
                Part(STRINGS, "D4+A4:48"),
                Part(STRINGS, "-:24 E5+A5:24", 0.4),
                Part(STRINGS, "D5+A5:24 -:24", 0.4),
                Part(GLASS, "D6:1.5 A6:1.5 E6:1.5 B6:1.5 " * 8, 0.3),
            ),
        ),
    ),
    Layer.ENDGAME: (
        0.13,
        (_roll(8, "D3+A3"), _roll(6, "A3+D4"), _roll(4, "D4+A4"), _roll(3, "A4+D5+E5")),
    ),
}


def sounding(level: LevelRuleset) -> dict[Layer, int]:
    """The variant of each layer that should be heard. The endgame quickens with each shot."""
    variants = {Layer.PULL: 0} if level.pull.is_on else {}
    if level.beam.is_endgame:
        variants[Layer.ENDGAME] = min(level.beam.shots, len(LOOPS[Layer.ENDGAME][1]) - 1)
    return variants
