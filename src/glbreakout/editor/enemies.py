"""The panel for a level's enemies and bosses. Closing it makes one step to undo."""

from functools import partial

from glbreakout.editor.fields import Number
from glbreakout.editor.groups.actions import GroupActions
from glbreakout.editor.groups.group_tools import ARRANGE
from glbreakout.level.formats.toml.toml_format import MOST_ENEMIES
from glbreakout.render.canvas import Canvas
from glbreakout.render.effects.enemy_looks import draw_enemy
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.sim.enemies.kinds import ENEMIES, EnemyType
from glbreakout.ui.form import Panel
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button, stack

PORTRAIT_WIDTH = 60.0


class Enemies(Panel):
    heading = "Enemies"
    width = 600.0

    def __init__(self, services: Services, actions: GroupActions) -> None:
        super().__init__(services)
        self._actions = actions
        self._enemies = list(actions.state.document.details.enemies)  # in order of arrival
        self.widgets = [*map(self._counter, ENEMIES), Button("Done", self.back)]

    def _counter(self, enemy: EnemyType) -> Number:
        kind = ENEMIES[enemy]
        hint = kind.help + " A first boss comes with a core and armour." * kind.boss
        get, put = partial(self._enemies.count, enemy), partial(self._set, enemy)
        return Number(self.services, kind.title, (0, MOST_ENEMIES), get, put, hint, zero="None")

    def _set(self, enemy: EnemyType, count: int) -> None:
        enemies, more = self._enemies, count - self._enemies.count(enemy)
        if len(enemies) + more > MOST_ENEMIES:
            self.services.notices.say(f"A level holds at most {MOST_ENEMIES} enemies.")
            return
        enemies += [enemy] * more
        for _ in range(-more):
            del enemies[-1 - enemies[::-1].index(enemy)]

    def back(self) -> None:
        actions, before = self._actions, len(self._actions.groups)
        actions.set_enemies(tuple(self._enemies))
        if len(actions.groups) > before:
            actions.state.tool = ARRANGE
        self.services.screens.pop()

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        height = 52 * len(self.widgets)
        body = self.frame(scene, canvas, height + 14)
        stack(self.widgets, Rect(body.x + PORTRAIT_WIDTH, body.y, body.width - PORTRAIT_WIDTH, 44))
        portraits, eyes = scene.layer(), scene.layer()
        for (enemy, kind), row in zip(ENEMIES.items(), self.widgets, strict=False):
            draw_enemy(
                portraits, eyes, enemy, body.x + 24, row.rect.centre[1], 15 if kind.boss else 11
            )
        self.draw_hint(canvas, body.centre[0], body.y + height + 16, body.width)
