"""The editor's palette: a swatch for each brick kind, mechanism, paint, hit count and drop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from glbreakout.core.plural import plural
from glbreakout.editor.drawing.brush import Brush
from glbreakout.editor.drawing.grid_painter import as_shown
from glbreakout.editor.fields import Stepper
from glbreakout.level.formats.toml.toml_format import LAST_VARIETY
from glbreakout.render.canvas import RIGHT, Canvas, Wall
from glbreakout.render.colors import DIM, GOLD, NIGHT, WHITE, faded
from glbreakout.render.effects.drop_looks import draw_token
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.sim.bricks.kinds import (
    ANY_JEWEL,
    FLOWING,
    KINDS,
    MECHANISM,
    MOST_HITS,
    PAINTS,
    Kind,
    brick,
)
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from glbreakout.ui.text import caption
from glbreakout.ui.widgets import Button, Widget, spread

CAPTION_HEIGHT = 26.0
VARIETIES = {ANY_JEWEL: "Any"} | {each: f"{each + 1}" for each in range(LAST_VARIETY + 1)}
PAINT_NAMES = {color: name for name, color in PAINTS.items()}


@dataclass(eq=False)
class Swatch(Button):
    """It draws only its ring. The palette draws the bricks of a whole group as one wall."""

    is_chosen: Callable[[], bool] = lambda: False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.is_chosen():
            canvas.box(self.rect, GOLD, 6, stroke=2, glow=5)
        if focused:
            canvas.box(self.rect.inset(-1), WHITE, 7, stroke=1.5)


class Palette:
    def __init__(self, brush: Brush, on_choice: Callable[[], None]) -> None:
        self._brush, self._on_choice = brush, on_choice
        self.kinds = [
            self._swatch(row.title, row.help, "kind", kind) for kind, row in KINDS.items()
        ]
        hint = "Any kind of brick can take a paint. Portals of one paint are linked."
        self.paints = [
            self._swatch(name.title(), hint, "color", rgb) for name, rgb in PAINTS.items()
        ]
        self.hits = [
            self._swatch(plural("{} hit", "{} hits", hits), "How much it takes.", "hits", hits)
            for hits in range(1, MOST_HITS + 1)
        ]
        rows = {Drop.NONE: ("No drop", "Takes drops off the bricks that you draw over.")} | {
            drop: (row.title, f"{row.help} Draw over bricks to put it in them.")
            for drop, row in POWER_UPS.items()
        }
        self._drops = list(rows)
        self.drops = [self._swatch(*texts, "drop", drop) for drop, texts in rows.items()]
        jewel_hint = "Which of the 27 jewels to lay. Any is dealt afresh for each game."
        self._jewel = Stepper(
            "Jewel", VARIETIES, lambda: brush.variety, brush.choose_variety, jewel_hint
        )
        flow_hint = "The way that a current carries the ball, or that a gear's top teeth go."
        self._flow = Stepper("Flow", {}, lambda: brush.flow, brush.choose_flow, flow_hint)

    def _swatch(self, label: str, hint: str, trait: str, value: object) -> Swatch:
        """`trait` names a field of the brush, which has a `choose_` method for each."""

        def act() -> None:
            getattr(self._brush, f"choose_{trait}")(value)
            self._on_choice()

        def is_chosen() -> bool:
            in_use = (self._brush.drop is not None) == (trait == "drop")
            return in_use and getattr(self._brush, trait) == value

        return Swatch(label, act, f"{label}. {hint}", is_chosen=is_chosen)

    def step(self, swatches: list[Swatch], step: int) -> None:
        """Choose the next of a group, or the one before."""
        chosen = [index for index, swatch in enumerate(swatches) if swatch.is_chosen()]
        swatches[(chosen[0] + step) % len(swatches) if chosen else 0].act()

    def arrange_bricks(self, scene: Scene, canvas: Canvas, areas: Sequence[Rect]) -> list[Widget]:
        """Lays them out down one area or two, and returns the widgets to show."""
        brush, breakable = self._brush, KINDS[self._brush.kind].breakable
        kinds = [self._sample(kind) for kind in KINDS]
        paints = [brick(color=color) for color in PAINTS.values()]
        hits = [brick(color=brush.color, hits=count) for count in range(1, MOST_HITS + 1)]
        for swatch in self.hits:
            swatch.enabled = breakable
        split, chosen = list(KINDS).index(Kind.BUMPER), KINDS[brush.kind].title
        names = ("", chosen) if MECHANISM[brush.kind] else (chosen, "")
        area = areas[0]
        for title, chosen, swatches, bricks, columns, height in (
            ("Brick", names[0], self.kinds[:split], kinds[:split], 3, 36.0),
            ("Mechanism", names[1], self.kinds[split:], kinds[split:], 4, 38.0),
            ("Paint", PAINT_NAMES.get(brush.color, "").title(), self.paints, paints, 5, 28.0),
            ("Hits", str(brush.hits) if breakable else "Unbreakable", self.hits, hits, 4, 32.0),
        ):
            if swatches is self.paints and len(areas) > 1:
                area = areas[1]
            _heading(canvas, area, title, chosen)
            spread(swatches, Rect(area.x, area.y + CAPTION_HEIGHT, area.width, height), columns, 0)
            step = swatches[0].rect
            size = (step.width - 7, step.height - 7)
            scene.layer().wall = Wall(as_shown(np.array(bricks), columns), step, size)
            area = area._replace(y=swatches[-1].rect.bottom + 4)
        if not breakable:
            scene.layer().box(self.hits[0].rect._replace(width=area.width), faded(NIGHT, 0.92), 6)
        self._flow.titles = {flow: flow.name.title() for flow in brush.flows}
        variety = self._flow if brush.kind in FLOWING else self._jewel
        variety.rect = Rect(area.x, area.y + 4, area.width, 30)
        return [*self.kinds, *self.paints, *self.hits, variety]

    def _sample(self, kind: Kind) -> np.void:
        brush = self._brush
        if kind == brush.kind and MECHANISM[kind]:
            return brush.brick
        return brick(kind, brush.lacquer if kind == Kind.PLAIN else None, variety=brush.variety)

    def arrange_drops(self, canvas: Canvas, area: Rect) -> list[Widget]:
        _heading(canvas, area, "Drop", "".join(s.label for s in self.drops if s.is_chosen()))
        columns = 5 if area.height > area.width else 9
        side = min(area.width / columns, 50)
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
        return [*self.drops]


def _heading(canvas: Canvas, area: Rect, title: str, chosen: str) -> None:
    caption(canvas, title, area.x + 2, area.y + 12)
    canvas.text(chosen, area.right - 3, area.y + 12, 15, GOLD, RIGHT, area.width - 100)
