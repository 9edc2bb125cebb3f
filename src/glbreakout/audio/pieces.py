"""The three pieces of music. Their keys are close to D major, the key of the sound effects."""

from enum import Enum, auto

from glbreakout.audio.instruments import (
    BASS,
    BELL,
    BRUSH,
    CELESTA,
    DRUM,
    HARP,
    SHAKER,
    STRINGS,
    VIBES,
    WOOD,
    Instrument,
)
from glbreakout.audio.notation import Composition, Part


class Track(Enum):
    MENU = auto()
    PLAY = auto()
    NAME_ENTRY = auto()


# A figure names a chord's notes by letter: the bass's root, fifth and octave, then four above,
# voiced so that each moves little from chord to chord.
FIGURE_LETTERS = "rfoabcd"
CHORDS = {
    "A": "A1 E2 A2 A3 C#4 E4 A4",
    "Am": "A1 E2 A2 A3 C4 E4 A4",
    "B7": "B1 F#2 B2 A3 B3 D#4 F#4",
    "Bm": "B1 F#2 B2 B3 D4 F#4 B4",
    "C": "C2 G2 C3 G3 C4 E4 G4",
    "Cm": "C2 G2 C3 G3 C4 Eb4 G4",
    "D": "D2 A2 D3 A3 D4 F#4 A4",
    "D7": "D2 A2 D3 A3 C4 F#4 A4",
    "E7": "E2 B2 E3 G#3 D4 E4 G#4",
    "Em": "E2 B2 E3 G3 B3 E4 G4",
    "F#7": "F#2 C#3 F#3 A#3 C#4 E4 F#4",
    "F#m": "F#2 C#3 F#3 A3 C#4 F#4 A4",
    "G": "G2 D3 G3 G3 B3 D4 G4",
}

Figure = tuple[Instrument, str, float]  # one bar of accompaniment, and its level


def section(chords: str, *parts: Part | Figure) -> tuple[Part, ...]:
    """A bar for each chord. A Part is played as written and a figure is repeated on every chord."""
    spellings = [
        str.maketrans(dict(zip(FIGURE_LETTERS, CHORDS[chord].split(), strict=True)))
        for chord in chords.split()
    ]
    return tuple(
        part
        if isinstance(part, Part)
        else Part(part[0], " | ".join(map(part[1].translate, spellings)), part[2])
        for part in parts
    )


def menu_music() -> Composition:
    """A music-box waltz in B minor. A step is a quaver, six to the bar."""
    question = """F#5:2 B5:3 C#6 | D6:3 C#6 B5:2 | A5:2 F#5:3 A5 | E5:6 |
                  G5:2  B5:3 C#6 | D6:3 B5 F#5:2 | G5:3 F#5 E5:2 | F#5:6"""
    answer = """F#5:2 B5:3 C#6 | D6:3 C#6 B5:2 | A5:2  D6:3 E6    | C#6:6 |
                B5:2  E6:3 G6  | F#6:3 D6 B5:2 | C#6:3 B5   A#5:2 | B5:6"""
    beneath = """D5:6 | B4:6 | D5:4 F#5:2 | E5:2 C#5:2 A4:2 |
                 G4:4 B4:2 | D5:6 | E5:4 C#5:2 | D5:2 C#5:2 B4:2"""
    daydream = """D6:3 B5 G5 B5 | E6:4 C#6:2      | C#6:3 A5 F#5 A5 | D6:4 B5:2 |
                  B5:3 G5 E5 G5 | C#6:2 B5:2 A5:2 | F#5:3 G5 B5:2   | A#5:4 -:2"""
    waltz = (BASS, "r:5 -", 0.55), (HARP, "-:2 a+b+c:2 b+c+d:2", 0.24)
    brushes = (BRUSH, "-:2 C8 - C8 -", 0.22), (SHAKER, "-:5 C9:0.5 -:0.5", 0.25)
    return Composition(
        60 / 108 / 2,
        (
            section("Bm G D A Em Bm Em F#7", Part(CELESTA, question, 0.75), *waltz, brushes[0]),
            section(
                "Bm G D A Em Bm F#7 Bm",
                Part(CELESTA, answer, 0.75),
                Part(VIBES, beneath, 0.33),
                *waltz,
                *brushes,
            ),
            section(
                "G A F#m Bm Em A G F#7",
                Part(BELL, daydream, 0.7),
                (BASS, "r:4 f:2", 0.5),
                (HARP, "a b c d c b", 0.34),
                (STRINGS, "a+b+c:6", 0.16),
                *brushes,
            ),
        ),
    )


