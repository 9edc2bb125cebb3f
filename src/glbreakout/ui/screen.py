"""What every screen is."""

from pathlib import Path

from glbreakout.audio.pieces import Track
from glbreakout.core.inputs import Input
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect


class Screen:
    """Only the top screen gets input and time. An overlay is drawn over those beneath it."""

    is_overlay = False
    captures_pointer = False
    takes_text = False  # so that typing an M does not mute the sound
    music: Track | None = Track.MENU
    notice_room: Rect | None = None  # set while drawing, if the window's top must stay clear

    def handle(self, event: Input) -> None:
        pass

    def take_file(self, path: Path) -> bool:
        """A file was dropped on the window. Unless the screen wants it, it is played."""
        return False

    def update(self, seconds: float) -> None:
        """`seconds` of real time have passed."""

    def draw(self, scene: Scene) -> None:
        raise NotImplementedError

    def uncovered(self) -> None:
        """It is on top again."""

    def leave(self) -> None:
        """It is going for good, perhaps because the window is closing: save what must be saved."""
