"""The panels before and after the campaign's bonus round."""

from glbreakout.audio.effects import Cue
from glbreakout.modes.jewel_jam import BONUS_SECONDS, JewelJam
from glbreakout.render.canvas import CENTRE, Canvas
from glbreakout.render.colors import GOLD, MUTED, TEXT
from glbreakout.render.viewport import Rect
from glbreakout.screens.labels import sets_found
from glbreakout.screens.menus.game_help import draw_set_examples
from glbreakout.screens.results import Intermission
from glbreakout.sim.world import Outcome
from glbreakout.ui.screen import Screen
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button


class BonusBriefing(Intermission):
    heading = "Bonus round!"
    width, body_height = 640.0, 330.0

    def __init__(self, services: Services, play: Screen, by_bot: bool) -> None:
        super().__init__(services, play, Button("Start", services.screens.pop), by_bot)

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        rule = (
            f"You have {BONUS_SECONDS} seconds. Turn the rows until three jewels together in the"
            " gold column make a set, then score it. Colour, shape and count must each be all"
            " alike or all different. No life is at stake."
        )
        canvas.paragraph(rule, rect._replace(height=110), 18, TEXT, CENTRE)
        draw_set_examples(canvas, Rect(rect.x, rect.y + 120, rect.width, 190))


class BonusOver(Intermission):
    body_height = 116.0

    def __init__(
        self, services: Services, play: Screen, bonus: JewelJam, onward: Button, by_bot: bool
    ) -> None:
        super().__init__(services, play, onward, by_bot)
        self.heading = "Time's up!" if bonus.outcome == Outcome.CLEARED else "The cart has gone"
        self._bonus = bonus
        services.audio.cue(Cue.STAR)

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        x, counted = rect.centre[0], round(self._bonus.score * min(self.age, 1))
        canvas.text(f"+{counted:,}", x, rect.y + 26, 48, GOLD, CENTRE, rect.width)
        canvas.text(sets_found(self._bonus), x, rect.y + 76, 18, MUTED, CENTRE)
