"""The stack of screens, and the things that they share."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from glbreakout.audio.player import Audio
from glbreakout.core.actions import Action
from glbreakout.core.inputs import Controls, Dropped, Input, PointerDown, Press
from glbreakout.render.art import Art
from glbreakout.render.colors import NIGHT, faded
from glbreakout.render.scene import Comfort, Scene
from glbreakout.render.viewport import Viewport
from glbreakout.storage.settings.file import SettingsFile
from glbreakout.storage.store import Store
from glbreakout.ui.frame_stats import FrameStats
from glbreakout.ui.notices import NoticeBoard
from glbreakout.ui.screen import Screen

TRANSITION_SECONDS = 0.22
RETRY_SECONDS = 2.0
SLIDE = 14.0  # menu units
SOUND = {False: "Sound on", True: "Sound off"}  # by whether it is muted


class Shell:
    def __init__(self, folder: Path, art: Art, audio: Audio) -> None:
        self.folder = folder
        self.art = art
        self.audio = audio
        self.controls = Controls()
        self.stats = FrameStats()
        self.notices = NoticeBoard()
        self.store = Store(folder, self.notices.waiting)
        self._settings_file = SettingsFile(folder, self.notices.waiting)
        self.settings = self._settings_file.load()
        self._fullscreen_for_now = False
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.time = 0.0  # real seconds
        self.last_click = (-math.inf, (0.0, 0.0))  # when and where
        self.screens: list[Screen] = []  # the game ends when there are none
        self._changed_at = -TRANSITION_SECONDS
        self._retried_at = 0.0
        self._cut = False  # whether the whole picture changed, and not only an overlay
        self.apply_volumes()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        if self.screens:
            self._changed_at, self._cut = self.time, not screen.is_overlay
        self.screens.append(screen)

    def pop(self) -> None:
        gone = self.screens.pop()
        gone.leave()
        if self.screens:
            if not gone.is_overlay:
                self._changed_at, self._cut = self.time, True
            self.top.uncovered()

    def replace(self, screen: Screen) -> None:
        self.screens.pop().leave()
        self.push(screen)

    def pop_through(self, screen: Screen) -> None:
        """Leave this screen, and all above it."""
        while self.top is not screen:
            self.screens.pop().leave()
        self.pop()

    def quit(self) -> None:
        while self.screens:
            self.screens.pop().leave()

    def close(self) -> None:
        self.quit()
        self._settings_file.retry()
        self.store.close()
        self.audio.close()

    def save_settings(self) -> None:
        self.apply_volumes()
        self._fullscreen_for_now &= self.settings.fullscreen
        fullscreen = self.settings.fullscreen and not self._fullscreen_for_now
        self._settings_file.save(replace(self.settings, fullscreen=fullscreen))

    def fill_screen_for_now(self) -> None:
        """Unlike the option, this is not saved."""
        self._fullscreen_for_now = not self.settings.fullscreen
        self.settings.fullscreen = True

    def apply_volumes(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.effects_volume, settings.music_volume, settings.muted)

    def handle(self, event: Input) -> None:
        if not self.screens:
            return
        if isinstance(event, PointerDown):
            self.last_click = self.time, (event.x, event.y)
        match event:
            case Press(action=Action.FULLSCREEN, repeat=False):
                self.settings.fullscreen = not self.settings.fullscreen
                self.save_settings()
            case Press(action=Action.STATS, repeat=False):
                self.stats.shown = not self.stats.shown
            case Press(action=Action.MUTE, repeat=False) if not self._is_needed(event):
                self.settings.muted = not self.settings.muted
                muted = self.settings.muted
                self.notices.correct(SOUND[not muted], SOUND[muted])
                self.save_settings()
            case Dropped(path) if not self.top.take_file(path):
                self.on_drop(path)
            case _:
                self.top.handle(event)

    def _is_needed(self, press: Press) -> bool:
        """For typing or for finding the way about a menu, whatever the key is bound to."""
        return self.top.takes_text or (press.menu is not None and not self.top.captures_pointer)

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.notices.update(seconds)
        self._keep_saving()
        self.stats.ticks = 0
        if self.screens:
            self.top.update(seconds)
        if self.screens:
            self.audio.music(self.top.music)

    def _keep_saving(self) -> None:
        """A warning shows for as long as the disk refuses a change."""
        if self.time - self._retried_at >= RETRY_SECONDS:
            self._retried_at = self.time
            self.store.retry()
            self._settings_file.retry()
        self.notices.faults.update(saves=self.store.trouble, settings=self._settings_file.trouble)

    def scene(self, viewport: Viewport) -> Scene:
        settings = self.settings
        comfort = Comfort(settings.shake, settings.flash, settings.particles, settings.color_blind)
        scene = Scene(self.art, viewport, self.time, comfort)
        base = max(at for at, screen in enumerate(self.screens) if not screen.is_overlay)
        # An overlay replaces the one beneath it, so that two panels never show through each other.
        for screen in dict.fromkeys([self.screens[base], self.top]):
            first_layer = len(scene.layers)
            screen.draw(scene)

        left = 1 - (self.time - self._changed_at) / TRANSITION_SECONDS
        if left > 0 and self._cut:
            scene.layer().box(viewport.rect.inset(-2), faded(NIGHT, left * left))
        elif left > 0 and self.top.is_overlay:
            for canvas in scene.layers[first_layer:]:
                canvas.fade(1 - left, SLIDE * left * left)
        self.stats.draw(scene, self.time)
        self.notices.draw(scene, self.screens[base].notice_room)
        return scene
