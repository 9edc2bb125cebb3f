"""Plays the game as the window does, through the input map, but with no window and no GL."""

from glbreakout.audio.player import Audio
from glbreakout.core.inputs import Dropped, Typed
from glbreakout.desktop.input_map import InputMap, PadReading
from glbreakout.desktop.startup import create_services
from glbreakout.render.viewport import Viewport
from glbreakout.screens.play.screen import LevelScreen

FRAME = 1 / 60


class Driver:
    def __init__(self, home, art, size=(1280, 720)):
        self.viewport = Viewport(size)
        self._home, self._art = home, art
        self.open()

    def open(self):
        self.services = create_services(self._home, self._art, Audio())
        self.inputs = InputMap(self.services)
        self.frame()

    def restart(self):
        """Close the window, and start the game again."""
        self.services.close()
        self.open()

    @property
    def top(self):
        return self.services.screens.top

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def run(self):
        return next(s for s in reversed(self.services.screens) if isinstance(s, LevelScreen)).run

    @property
    def world(self):
        return self.run.world

    def frame(self, seconds=FRAME):
        self.services.update(seconds)
        self.scene = self.services.scene(self.viewport) if self.services.screens else None

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME) - 1):
            self.services.update(FRAME)
        self.frame()

    def press(self, *keys, **modifiers):
        for key in keys:
            self.inputs.key_down(key, **modifiers)
            self.inputs.key_up(key)
            self.frame()

    def hold(self, key, seconds):
        self.inputs.key_down(key)
        self.wait(seconds)
        self.inputs.key_up(key)

    def type(self, text):
        for char in text:
            self.services.handle(Typed(char))
        self.frame()

    def click_at(self, x, y, button=1):
        self.inputs.pointer_moved(x, y)
        self.inputs.button_down(x, y, button)
        self.inputs.button_up(x, y, button)
        self.frame()

    def widget(self, label):
        return next(widget for widget in self.top.widgets if widget.label == label)

    def click(self, *labels):
        for label in labels:
            self.click_at(*self.widget(label).rect.centre)

    def tap(self, *buttons):
        """On a gamepad."""
        for button in buttons:
            for held in ({button}, set()):
                self.inputs.pads([PadReading(0, buttons=frozenset(held))])
                self.frame()

    def drop(self, path):
        self.services.handle(Dropped(path))
        self.frame()

    def resize(self, width, height):
        self.viewport = Viewport((width, height))
        self.frame()

    def until(self, screen, seconds=30.0):
        """Let time pass until a screen of this kind is on top."""
        for _ in range(round(seconds / FRAME)):
            if screen in (kind.__name__ for kind in type(self.top).__mro__):
                return self.frame()
            self.services.update(FRAME)
        raise AssertionError(f"{self.screen} is showing, not {screen}")

    @property
    def labels(self):
        return [widget.label for widget in self.top.widgets]

    @property
    def focused(self):
        return self.top.widgets[self.top.focus].label

    @property
    def notices(self):
        return " ".join(self.services.notices.waiting)
