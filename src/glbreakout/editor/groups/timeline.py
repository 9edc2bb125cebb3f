"""The controls of the preview: play and pause, the time scrubber, and the boss's phase."""

from functools import partial

from glbreakout.editor.fields import Stepper
from glbreakout.editor.groups.preview import Preview
from glbreakout.render.canvas import RIGHT, Canvas
from glbreakout.render.colors import DIM, GOLD, MUTED, WHITE, faded
from glbreakout.render.viewport import Rect
from glbreakout.ui.widgets import Widget

SCRUB_STEP = 0.1  # seconds
PHASE_WIDTH = 128.0


class PlayPause(Widget):
    label, hint = "Animate", "Plays or pauses the groups' motion. T does too."

    def __init__(self, preview: Preview) -> None:
        self._preview = preview

    def activate(self) -> None:
        self._preview.toggle()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        (x, y), color = self.rect.centre, GOLD if self.enabled else DIM
        if self._preview.is_playing and self.enabled:
            for side in (-3.5, 3.5):
                canvas.box(Rect.around(x + side, y, 4, 13), color, 1)
        else:
            tip, top, bottom = (x + 5, y), (x - 4, y - 5.5), (x - 4, y + 5.5)
            for ends in ((top, tip), (tip, bottom), (bottom, top), ((x - 3, y), tip)):
                canvas.line(*ends, 3.2, color)


class Scrubber(Widget):
    label, hint = "Time", "Shows the groups at any moment. Comma and full stop step it too."

    def __init__(self, preview: Preview) -> None:
        self._preview = preview

    @property
    def _track(self) -> Rect:
        return Rect(self.rect.x + 12, self.rect.centre[1] - 2, self.rect.width - 76, 4)

    def activate(self) -> None:
        self._preview.toggle()

    def adjust(self, step: int) -> bool:
        self._preview.seek((round(self._preview.seconds / SCRUB_STEP) + step) * SCRUB_STEP)
        return True

    def click(self, x: float) -> None:
        self.drag(x)

    def drag(self, x: float) -> None:
        self._preview.seek(self._preview.loop_seconds * (x - self._track.x) / self._track.width)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        track, y, preview = self._track, self.rect.centre[1], self._preview
        canvas.box(track, faded(DIM, 0.9 if self.enabled else 0.35), 2)
        if self.enabled:
            filled = track.width * min(preview.seconds / preview.loop_seconds, 1)
            canvas.box(track._replace(width=filled), faded(GOLD, 0.8), 2)
            canvas.disc(track.x + filled, y, 7, WHITE if focused else GOLD, glow=6 * focused)
            canvas.text(f"{preview.seconds:.1f} s", self.rect.right - 4, y, 14, MUTED, RIGHT, 52)


class Timeline:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self.play, self.scrubber = PlayPause(preview), Scrubber(preview)
        titles = {phase: f"Phase {phase}" for phase in (1, 2, 3)}
        put, hint = partial(setattr, preview, "boss_phase"), "The phase of the boss to show."
        self.phase = Stepper("", titles, lambda: preview.boss_phase, put, hint)

    def arrange(self, row: Rect, has_boss: bool) -> list[Widget]:
        """Returns the widgets to show."""
        self.play.enabled = self.scrubber.enabled = self._preview.has_groups
        self.play.rect = row._replace(width=42)
        self.phase.rect = row._replace(x=row.right - PHASE_WIDTH, width=PHASE_WIDTH)
        right = self.phase.rect.x - 8 if has_boss else row.right
        self.scrubber.rect = row._replace(x=row.x + 46, width=right - row.x - 46)
        return [self.play, self.scrubber, self.phase][: 2 + has_boss]
