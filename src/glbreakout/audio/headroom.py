"""Budgets the gain of new sounds, so that the mix never clips.

SDL's mixer only adds and clamps. But every sound is known in advance, so the most that those now
playing can still reach is known too, and a new one is given no more than what they leave.
"""

import math
from typing import NamedTuple

import numpy as np

from glbreakout.audio.instruments import RATE
from glbreakout.audio.music_renderer import FULL_SCALE, Samples

# Shares of full scale.
MUSIC_PEAK = 0.3
EFFECTS_CEILING = 0.68
ORDINARY_CEILING = 0.48  # for those that are not urgent
FAINTEST = 0.25  # of a sound's own level: with less room than this it is left out

SLICE_FRAMES = RATE // 100
LATENCY = 0.03  # seconds that a sound may lag behind the call that plays it


def peak_envelope(samples: Samples) -> list[float]:
    """For each slice of a sound, the highest share of full scale that it reaches from then on."""
    peaks = np.maximum.reduceat(np.abs(samples).ravel(), range(0, samples.size, 2 * SLICE_FRAMES))
    return (np.maximum.accumulate(peaks[::-1])[::-1] / FULL_SCALE).tolist()


class _Playing(NamedTuple):
    start: float
    gain: float
    envelope: list[float]
    urgent: bool

    def remaining_peak(self, now: float) -> float:
        played = int(max(now - self.start - LATENCY, 0) * RATE / SLICE_FRAMES)
        return self.gain * self.envelope[played] if played < len(self.envelope) else 0.0


class Headroom:
    def __init__(self) -> None:
        self._playing: dict[int, _Playing] = {}

    def claim(self, channel: int, envelope: list[float], urgent: bool, now: float) -> float:
        """The gain, 0 to 1, at which a sound with this envelope may start on an idle channel."""
        self._playing.pop(channel, None)
        room, ordinary_room = EFFECTS_CEILING, ORDINARY_CEILING
        for other in self._playing.values():
            peak = other.remaining_peak(now)
            room -= peak
            ordinary_room -= 0.0 if other.urgent else peak
        gain = min((room if urgent else min(room, ordinary_room)) / envelope[0], 1.0)
        if gain < FAINTEST:
            return 0.0
        self._playing[channel] = _Playing(now, gain, envelope, urgent)
        return gain

    def hold(self, channel: int, peak: float, now: float) -> float:
        """As `claim`, for a loop. It keeps its share until it is released."""
        if gain := self.claim(channel, [peak], True, now):
            self._playing[channel] = self._playing[channel]._replace(start=math.inf)
        return gain

    def release(self, channel: int, fade_seconds: float, now: float) -> None:
        if held := self._playing.get(channel):
            self._playing[channel] = held._replace(start=now + fade_seconds)
