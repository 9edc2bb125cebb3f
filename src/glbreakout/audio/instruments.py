"""Synthesised instruments. Each turns a pitch and a length into a mono wave that peaks near 1."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray

RATE = 32_000  # frames a second: enough for every overtone here, in two thirds of 48 kHz's memory
HIGHEST_HZ = 14_000  # overtones above this are left out, so that none folds back as an alias
DECAYS_TO_SILENCE = 6  # time constants: 52 dB down

Wave = NDArray[np.float32]
Overtone = tuple[float, float, float]  # multiple of the pitch, strength, seconds to fall to 1/e


def sample_times(seconds: float) -> Wave:
    """The time of each frame, in seconds."""
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Fades a wave in and out in place, over these seconds, so that neither end clicks."""
    for end, seconds in ((wave, attack), (wave[::-1], release)):
        frames = min(round(seconds * RATE), len(wave))
        end[:frames] *= np.sin(np.linspace(0, np.pi / 2, frames, dtype=np.float32)) ** 2
    return wave


def noise(frames: int, hz: float, octaves: float, seed: int = 0) -> Wave:
    """Noise in a band this wide around a pitch, with a mean square of 1."""
    size = 1 << frames.bit_length()  # other lengths can make the transform ten times slower
    band = np.exp(-((np.log2((np.fft.rfftfreq(size, 1 / RATE) + 1) / hz) / octaves) ** 2))
    rng = Random(f"{seed} {hz:.0f}")  # importing numpy.random would cost megabytes
    phases = np.frombuffer(rng.randbytes(len(band)), np.uint8) * (2 * np.pi / 256)
    wave = np.fft.irfft(band * np.exp(1j * phases))[:frames].astype(np.float32)
    return wave / wave.std()


def struck(
    hz: float,
    held: float,
    overtones: tuple[Overtone, ...],
    attack: float = 0.002,
    damper: float | None = None,
) -> Wave:
    """Decaying overtones. They ring out, unless a damper ends them that long after the note."""
    ring = DECAYS_TO_SILENCE * max(decay for _, _, decay in overtones)
    t = sample_times(ring if damper is None else min(ring, held + damper))
    wave = np.zeros_like(t)
    for multiple, strength, decay in overtones:
        if hz * multiple < HIGHEST_HZ:
            wave += strength * np.sin(2 * np.pi * hz * multiple * t) * np.exp(-t / decay)
    return faded(wave / np.abs(wave).max(), attack, damper or ring / 4)


def bowed(hz: float, held: float) -> Wave:
    """A soft pad. Each harmonic is a slightly detuned pair, which gives a chorus effect."""
    t = sample_times(held + 0.35)
    wave = np.zeros_like(t)
    for harmonic in range(1, 6):
        for detune, strength in ((0.9985, 0.4), (1.002, 0.2)):
            wave += strength / harmonic**1.6 * np.sin(2 * np.pi * hz * harmonic * detune * t)
    return faded(wave, 0.25, 0.5)


def glide(hz: float, held: float, octaves: float, modulation: float, attack: float = 0.002) -> Wave:
    """A fading tone that slides by some octaves. Phase modulation adds harmonics."""
    t = sample_times(held)
    phase = np.cumsum(2 * np.pi / RATE * hz * 2 ** (octaves * t / held), dtype=np.float64)
    wave = np.sin(phase + modulation * np.sin(phase)).astype(np.float32)
    return faded(wave * np.exp(-2 * t / held), attack, held / 2)


def drum(hz: float, held: float) -> Wave:
    """A sine whose pitch starts high and falls quickly to the note."""
    t = sample_times(held)
    cycles = hz * (t + 0.035 * (1 - np.exp(-t / 0.018)))
    return faded(np.sin(2 * np.pi * cycles) * np.exp(-4 * t / held), 0.001, held / 3)


def burst(hz: float, held: float, octaves: float, attack: float = 0.001) -> Wave:
    t = sample_times(held)
    return faded(0.4 * noise(len(t), hz, octaves) * np.exp(-5 * t / held), attack, held / 3)


def swell(hz: float, held: float) -> Wave:
    return faded(burst(hz, held, octaves=1.0)[::-1], 0.01, 0.03)


@dataclass(frozen=True)
class Instrument:
    play: Callable[[float, float], Wave]  # hertz, seconds
    reverb: float = 0.0  # send level
    pan: float = 0.0  # -1 left to 1 right


def _struck(*overtones: Overtone, damper: float | None = None) -> Callable[[float, float], Wave]:
    return partial(struck, overtones=overtones, damper=damper)


# Bars, bells and glasses have overtones that are not whole multiples; strings' are.
CELESTA = Instrument(
    _struck((1, 1, 0.55), (2, 0.2, 0.3), (4, 0.16, 0.1), (6.27, 0.06, 0.04), damper=0.7), 0.3, 0.1
)
BELL = Instrument(
    _struck((1, 1, 0.42), (1.003, 0.3, 0.42), (2, 0.3, 0.3), (3.01, 0.2, 0.18), (5.4, 0.1, 0.07)),
    reverb=0.35,
)
GLASS = Instrument(
    _struck((1, 1, 0.11), (2.32, 0.3, 0.05), (4.25, 0.2, 0.025), (6.63, 0.1, 0.012)), 0.15
)
VIBES = Instrument(
    _struck((1, 1, 0.7), (2, 0.4, 0.4), (3, 0.16, 0.25), (4, 0.25, 0.12), damper=0.14), 0.25, 0.1
)
HARP = Instrument(
    _struck((1, 1, 0.28), (2, 0.45, 0.17), (3, 0.22, 0.1), (4, 0.1, 0.07), (5, 0.06, 0.05)),
    reverb=0.25,
    pan=-0.45,
)
# Strong second and third harmonics carry the bass on speakers too small for its fundamental.
BASS = Instrument(
    _struck((1, 1, 0.8), (2, 0.6, 0.45), (3, 0.3, 0.25), (4, 0.14, 0.14), damper=0.05)
)
WOOD = Instrument(_struck((1, 1, 0.035), (2, 0.3, 0.025), (3.9, 0.3, 0.01)))
ANVIL = Instrument(
    _struck(
        (1, 0.8, 0.08), (1.48, 1, 0.07), (2.11, 0.7, 0.05), (3.37, 0.6, 0.04), (5.2, 0.4, 0.02)
    ),
    reverb=0.1,
)
STRINGS = Instrument(bowed, reverb=0.4, pan=0.25)
DRUM = Instrument(drum)
BRUSH = Instrument(partial(burst, octaves=1.4), reverb=0.15, pan=-0.15)
SHAKER = Instrument(partial(burst, octaves=0.5, attack=0.004), pan=0.5)
BLAST = Instrument(partial(burst, octaves=1.8), reverb=0.15)
SWELL = Instrument(swell, reverb=0.2)
RISE = Instrument(partial(glide, octaves=1, modulation=0.5, attack=0.01), reverb=0.1)
SINK = Instrument(partial(glide, octaves=-1, modulation=0.8, attack=0.005), reverb=0.1)
ZAP = Instrument(partial(glide, octaves=-2, modulation=1.3))
BUZZ = Instrument(partial(glide, octaves=-0.1, modulation=2.6, attack=0.005))
