"""The F3 overlay: game time beside real time, and what each frame costs."""

from collections import deque

import numpy as np

from glbreakout.render.canvas import RIGHT, quads
from glbreakout.render.colors import BAD, ICE, MUTED, NIGHT, faded
from glbreakout.render.programs import Meter
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect

FRAMES = 110
GRAPH_SECONDS = 1 / 30  # at the top of the graph


class FrameStats:
    def __init__(self) -> None:
        self.shown = False
        self.ticks = 0  # in this frame
        self.meter = Meter()  # of the last frame
        self.renderer = ""
        self.frame_seconds: deque[float] = deque([0.0], maxlen=FRAMES)

    def draw(self, scene: Scene, real_time: float) -> None:
        if not self.shown:
            return
        seconds = np.array(self.frame_seconds)
        rows = {
            "Game time": f"{max(scene.view.time, 0):.2f} s" if scene.view else "none",
            "Real time": f"{real_time:.2f} s",
            "Ticks this frame": str(self.ticks),
            "Draw calls": str(self.meter.draw_calls),
            "Bytes uploaded": f"{self.meter.bytes_uploaded:,}",
            "Frame, median": f"{np.median(seconds) * 1000:.1f} ms",
            "Frame, worst": f"{seconds.max() * 1000:.1f} ms",
        }
        panel = Rect(8, scene.viewport.rect.bottom - 250, 2 * FRAMES + 20, 242)
        inner, canvas = panel.inset(10), scene.layer()
        canvas.box(panel, faded(NIGHT, 0.88), 8)
        for row, (name, value) in enumerate(rows.items()):
            canvas.text(name, inner.x, inner.y + 8 + 20 * row, 14, MUTED)
            canvas.text(value, inner.right, inner.y + 8 + 20 * row, 14, align=RIGHT)
        canvas.text(self.renderer, inner.x, inner.y + 148, 12, MUTED, width=inner.width)

        bars = quads(len(seconds))
        bars[:, 3] = np.minimum(seconds / GRAPH_SECONDS, 1) * 30
        bars[:, 0], bars[:, 2] = inner.x + 1 + 2 * np.arange(len(seconds)), 0.8
        bars[:, 1] = inner.bottom - bars[:, 3]
        bars[:, 8:12] = np.where(seconds[:, None] > 1.5 / 60, BAD, ICE)
        canvas.shapes += bars.tobytes()
        canvas.box(Rect(inner.x, inner.bottom - 30.5, inner.width, 1), MUTED)  # 60 a second
