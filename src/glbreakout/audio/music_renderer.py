"""Performs a score: plays its notes in a small room and mixes them to stereo samples.

This runs beside the game, so it works a note at a time: every numpy call is short, and the only
array as long as a piece is the result.
"""

import numpy as np
from numpy.typing import NDArray

from glbreakout.audio.instruments import RATE, Wave, clock, noise, shaped
from glbreakout.audio.notation import Composition, Note, arrange

Samples = NDArray[np.int16]  # (frames, 2)
FULL_SCALE = 32767
NOTE_SCALE = 6000  # a note of level 1 while mixing: five such can peak together
ROOM_FRAMES = 1 << 15  # about a second
TAIL_FRAMES = 4 * RATE  # longer than any note rings
QUIET = 0.004  # of a sound's peak; its tail is cut from there


def stereo_gains(pan: float) -> tuple[float, float]:
    """Left and right for a place from -1 to 1. Neither is above 1, so panning adds no peak."""
    return min(1.0, 1.0 - pan), min(1.0, 1.0 + pan)


def peak_of(samples: Samples) -> int:
    return max(int(samples.max()), -int(samples.min()))


def frames_of(score: Composition) -> int:
    return round(arrange(score)[1] * RATE)


class MusicRenderer:
    def __init__(self) -> None:
        # The room's answer to a click: dying noise, different at each ear.
        decay = shaped(np.exp(-5 * clock(ROOM_FRAMES / RATE)), 0.04, 0.3)
        ears = [noise(ROOM_FRAMES, 1200, 3.0, seed) * decay for seed in (1, 2)]
        self._room_spectra = [
            np.fft.rfft(0.5 * ear / np.sqrt(np.sum(ear**2)), 2 * ROOM_FRAMES) for ear in ears
        ]

    def loop(self, score: Composition, peak: float, mix: Samples) -> None:
        """Fills a silence of the score's length. What rings past its end wraps to its start."""
        self._perform(score, mix)
        _scale(mix, peak)

    def once(self, score: Composition, peak: float) -> Samples:
        """The score and as much of its ringing as can be heard."""
        mix = np.zeros((frames_of(score) + TAIL_FRAMES, 2), np.int16)
        self._perform(score, mix)
        last = len(mix) - np.argmax(np.abs(mix[::-1]) > QUIET * peak_of(mix)) // 2
        mix = mix[: last + RATE // 50]
        mix[last:] = mix[last:] * np.linspace(1, 0, len(mix) - last)[:, None]
        _scale(mix, peak)
        return mix

    def _perform(self, score: Composition, mix: Samples) -> None:
        soundings, _ = arrange(score)
        for note, times in soundings.items():
            wave = self._sound(note)
            for second, level in times:
                samples = np.rint(wave * (level * NOTE_SCALE)).astype(np.int16)
                start = round(second * RATE)
                inside, beyond = np.split(samples, [len(mix) - start])
                mix[start : start + len(inside)] += inside
                mix[: len(beyond)] += beyond

    def _sound(self, note: Note) -> Wave:
        """One note as heard in the room: (frames, 2)."""
        instrument = note.instrument
        dry = instrument.play(note.hz, note.seconds)
        ears = np.zeros((2, len(dry) + (ROOM_FRAMES if instrument.room else 0)), np.float32)
        for ear, gain in zip(ears, stereo_gains(instrument.pan), strict=True):
            ear[: len(dry)] = gain * dry
        if instrument.room:
            self._add_echoes(instrument.room * dry, ears)
        return np.stack(list(ears), axis=1)

    def _add_echoes(self, dry: Wave, ears: Wave) -> None:
        """Convolves with the room, a block at a time so that the transforms stay small."""
        for start in range(0, len(dry), ROOM_FRAMES):
            spectrum = np.fft.rfft(dry[start : start + ROOM_FRAMES], 2 * ROOM_FRAMES)
            for ear, room in zip(ears[:, start:], self._room_spectra, strict=True):
                ear[: 2 * ROOM_FRAMES] += np.fft.irfft(spectrum * room)[: len(ear)]


def _scale(mix: Samples, peak: float) -> None:
    gain = np.float32(peak * FULL_SCALE / peak_of(mix))
    for second in np.split(mix, range(RATE, len(mix), RATE)):
        second[:] = np.rint(second * gain)
