"""Introduces a level as it starts: a new world, a boss, and the mechanisms that it brings."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from glbreakout.level.model import Level
from glbreakout.level.themes import LEVELS_PER_WORLD, WORLD_TITLES
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import CAMPAIGN, LevelSet
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import GOLD, NIGHT, TEXT, faded
from glbreakout.render.viewport import Rect
from glbreakout.sim.bricks.kinds import KINDS, Kind
from glbreakout.sim.enemies.kinds import ENEMIES

BOSS_TITLE_FROM = 0.25  # the share of its entrance, so that the name comes as the core joins up
FADE = 0.14  # of the title's time, at either end
TITLE_DOWN = 0.64  # of the field's height: under most bricks, and over the hints


@dataclass(frozen=True)
class Introduction:
    title: str = ""
    subtitle: str = ""
    starts: float = 0.0  # the share of the entrance at which the title shows
    mechanisms: tuple[Kind, ...] = ()  # that no earlier level of its set has

    @classmethod
    def of(cls, run: Campaign, levels: LevelSet | None) -> Self:
        """With no set, as in the editor's play-test, only a boss is introduced."""
        level, new = run.level, _mechanisms(run.level) if levels else set()
        for entry in levels.entries[: run.number - 1] if levels else ():
            if new and entry.level:
                new -= _mechanisms(entry.level)
        mechanisms = tuple(sorted(new))
        if bosses := [ENEMIES[enemy] for enemy in level.enemies if ENEMIES[enemy].boss]:
            return cls(bosses[0].title, bosses[0].help, BOSS_TITLE_FROM, mechanisms)
        world, within = divmod(run.number - 1, LEVELS_PER_WORLD)
        if levels and levels.key == CAMPAIGN and not within:
            return cls(WORLD_TITLES[level.theme], f"World {world + 1}", 0.0, mechanisms)
        return cls(mechanisms=mechanisms)

    def draw(self, canvas: Canvas, field: Rect, entrance: float) -> None:
        """`entrance` runs from 0 to 1, and there is nothing to see at either end."""
        age = (entrance - self.starts) / (1 - self.starts)
        if not (self.title and 0 < age < 1):
            return
        alpha, unit = min(age / FADE, (1 - age) / FADE, 1), field.width / 100
        x, y = field.centre[0], field.y + field.height * TITLE_DOWN
        half = 40 * unit * (1 - (1 - age) ** 8)
        band = Rect.around(x, y, 2 * half, 16 * unit)
        canvas.box(band, faded(NIGHT, 0.8 * alpha))
        for edge in (band.y, band.bottom):
            canvas.line((band.x, edge), (band.right, edge), 0.2 * unit, faded(GOLD, alpha), unit)
        size = (7 + 0.6 * age) * unit
        canvas.gilded_text(self.title, x, y - 2 * unit, size, faded(GOLD, alpha), 76 * unit)
        canvas.text(self.subtitle, x, y + 4.6 * unit, 2.6 * unit, faded(TEXT, alpha), CENTRE)


def _mechanisms(level: Level) -> set[Kind]:
    found = (np.unique(cells["kind"][cells["kind"] >= Kind.BUMPER]) for cells in level.grids)
    return {Kind(kind) for kinds in found for kind in kinds.tolist() if kind in KINDS}
