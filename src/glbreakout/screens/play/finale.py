"""The victory screen at the end of the campaign."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from glbreakout.audio.effects import Cue
from glbreakout.level.themes import LEVELS_PER_WORLD, WORLD_TITLES
from glbreakout.modes.campaign import Campaign
from glbreakout.render.canvas import CENTRE, Canvas, Finish
from glbreakout.render.colors import DIM, GOLD, MUTED, NIGHT, TEXT, faded, rgb
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.screens.game_screen import GameScreen
from glbreakout.screens.labels import DIFFICULTY_TITLES
from glbreakout.screens.results import STAR_SECONDS, Ending, HighScore, RunOver
from glbreakout.ui.services import Services

WORLD_COLORS = tuple(map(rgb, (0xFF2D55, 0xFFA424, 0x24D67A, 0x2F7BFF, 0xB45CFF, 0xEAF4FF)))
STARS_A_WORLD = 3 * LEVELS_PER_WORLD
SHOWER = 48  # jewels, with the particles option at its highest
GOLDEN = 0.618034  # steps of the golden ratio spread evenly


class Finale(RunOver):
    width, body_height = 760.0, 300.0

    def __init__(
        self,
        services: Services,
        play: GameScreen[Any],
        run: Campaign,
        stars_by_level: Sequence[int],
        high_score: HighScore | None,
        again: Callable[[], None],
    ) -> None:
        firsts = range(0, LEVELS_PER_WORLD * len(WORLD_TITLES), LEVELS_PER_WORLD)
        self.stars = [sum(stars_by_level[first : first + LEVELS_PER_WORLD]) for first in firsts]
        most = STARS_A_WORLD * len(self.stars)
        line = f"{sum(self.stars)} of {most} stars on {DIFFICULTY_TITLES[run.difficulty]}"
        ending = Ending("The crown is yours!", line, run.score, won=True)
        super().__init__(services, play, ending, high_score, again)

    def update(self, seconds: float) -> None:
        if self.lights_a_star(seconds, range(1, len(self.stars) + 1)):
            self.services.audio.cue(Cue.STAR)
        super().update(seconds)

    def draw(self, scene: Scene) -> None:
        draw_shower(scene, self.age)
        super().draw(scene)

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        step = rect.width / len(self.stars)
        for world, title in enumerate(WORLD_TITLES.values()):
            x, y = rect.x + step * (world + 0.5), rect.y + 42
            since = self.age - (world + 1) * STAR_SECONDS
            canvas.disc(x, y, 45, faded(GOLD if since > 0 else DIM, 0.7), stroke=1.5)
            if since > 0:
                _jewel(canvas, world, x, y, 62 * (1 + 0.6 * max(1 - since / 0.15, 0)))
            for row, word in enumerate(title.split()):
                canvas.text(word, x, y + 66 + 20 * row, 16, TEXT, CENTRE, step - 8)
            stars = self.stars[world]
            color = GOLD if stars == STARS_A_WORLD else MUTED
            canvas.sprite("icon/star", x - 30, y + 114, 20, GOLD, Finish.GOLD)
            canvas.text(f"{stars} / {STARS_A_WORLD}", x - 16, y + 114, 15, color)
        super().draw_body(canvas, rect._replace(y=rect.bottom - 106))


def draw_shower(scene: Scene, age: float) -> None:
    """Jewels fall behind a victory's panel."""
    viewport, canvas = scene.viewport.rect, scene.layer()
    canvas.box(viewport.inset(-20), faded(NIGHT, 0.6))
    for index in range(round(SHOWER * scene.comfort.particles)):
        near = index * math.sqrt(2) % 1
        fallen = (age * (0.09 + 0.1 * near) + index * math.pi) % 1
        x, y = viewport.width * (index * GOLDEN % 1), (viewport.height + 120) * fallen - 60
        _jewel(canvas, index, x, y, 26 + 30 * near, turn=math.sin(age + index) * 0.6)


def _jewel(canvas: Canvas, world: int, x: float, y: float, size: float, turn: float = 0) -> None:
    color = WORLD_COLORS[world % len(WORLD_COLORS)]
    canvas.sprite(f"jewel/{world % 3}/1", x, y, size, color, Finish.GEM, turn, sparkles=1)
