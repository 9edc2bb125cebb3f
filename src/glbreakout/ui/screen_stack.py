"""The stack of open screens, and the transitions between them."""

from glbreakout.render.colors import NIGHT, faded
from glbreakout.render.scene import Scene
from glbreakout.ui.screen import Screen

TRANSITION_SECONDS = 0.22
SLIDE = 14.0  # menu units


class ScreenStack:
    """Indexed from the bottom. The game ends when it is empty."""

    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self._transition_age = TRANSITION_SECONDS
        self._fades_in = False  # whether the whole picture changed, and not only an overlay

    def __len__(self) -> int:
        return len(self._screens)

    def __getitem__(self, index: int) -> Screen:
        return self._screens[index]

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def base(self) -> Screen:
        """The highest screen that is not an overlay."""
        return next(screen for screen in reversed(self._screens) if not screen.is_overlay)

    def push(self, screen: Screen) -> None:
        if self._screens:
            self._transition_age, self._fades_in = 0.0, not screen.is_overlay
        self._screens.append(screen)

    def pop(self) -> None:
        closed = self._screens.pop()
        closed.leave()
        if self._screens:
            if not closed.is_overlay:
                self._transition_age, self._fades_in = 0.0, True
            self.top.uncovered()

    def replace(self, screen: Screen) -> None:
        self._screens.pop().leave()
        self.push(screen)

    def pop_through(self, screen: Screen) -> None:
        """Close this screen, and all above it."""
        while self.top is not screen:
            self._screens.pop().leave()
        self.pop()

    def clear(self) -> None:
        while self._screens:
            self._screens.pop().leave()

    def update(self, seconds: float) -> None:
        self._transition_age += seconds
        if self._screens:
            self.top.update(seconds)

    def draw(self, scene: Scene) -> None:
        # An overlay replaces the one beneath it, so that two panels never show through each other.
        for screen in dict.fromkeys([self.base, self.top]):
            first_layer = len(scene.layers)
            screen.draw(scene)

        left = 1 - self._transition_age / TRANSITION_SECONDS
        if left > 0 and self._fades_in:
            scene.layer().box(scene.viewport.rect.inset(-2), faded(NIGHT, left * left))
        elif left > 0 and self.top.is_overlay:
            for canvas in scene.layers[first_layer:]:
                canvas.fade(1 - left, SLIDE * left * left)
