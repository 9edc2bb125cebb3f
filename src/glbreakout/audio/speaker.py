"""The sound device and its mixer channels: the only module that imports pygame."""

import mmap
import time
from collections import deque
from collections.abc import Callable, Hashable

import numpy as np
import pygame
from pygame import mixer

from glbreakout.audio.headroom import Headroom, peak_envelope
from glbreakout.audio.instruments import RATE
from glbreakout.audio.music_renderer import Samples, stereo_gains

BUFFER_FRAMES = 512
EFFECT_CHANNELS = 48
URGENT_CHANNELS = 12  # of those, kept for urgent sounds
MUSIC_CHANNELS = 3  # one playing and two fading out
FADE_MS = 600


class Speaker:
    def __init__(self) -> None:
        mixer.set_num_channels(EFFECT_CHANNELS + MUSIC_CHANNELS)
        self._channels = [mixer.Channel(n) for n in range(EFFECT_CHANNELS)]
        self._music = deque(mixer.Channel(EFFECT_CHANNELS + n) for n in range(MUSIC_CHANNELS))
        self._effects: dict[Hashable, tuple[mixer.Sound, list[float]]] = {}
        self._loops: dict[Hashable, mixer.Sound] = {}
        self._looping: mixer.Sound | None = None
        self._headroom = Headroom()
        self._effects_gain = self._music_gain = 1.0

    @classmethod
    def open(cls) -> "Speaker | None":
        """None where there is no sound device."""
        try:
            mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
        except pygame.error:
            return None
        return cls()

    def add_effect(self, name: Hashable, samples: Samples) -> None:
        self._effects[name] = mixer.Sound(buffer=samples.data), peak_envelope(samples)

    def add_loop(self, name: Hashable, frames: int, fill: Callable[[Samples], None]) -> None:
        """The loop is written straight into the mixer's memory: a copy would take megabytes."""
        with mmap.mmap(-1, 4 * frames, access=mmap.ACCESS_COPY) as silence:  # untouched, so free
            sound = mixer.Sound(buffer=silence)
        fill(np.asarray(sound))
        self._loops[name] = sound

    def play(self, name: Hashable, pan: float, urgent: bool) -> bool:
        """Starts an effect, if it has been added and there is room for it."""
        if name not in self._effects or not self._effects_gain:
            return False
        allowed = self._channels if urgent else self._channels[URGENT_CHANNELS:]
        channel = next((channel for channel in allowed if not channel.get_busy()), None)
        if channel is None:
            return False
        sound, envelope = self._effects[name]
        gain = self._headroom.claim(channel.id, envelope, urgent, time.monotonic())
        if gain:
            # Set first: the mixer runs on its own thread, and could play a buffer at full volume.
            channel.set_volume(*(gain * self._effects_gain * side for side in stereo_gains(pan)))
            channel.play(sound)
        return gain > 0

    def loop(self, name: Hashable) -> None:
        """Crossfades to this loop, or to silence if there is none of that name."""
        sound = self._loops.get(name)
        if sound is self._looping:
            return
        self._looping = sound
        if self._music[0].get_volume():
            self._music[0].fadeout(FADE_MS)
        else:  # its fade in has not begun, and SDL would ignore a fade out
            self._music[0].stop()
        if sound is not None:
            self._music.rotate()
            self._music[0].stop()
            sound.set_volume(self._music_gain)
            self._music[0].play(sound, loops=-1, fade_ms=FADE_MS)

    def set_gains(self, effects: float, music: float) -> None:
        if self._effects_gain and not effects:
            for channel in self._channels:
                channel.stop()
        self._effects_gain, self._music_gain = effects, music
        for sound in list(self._loops.values()):  # a copy, as loops are added from another thread
            sound.set_volume(music)

    def close(self) -> None:
        mixer.quit()
