"""A text notation for music, and its parser: `F#5:2 B5 -:3 | D4+F#4+A4:6`.

A note is a name and an octave, `+` makes a chord and `-` is a rest. Each lasts one step, or as many
as follow its colon. Bar lines are for the reader.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from glbreakout.audio.instruments import Instrument

LETTERS = "C.D.EF.G.A.B"  # by semitone
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: str
    level: float = 1.0


@dataclass(frozen=True)
class Composition:
    step: float  # seconds
    sections: tuple[tuple[Part, ...], ...]  # one after another; a section's parts start together


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    hz: float
    seconds: float


def hertz(name: str) -> float:
    semitone = LETTERS.index(name[0]) + ACCIDENTALS[name[1:-1]] + 12 * int(name[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def read(notes: str) -> Iterator[tuple[list[str], float]]:
    """The names of the notes in each chord, and its length in steps."""
    for word in notes.replace("|", " ").split():
        chord, _, steps = word.partition(":")
        yield ([] if chord == "-" else chord.split("+")), float(steps or 1)


def arrange(composition: Composition) -> tuple[dict[Note, list[tuple[float, float]]], float]:
    """Each distinct note's onsets as (seconds, level), and the total length in seconds."""
    onsets: dict[Note, list[tuple[float, float]]] = {}
    end = 0.0
    for section in composition.sections:
        start = end
        for part in section:
            at = start
            for names, steps in read(part.notes):
                for name in names:
                    note = Note(part.instrument, hertz(name), steps * composition.step)
                    onsets.setdefault(note, []).append((at, part.level))
                at += steps * composition.step
            end = max(end, at)
    return onsets, end
