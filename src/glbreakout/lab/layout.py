"""Where the lab's parts go. The source is beside the picture, or below it in a tall window."""

from dataclasses import dataclass
from typing import Self

from glbreakout.render.viewport import Rect

MARGIN, GAP = 14.0, 8.0
BAR, DIAL, LINE = 34.0, 42.0, 21.0  # heights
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
    words: Rect
    knobs: Rect
    time_and_zoom: Rect
    files: Rect
    source: Rect
    hint: Rect

    @classmethod
    def of(cls, stage: Rect) -> Self:
        room = Rect.around(*stage.centre, min(stage.width, WIDEST), min(stage.height, TALLEST))
        head, room = _top(room.inset(MARGIN), BAR + 2, MARGIN - 2)
        room, hint = _top(room, room.height - 20)
        title, head = _left(head, TITLE_WIDTH)
        exhibits, back = _left(head, head.width - BACK_WIDTH - GAP)
        if stage.height >= TALL:
            show, code = _top(room, room.height * 0.6, MARGIN)
        else:
            show, code = _left(room, max(room.width * 0.47, 470), MARGIN - 2)
        steps, show = _top(show, BAR)
        words_height = LINE * (4 if show.width < NARROW else 3) + 5
        picture, show = _top(show, show.height - words_height - 2 * DIAL - 3 * GAP)
        words, show = _top(show, words_height)
        knobs, time_and_zoom = _top(show, DIAL)
        files, source = _top(code, BAR)
        return cls(
            title, exhibits, back, steps, picture, words, knobs, time_and_zoom, files, source, hint
        )


def _top(rect: Rect, height: float, gap: float = GAP) -> tuple[Rect, Rect]:
    """A strip of this height, and the rest."""
    rest = rect._replace(y=rect.y + height + gap, height=rect.height - height - gap)
    return rect._replace(height=height), rest


def _left(rect: Rect, width: float, gap: float = GAP) -> tuple[Rect, Rect]:
    rest = rect._replace(x=rect.x + width + gap, width=rect.width - width - gap)
    return rect._replace(width=width), rest
