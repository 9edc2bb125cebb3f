"""Messages that show over any screen for a while."""

from glbreakout.core.errors import printable
from glbreakout.render.canvas import CENTRE
from glbreakout.render.colors import BAD, GOLD, NIGHT, Rgba, faded
from glbreakout.render.scene import Scene
from glbreakout.render.stage import Rect

SIZE = 17
LEAST_SECONDS, SECONDS_A_LETTER = 1.5, 0.06
MOST_LINES = 4


class NoticeBoard:
    def __init__(self) -> None:
        self.waiting: list[str] = []  # the first is showing
        self.faults: dict[str, str | None] = {}  # by cause; each stays until it is set to None
        self._shown_for = 0.0

    def say(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._shown_for += min(seconds, 0.1)
            if self._shown_for > LEAST_SECONDS + SECONDS_A_LETTER * min(len(self.waiting[0]), 200):
                del self.waiting[0]
                self._shown_for = 0.0

    def draw(self, scene: Scene) -> None:
        top = 14.0
        for fault in filter(None, self.faults.values()):
            top = _draw_notice(scene, fault, top, BAD)
        if self.waiting:
            _draw_notice(scene, self.waiting[0], top, GOLD)


def _draw_notice(scene: Scene, text: str, top: float, color: Rgba) -> float:
    text, font, stage = printable(text), scene.art.font, scene.stage.rect
    width = min(font.width(text, SIZE) + 1, stage.width - 100, 1000)
    height = min(len(font.wrapped(text, SIZE, width)), MOST_LINES) * SIZE * 1.4 + 1
    words = Rect(stage.centre[0] - width / 2, top + 12, width, height)
    canvas = scene.layer()
    canvas.box(words.inset(-12), faded(NIGHT, 0.94), 10)
    canvas.box(words.inset(-12), color, 10, stroke=1.5)
    canvas.paragraph(text, words, SIZE, align=CENTRE)
    return words.bottom + 20
