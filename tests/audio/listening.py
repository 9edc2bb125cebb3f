"""Measures of sound. Samples are (frames, 2) int16."""

import numpy as np

from glbreakout.audio.instruments import RATE
from glbreakout.audio.music_renderer import FULL_SCALE


def decibels(samples):
    """The root mean square, relative to full scale."""
    return 10 * np.log10(np.mean((samples / FULL_SCALE) ** 2) + 1e-12)


def loudest(samples, seconds=0.4):
    """The level of the loudest stretch, in decibels."""
    frames = round(seconds * RATE)
    return max(decibels(samples[at : at + frames]) for at in range(0, len(samples), frames // 4))


def pitch(samples):
    """The strongest frequency, in hertz."""
    return np.abs(np.fft.rfft(samples.sum(axis=1), 4 * RATE)).argmax() / 4
