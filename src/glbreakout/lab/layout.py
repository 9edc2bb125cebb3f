"""The lab's layout: the source beside the picture, or below it in a tall window."""

from dataclasses import dataclass
from typing import Self

from glbreakout.render.viewport import Rect

MARGIN, GAP = 14.0, 8.0
BAR, SLIDER, LINE = 34.0, 42.0, 21.0  # heights
NARROW = 580.0  # under this width, an explanation needs a fourth line
TITLE_WIDTH, BACK_WIDTH = 140.0, 70.0
WIDEST, TALLEST = 1700.0, 1700.0
TALL = 1100.0  # from this height, the source goes below


@dataclass(frozen=True)
class Layout:
    title: Rect
    exhibits: Rect
    back: Rect
    steps: Rect
    picture: Rect
    text: Rect
    sliders: Rect
    time_and_zoom: Rect
    files: Rect
    source: Rect
    hint: Rect

    @classmethod
    def of(cls, viewport: Rect) -> Self:
        area = Rect.around(
            *viewport.centre, min(viewport.width, WIDEST), min(viewport.height, TALLEST)
        )
        head, area = _top(area.inset(MARGIN), BAR + 2, MARGIN - 2)
        area, hint = _top(area, area.height - 20)
        title, head = _left(head, TITLE_WIDTH)
        exhibits, back = _left(head, head.width - BACK_WIDTH - GAP)
        if viewport.height >= TALL:
            exhibit, code = _top(area, area.height * 0.6, MARGIN)
        else:
            exhibit, code = _left(area, max(area.width * 0.47, 470), MARGIN - 2)
        steps, exhibit = _top(exhibit, BAR)
        text_height = LINE * (4 if exhibit.width < NARROW else 3) + 5
        picture, exhibit = _top(exhibit, exhibit.height - text_height - 2 * SLIDER - 3 * GAP)
        text, exhibit = _top(exhibit, text_height)
        sliders, time_and_zoom = _top(exhibit, SLIDER)
        files, source = _top(code, BAR)
        return cls(
            title, exhibits, back, steps, picture, text, sliders, time_and_zoom, files, source, hint
        )


def _top(rect: Rect, height: float, gap: float = GAP) -> tuple[Rect, Rect]:
    """A strip of this height, and the rest."""
    rest = rect._replace(y=rect.y + height + gap, height=rect.height - height - gap)
    return rect._replace(height=height), rest


def _left(rect: Rect, width: float, gap: float = GAP) -> tuple[Rect, Rect]:
    rest = rect._replace(x=rect.x + width + gap, width=rect.width - width - gap)
    return rect._replace(width=width), rest
