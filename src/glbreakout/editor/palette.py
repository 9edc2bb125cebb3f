"""The editor's palette: a swatch for each brick kind, paint, hit count, jewel and drop."""

from collections.abc import Callable
from functools import partial

import numpy as np

from glbreakout.core.plural import plural
from glbreakout.editor.drawing.brush import Brush
from glbreakout.editor.drawing.grid_painter import as_shown
from glbreakout.level.formats.toml.toml_format import LAST_VARIETY
from glbreakout.render.canvas import RIGHT, Canvas, Wall
from glbreakout.render.colors import DIM, GOLD, NIGHT, WHITE, faded
from glbreakout.render.effects.drop_looks import draw_token
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.sim.bricks.kinds import ANY_JEWEL, KINDS, MOST_HITS, PAINTS, Kind, brick
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from glbreakout.ui.text import caption
from glbreakout.ui.widgets import Button, Choice, Widget, spread

CAPTION_HEIGHT = 26.0
VARIETIES = {ANY_JEWEL: "Any"} | {each: f"{each + 1}" for each in range(LAST_VARIETY + 1)}
PAINT_NAMES = {color: name for name, color in PAINTS.items()}


class Swatch(Button):
    """It draws only its ring. The palette draws the bricks of a whole group as one wall."""

    def __init__(
        self, label: str, hint: str, act: Callable[[], None], is_chosen: Callable[[], bool]
    ) -> None:
        super().__init__(label, act, f"{label}. {hint}")
        self.is_chosen = is_chosen

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.is_chosen():
            canvas.box(self.rect, GOLD, 6, stroke=2, glow=5)
        if focused:
            canvas.box(self.rect.inset(-1), WHITE, 7, stroke=1.5)


class Palette:
    def __init__(self, brush: Brush, on_choice: Callable[[], None]) -> None:
        self._brush, self._on_choice = brush, on_choice
        self.kinds = [
            self._swatch(row.title, row.help, "kind", kind, partial(brush.choose_kind, kind))
            for kind, row in KINDS.items()
        ]
        paint_hint = "Any kind of brick can take a paint."
        self.paints = [
            self._swatch(name.title(), paint_hint, "color", rgb, partial(brush.choose_color, rgb))
            for name, rgb in PAINTS.items()
        ]
        self.hits = [
            self._swatch(_hits(n), "How much it takes.", "hits", n, partial(brush.choose_hits, n))
            for n in range(1, MOST_HITS + 1)
        ]
        rows = {Drop.NONE: ("No drop", "Takes drops off the bricks that you draw over.")} | {
            drop: (row.title, f"{row.help} Draw over bricks to put it in them.")
            for drop, row in POWER_UPS.items()
        }
        self._drops = list(rows)
        self.drops = [
            self._swatch(title, hint, "drop", drop, partial(brush.choose_drop, drop))
            for drop, (title, hint) in rows.items()
        ]
        jewel_hint = "Which of the 27 jewels to lay. Any is dealt afresh for each game."
        self._jewel = Choice(
            "Jewel", VARIETIES, lambda: brush.variety, brush.choose_variety, jewel_hint
        )
        self.widgets: list[Widget] = [*self.kinds, *self.paints, *self.hits, self._jewel]
        self.widgets += self.drops

    def _swatch(
        self, label: str, hint: str, trait: str, value: object, choose: Callable[[], None]
    ) -> Swatch:
        def act() -> None:
            choose()
            self._on_choice()

        def is_chosen() -> bool:
            in_use = (self._brush.drop is not None) == (trait == "drop")
            return in_use and getattr(self._brush, trait) == value

        return Swatch(label, hint, act, is_chosen)

    def step(self, swatches: list[Swatch], step: int) -> None:
        """Choose the next of a group, or the one before."""
        chosen = [index for index, swatch in enumerate(swatches) if swatch.is_chosen()]
        swatches[(chosen[0] + step) % len(swatches) if chosen else 0].act()

    def arrange_bricks(self, scene: Scene, canvas: Canvas, area: Rect) -> float:
        """Lays them out from the top of `area`, and returns where they end."""
        brush, breakable = self._brush, KINDS[self._brush.kind].breakable
        kinds = [
            brick(kind, brush.lacquer if kind == Kind.PLAIN else None, variety=brush.variety)
            for kind in KINDS
        ]
        paints = [brick(color=color) for color in PAINTS.values()]
        hits = [brick(color=brush.color, hits=count) for count in range(1, MOST_HITS + 1)]
        for swatch in self.hits:
            swatch.enabled = breakable
        y = area.y
        for title, chosen, swatches, bricks, columns, height in (
            ("Brick", KINDS[brush.kind].title, self.kinds, kinds, 3, 36.0),
            ("Paint", PAINT_NAMES.get(brush.color, "").title(), self.paints, paints, 5, 26.0),
            ("Hits", str(brush.hits) if breakable else "Unbreakable", self.hits, hits, 4, 30.0),
        ):
            _heading(canvas, area._replace(y=y), title, chosen if brush.drop is None else "")
            row = Rect(area.x, y + CAPTION_HEIGHT, area.width, height)
            spread(swatches, row, columns, 0)
            step = swatches[0].rect
            size = (step.width - 7, step.height - 7)
            scene.layer().wall = Wall(as_shown(np.array(bricks), columns), step, size)
            y = swatches[-1].rect.bottom + 2
        if not breakable:
            scene.layer().box(self.hits[0].rect._replace(width=area.width), faded(NIGHT, 0.92), 6)
        self._jewel.rect = Rect(area.x, y + 4, area.width, 30)
        return self._jewel.rect.bottom + 2

    def arrange_drops(self, canvas: Canvas, area: Rect, columns: int) -> float:
        _heading(canvas, area, "Drop", "".join(s.label for s in self.drops if s.is_chosen()))
        side = min(area.width / columns, 34 if columns > 6 else 40)
        spread(self.drops, Rect(area.x, area.y + CAPTION_HEIGHT, area.width, side), columns, 0)
        for each, swatch in zip(self._drops, self.drops, strict=True):
            (x, y), radius = swatch.rect.centre, side * 0.38
            if each == Drop.NONE:
                canvas.disc(x, y, radius, faded(NIGHT, 0.8))
                canvas.disc(x, y, radius, DIM, stroke=2)
                reach = radius * 0.6
                canvas.line((x - reach, y + reach), (x + reach, y - reach), 2, DIM)
            else:
                draw_token(canvas, each, x, y, side * 0.8)
        return self.drops[-1].rect.bottom + 2


def _heading(canvas: Canvas, area: Rect, title: str, chosen: str) -> None:
    caption(canvas, title, area.x + 2, area.y + 12)
    canvas.text(chosen, area.right - 3, area.y + 12, 15, GOLD, RIGHT, area.width - 70)


def _hits(count: int) -> str:
    return plural("{} hit", "{} hits", count)
