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
from glbreakout.audio.sustained import LOOPS, Layer

BUFFER_FRAMES = 512
EFFECT_CHANNELS = 48
URGENT_CHANNELS = 12  # of those, kept for urgent sounds
LOOP_CHANNELS = 3  # for each loop: one playing and two fading out
MUSIC_FADE_MS, LAYER_FADE_MS = 600, 140


class Crossfader:
    """Plays one loop at a time."""

    def __init__(self, fade_ms: int) -> None:
        first = mixer.get_num_channels()
        mixer.set_num_channels(first + LOOP_CHANNELS)
        self.channels = deque(mixer.Channel(first + n) for n in range(LOOP_CHANNELS))
        self.sound: mixer.Sound | None = None
        self._fade_ms = fade_ms

    def fade_to(self, sound: mixer.Sound | None) -> None:
        if sound is self.sound:
            return
        self.sound = sound
        if self.channels[0].get_volume():
            self.channels[0].fadeout(self._fade_ms)
        else:  # its fade in has not begun, and SDL would ignore a fade out
            self.channels[0].stop()
        if sound is not None:
            self.channels.rotate()
            self.channels[0].stop()
            self.channels[0].play(sound, loops=-1, fade_ms=self._fade_ms)


class Speaker:
    def __init__(self) -> None:
        mixer.set_num_channels(EFFECT_CHANNELS)
        self._channels = [mixer.Channel(n) for n in range(EFFECT_CHANNELS)]
        self._music = Crossfader(MUSIC_FADE_MS)
        self._layers = {layer: Crossfader(LAYER_FADE_MS) for layer in Layer}
        self._effects: dict[Hashable, tuple[mixer.Sound, list[float]]] = {}
        self._loops: dict[Hashable, mixer.Sound] = {}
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

    def play(self, name: Hashable, pan: float, urgent: bool, level: float = 1.0) -> bool:
        """Starts an effect, if it has been added and there is room for it."""
        if name not in self._effects or not self._effects_gain:
            return False
        allowed = self._channels if urgent else self._channels[URGENT_CHANNELS:]
        channel = next((channel for channel in allowed if not channel.get_busy()), None)
        if channel is None:
            return False
        sound, envelope = self._effects[name]
        if level < 1:
            envelope = [level * peak for peak in envelope]
        gain = level * self._headroom.claim(channel.id, envelope, urgent, time.monotonic())
        if gain:
            # Set first: the mixer runs on its own thread, and could play a buffer at full volume.
            channel.set_volume(*(gain * self._effects_gain * side for side in stereo_gains(pan)))
            channel.play(sound)
        return gain > 0

    def loop(self, name: Hashable) -> None:
        """Crossfades to this loop, or to silence if there is none of that name."""
        if sound := self._loops.get(name):
            sound.set_volume(self._music_gain)
        self._music.fade_to(sound)

    def sustain(self, layer: Layer, variant: int | None) -> None:
        """Crossfades the layer to this variant, or to silence."""
        fader, now = self._layers[layer], time.monotonic()
        sound = self._loops.get((layer, variant)) if self._effects_gain else None
        if sound is fader.sound:
            return
        if fader.sound:
            self._headroom.release(fader.channels[0].id, LAYER_FADE_MS / 1000, now)
            fader.fade_to(None)
        if sound and (gain := self._headroom.hold(fader.channels[-1].id, LOOPS[layer][0], now)):
            sound.set_volume(gain * self._effects_gain)
            fader.fade_to(sound)

    def set_gains(self, effects: float, music: float) -> None:
        if self._effects_gain and not effects:
            for channel in self._channels:
                channel.stop()
        self._effects_gain, self._music_gain = effects, music
        if self._music.sound:
            self._music.sound.set_volume(music)

    def close(self) -> None:
        mixer.quit()
