"""Performs a score: plays its notes in a small room and mixes them to stereo samples.

This runs beside the game, so it works a note at a time: every numpy call is short, and the only
array as long as a piece is the result.
"""

import numpy as np
from numpy.typing import NDArray

from glbreakout.audio.instruments import RATE, Wave, clock, noise, shaped
from glbreakout.audio.notation import Note, Score, arrange

Samples = NDArray[np.int16]  # (frames, 2)
FULL_SCALE = 32767
NOTE_SCALE = 6000  # a note of level 1 while mixing: five such can peak together
ROOM_SECONDS = 1.0
TAIL_SECONDS = 4.0  # longer than any note rings
QUIET = 0.004  # of a sound's peak; its tail is cut from there


def stereo_gains(pan: float) -> tuple[float, float]:
    """Left and right for a place from -1 to 1. Neither is above 1, so panning adds no peak."""
    return min(1.0, 1.0 - pan), min(1.0, 1.0 + pan)


def peak_of(samples: Samples) -> int:
    return max(int(samples.max()), -int(samples.min()))


def silence(score: Score, tail: float = 0.0) -> Samples:
    """As long as the score, and a tail of some seconds."""
    return np.zeros((round((arrange(score)[1] + tail) * RATE), 2), np.int16)


class Studio:
    def __init__(self) -> None:
        # The room's answer to a click: dying noise, different at each ear.
        t = clock(ROOM_SECONDS)
        decay = shaped(np.exp(-5 * t / ROOM_SECONDS), 0.04, 0.3)
        ears = np.stack([noise(len(t), 1200, 3.0, seed) * decay for seed in (1, 2)])
        self._room = 0.5 * ears / np.linalg.norm(ears, axis=1, keepdims=True)  # (2, frames)
        self._room_spectra: dict[int, NDArray[np.complex64]] = {}

    def loop(self, score: Score, peak: float, mix: Samples) -> None:
        """Fills the score's silence. What rings past the end is wrapped round to the start."""
        self._perform(score, mix)
        _scale(mix, peak)

    def once(self, score: Score, peak: float) -> Samples:
        """The score and as much of its ringing as can be heard."""
        mix = silence(score, TAIL_SECONDS)
        self._perform(score, mix)
        last = len(mix) - np.argmax(np.abs(mix[::-1]) > QUIET * peak_of(mix)) // 2
        mix = mix[: last + RATE // 50]
        mix[last:] = mix[last:] * np.linspace(1, 0, len(mix) - last)[:, None]
        _scale(mix, peak)
        return mix

    def _perform(self, score: Score, mix: Samples) -> None:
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
        ears = self._echoes(dry * instrument.room) if instrument.room else [0 * dry, 0 * dry]
        for ear, gain in zip(ears, stereo_gains(instrument.pan), strict=True):
            ear[: len(dry)] += gain * dry
        return np.stack(ears, axis=1)

    def _echoes(self, dry: Wave) -> list[Wave]:
        frames = len(dry) + self._room.shape[1]
        size = 1 << frames.bit_length()
        if size not in self._room_spectra:
            self._room_spectra[size] = np.stack([np.fft.rfft(ear, size) for ear in self._room])
        spectrum = np.fft.rfft(dry, size)
        ears = (np.fft.irfft(spectrum * ear) for ear in self._room_spectra[size])
        return [np.asarray(ear[:frames], np.float32) for ear in ears]


def _scale(mix: Samples, peak: float) -> None:
    gain = np.float32(peak * FULL_SCALE / peak_of(mix))
    for second in np.split(mix, range(RATE, len(mix), RATE)):
        second[:] = np.rint(second * gain)