def play_music() -> Composition:
    """Bright and driving, in D major. A step is a semiquaver, sixteen to the bar.

    The tune keeps to a mellow voice, to leave the glassy sounds to the bricks.
    """
    hook = """A4:2 D5:2 E5:2 F#5:4 A5:4 F#5:2 | E5:6 C#5:2 A4:4 -:4 |
              B4:2 D5:2 E5:2 F#5:4 B5:4 A5:2  | G5:3 F#5:3 D5:6 -:4 |"""
    open_end = """A4:2 D5:2 E5:2 F#5:4 A5:4 F#5:2 | E5:3 F#5:3 E5:2 C#5:4 A4:4 |
                  B4:3 D5:3 G5:2 F#5:4 D5:4       | E5:12 -:4"""
    home = """G5:3 F#5:3 E5:2 B5:4 G5:4 | A5:3 G5:3 F#5:2 E5:4 C#5:4 |
              D5:12 -:4                 | -:10 D5:2 E5:2 F#5:2"""
    replies = """-:16 | -:10 E6:2 C#6:2 A5:2 | -:16 | -:10 B5:2 D6:2 G6:2 |
                 -:16 | -:16 | -:4 F#6:2 E6:2 D6:2 A5:2 F#5:2 A5:2 | D6:2 -:14"""
    chorus = """B5:6 A5:2  G5:4 B5:4  | A5:6 E5:6  C#5:2 E5:2 | A5:6 F#5:2 E5:4 C#5:4 |
                D5:3 E5:3  F#5:10     | G5:6 F#5:2 E5:4  G5:4 | A5:6 F#5:2 C#6:4 A5:4 |
                B5:6 A5:2  B5:4 D6:4  | C#6:6 B5:2 A5:8"""
    breather = """B4:4 D5:4 E5:4 F#5:4 | B5:8 G5:8 | A5:4 F#5:4 E5:4 D5:4 | E5:16 |
                  B4:4 D5:4 E5:4 F#5:4 | D6:8 B5:8 | G5:4 F#5:4 E5:4 D5:4 | C#5:8 E5:4 -:4"""
    bass = (BASS, "r:3 r:3 o:2 -:2 r:2 f:2 o:2", 0.52)
    stabs = (HARP, "-:2 a+b+c:4 a+b+c:4 -:2 b+c+d:4", 0.24)
    ripples = (HARP, "a:2 c:2 d:2 b:2 c:2 d:2 c:2 b:2", 0.33)
    strings = (STRINGS, "a+b+c:16", 0.17)
    offbeats = (SHAKER, "-:2 C9 - -:2 C9 - -:2 C9 - -:2 C9 C9", 0.42)
    backbeat = (BRUSH, "-:4 C7:2 -:6 C7:2 -:2", 0.75)
    kit = (DRUM, "A1:2 -:4 A1:2 A1:2 -:6", 0.7), backbeat, offbeats
    fill = Part(DRUM, "-:16 | " * 7 + "-:8 A3 A3 E3:2 D3:2 A2:2", 0.45)
    return Composition(
        60 / 132 / 4,
        (
            section("D A Bm G D A G A", Part(VIBES, hook + open_end, 0.65), bass, stabs, *kit),
            section(
                "D A Bm G Em A D D",
                Part(VIBES, hook + home, 0.65),
                Part(CELESTA, replies, 0.3),
                bass,
                ripples,
                *kit,
                fill,
            ),
            section(
                "G A F#m Bm Em F#m G A",
                Part(VIBES, chorus, 0.65),
                (BASS, "r:2 o:2 r:2 o:2 r:2 o:2 f:2 o:2", 0.5),
                (DRUM, "A1:2 -:2 " * 4, 0.55),
                ripples,
                strings,
                backbeat,
                offbeats,
            ),
            section(
                "Bm G D A Bm G Em A",
                Part(CELESTA, breather, 0.55),
                (BASS, "r:6 r:6 f:4", 0.55),
                (WOOD, "-:3 A5:3 A5:6 A5:4", 0.25),
                strings,
                offbeats,
                fill,
            ),
        ),
    )


def name_entry_music() -> Composition:
    """A light swing tune in G major. A step is a third of a beat, twelve to the bar."""
    strut = """D5:2 G5 B5:3 B5:2 A5 G5:3 | B5:2 G5 E5:6 -:3      | E5:2 G5 C6:3 C6:2 B5 G5:3 |
               A5:9 -:3 | D5:2 G5 B5:3 B5:2 C6 D6:3 | D#6:3 B5:3 A5:2 F#5:4 |
               G5:2 A5 C6:3 E6:3 C6:3    | D6:9 -:3"""
    bow = """E6:5 D6 C6:3 G5:3 | Eb6:5 D6 C6:3 G5:3     | D6:3 B5:2 G5:4 B5:3 |
             G#5:3 B5:2 E6:4 D6:3 | C6:5 B5 A5:3 E5:3 | F#5:2 A5 D6:3 C6:3 A5:3 |
             G5:9 -:3          | -:3 A5:2 G5 F#5:2 E5 C5:3"""
    swing = (
        (SHAKER, "C9 -:2 C9 - C9 C9 -:2 C9 - C9", 0.32),
        (BRUSH, "-:3 G7 -:5 G7 -:2", 0.55),
        (DRUM, "G1 -:5 G1 -:5", 0.45),
    )
    return Composition(
        60 / 116 / 3,
        (
            section(
                "G Em C D G B7 C D",
                Part(CELESTA, strut, 0.7),
                (BASS, "r:3 -:3 f:3 -:2 f", 0.6),
                (HARP, "-:3 a+b+c:6 b+c+d:3", 0.28),
                *swing,
            ),
            section(
                "C Cm G E7 Am D7 G D7",
                Part(BELL, bow, 0.65),
                (BASS, "r:3 f:3 o:3 f:3", 0.55),
                (HARP, "a:2 b c:2 d -:2 c b:3", 0.33),
                (STRINGS, "a+b+c:12", 0.15),
                *swing,
            ),
        ),
    )


PIECES = {Track.MENU: menu_music, Track.PLAY: play_music, Track.NAME_ENTRY: name_entry_music}
