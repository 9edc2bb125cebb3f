"""The audio API that the screens use: sound effects, music and volumes."""

import math
import os
import threading
import time
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from glbreakout.audio.effects import EFFECTS, STEP, Cue
from glbreakout.audio.headroom import MUSIC_PEAK
from glbreakout.audio.music_renderer import MusicRenderer, frames_of
from glbreakout.audio.notation import Composition
from glbreakout.audio.pieces import PIECES, Track
from glbreakout.audio.repetition import Repetition
from glbreakout.audio.sustained import LOOPS, Layer, sounding
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.perks.charms import CHARMS
from glbreakout.sim.rulesets.level import LevelRuleset
from glbreakout.sim.world import Outcome, World

if TYPE_CHECKING:
    from glbreakout.audio.speaker import Speaker

WIDEST_PAN = 0.75  # a sound in one ear alone is tiring on headphones
POSITIONS_SAMPLED = 8
SUSTAIN_SECONDS = 0.15  # that a sustained sound outlasts the last call of `follow`
BY_SHOT = (EventType.BEAM_READY, EventType.BEAM_FIRED)


class Audio:
    """Silent until started, and always where there is no sound device."""

    def __init__(self) -> None:
        self._speaker: Speaker | None = None
        self._thread: threading.Thread | None = None
        self.made = threading.Event()  # set once synthesis has ended
        self._closed = threading.Event()
        self._lock = threading.Lock()  # both threads pass the track and the gains to the speaker
        self._track: Track | None = None
        self._gains = (1.0, 1.0)
        self._heard = {event_type: Repetition() for event_type in EventType}
        self._perks: tuple[str, ...] = ()
        self._followed_at = -math.inf
        self._shots = 0  # finishing shots so far

    def start(self) -> None:
        """Returns at once. Each sound can be heard as soon as a background thread has made it."""
        if self._thread is None:
            os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
            # SDL would turn SIGTERM into an event of its own, which nothing here reads.
            os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()

    def hear(self, events: Sequence[Event], field_width: float, now: float) -> None:
        """Plays one frame's events, each type at most once. `now` is in real seconds."""
        if not events or self._speaker is None:
            return
        latest = {event.type: event for event in events if not self._is_a_jewel_firing(event)}
        for event_type in sorted(latest, key=self._priority):
            event, effect = latest[event_type], EFFECTS[event_type]
            heard = self._heard[event_type]
            if now - heard.last < effect.gap:
                continue
            value = self._shots if event_type in BY_SHOT else event.value
            variant = event_type, effect.choose(value) * effect.takes + heard.plays % effect.takes
            level = heard.level(now) if effect.takes > 1 else 1.0
            if self._speaker.play(variant, _pan(event, field_width), effect.urgent, level):
                heard.note(now)

    def follow(self, world: object) -> None:
        """Call on each frame of play, for the sounds that last. They fade when the calls stop, so
        pausing, rewinding or leaving needs no call of its own.
        """
        variants: dict[Layer, int] = {}
        if isinstance(world, World) and isinstance(level := world.ruleset, LevelRuleset):
            self._shots, self._perks = level.beam.shots, world.rules.perks
            if world.ends_at is None and world.outcome == Outcome.PLAYING:
                variants = sounding(level)
        self._followed_at = time.monotonic()
        self._sustain(variants)

    def cue(self, cue: Cue) -> None:
        if self._speaker is not None:
            self._speaker.play((cue, 0), 0.0, EFFECTS[cue].urgent)

    def music(self, track: Track | None) -> None:
        """Fades to this track, now or when it is ready. Asking again changes nothing."""
        if track is not self._track:
            self._track = track
            self._update_speaker()

    def set_volumes(self, effects: float, music: float, muted: bool) -> None:
        """Each from 0 to 1."""
        self._gains = (0.0, 0.0) if muted else (_gain(effects), _gain(music))
        self._update_speaker()

    def close(self) -> None:
        self.music(None)
        self._closed.set()
        if self._thread is not None:
            self._thread.join()

    def _is_a_jewel_firing(self, event: Event) -> bool:
        """Its strike is its sound; only charms chime."""
        return event.type is EventType.PERK_FIRED and any(
            perk not in CHARMS for perk in self._perks[event.value : event.value + 1]
        )

    def _priority(self, event_type: EventType) -> tuple[bool, bool, float]:
        """Sort key for the headroom: urgent sounds, then bricks, then the longest unheard."""
        return (
            not EFFECTS[event_type].urgent,
            event_type is not EventType.BRICK_BROKEN,
            self._heard[event_type].last,
        )

    def _sustain(self, variants: dict[Layer, int]) -> None:
        with self._lock:
            if self._speaker is not None:
                for layer in Layer:
                    self._speaker.sustain(layer, variants.get(layer))

    def _update_speaker(self) -> None:
        with self._lock:
            if self._speaker is not None:
                self._speaker.set_gains(*self._gains)
                self._speaker.loop(self._track)

    def _run(self) -> None:
        """This thread lasts as long as the device, whose COM objects on Windows belong to it."""
        from glbreakout.audio.speaker import Speaker

        try:
            self._speaker = speaker = Speaker.open()
            if speaker is not None:
                self._synthesise(speaker)
        finally:
            self.made.set()
        if speaker is not None:
            while not self._closed.wait(SUSTAIN_SECONDS / 3):
                if time.monotonic() > self._followed_at + SUSTAIN_SECONDS:
                    self._sustain({})
            self._speaker = None
            speaker.close()

    def _synthesise(self, speaker: "Speaker") -> None:
        self._update_speaker()
        renderer = MusicRenderer()
        for name, effect in EFFECTS.items():
            for variant, parts in enumerate(effect.variants):
                if self._closed.is_set():
                    return
                speaker.add_effect(
                    (name, variant), renderer.once(Composition(STEP, (parts,)), effect.peak)
                )
        remaining = list(Track)
        while remaining and not self._closed.is_set():
            # The wanted one first.
            track = min(remaining, key=lambda track: track is not self._track)
            remaining.remove(track)
            composition = PIECES[track]()
            speaker.add_loop(
                track, frames_of(composition), partial(renderer.loop, composition, MUSIC_PEAK)
            )
            self._update_speaker()
        for layer, (peak, variants) in LOOPS.items():
            for variant, parts in enumerate(variants):
                loop = Composition(STEP, (parts,))
                speaker.add_loop(
                    (layer, variant), frames_of(loop), partial(renderer.loop, loop, peak)
                )


def _gain(volume: float) -> float:
    """Squared, so that half way along a slider sounds about half as loud."""
    return min(max(volume, 0.0), 1.0) ** 2


def _pan(event: Event, field_width: float) -> float:
    across = event.where[0, :: event.where.shape[1] // POSITIONS_SAMPLED + 1].tolist()
    return WIDEST_PAN * min(max(2 * sum(across) / len(across) / field_width - 1, -1.0), 1.0)
