"""The key binding page: up to two keys for each action."""

from functools import partial

from glbreakout.core.actions import DEFAULT_KEYS, Action
from glbreakout.core.inputs import Input, PointerDown, Press
from glbreakout.render.canvas import Canvas
from glbreakout.render.scene import Scene
from glbreakout.render.viewport import Rect
from glbreakout.storage.settings.settings_format import BINDABLE_KEYS
from glbreakout.ui.form import Page
from glbreakout.ui.services import Services
from glbreakout.ui.setting_choice import setting_choice
from glbreakout.ui.widgets import Button, spread

TITLES = {
    Action.LEFT: "Move left",
    Action.RIGHT: "Move right",
    Action.LAUNCH: "Launch and shoot",
    Action.PULL: "Pull",
    Action.PAUSE: "Pause",
    Action.RETRY: "Retry (when paused)",
    Action.REWIND: "Rewind (on Easy)",
    Action.MUTE: "Mute",
}
SLOTS = [(action, slot) for action in TITLES for slot in (0, 1)]


class KeysScreen(Page):
    heading = "Keys"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.music = services.screens.top.music
        self._waiting: tuple[Action, int] | None = None
        hint = "Choose it, then press the new key. Backspace clears it and Esc keeps it."
        self.widgets = [Button("", partial(self._wait_for, slot), hint) for slot in SLOTS]
        titles, hint = {False: "Hold", True: "Toggle"}, "A toggle turns it on and off with a press."
        self.widgets.append(setting_choice(services, "Pull by", "pull_toggles", titles, hint))
        self.widgets += [Button("Use the usual keys", self._reset), self.back_button]

    def _wait_for(self, slot: tuple[Action, int] | None) -> None:
        self._waiting, self.takes_text = slot, slot is not None

    def _reset(self) -> None:
        self.services.settings.keys = dict(DEFAULT_KEYS)
        self.services.save_settings()

    def handle(self, event: Input) -> None:
        if self._waiting is None:
            super().handle(event)
        elif isinstance(event, PointerDown) or (isinstance(event, Press) and not event.repeat):
            key = event.key if isinstance(event, Press) else ""
            if key in BINDABLE_KEYS or key == "backspace":
                self._bind(*self._waiting, key if key in BINDABLE_KEYS else "")
            elif key not in ("", "escape"):
                self.services.notices.say(
                    f"{self.services.controls.key_title(key)} is kept for the menus."
                )
            self._wait_for(None)

    def _bind(self, action: Action, slot: int, key: str) -> None:
        """An action that had the key gets the one that it replaces, in exchange."""
        bound = self.services.settings.keys
        own = [*bound[action], "", ""]
        replaced = own[slot]
        for other, keys in bound.items():
            bound[other] = tuple(filter(None, (replaced if k == key else k for k in keys)))
        own = [replaced if k == key and key else k for k in own]
        own[slot] = key
        bound[action] = tuple(filter(None, own))
        self.services.save_settings()

    def arrange(self, scene: Scene, canvas: Canvas) -> None:
        area = self.frame(scene, canvas)
        x, top = area.centre[0], area.y + 10
        spread(self.widgets[: len(SLOTS)], Rect(x - 70, top, 380, 43), 2)
        for widget, (action, slot) in zip(self.widgets, SLOTS, strict=False):
            keys = self.services.settings.keys[action]
            widget.label = self.services.controls.key_title(keys[slot]) if slot < len(keys) else "–"
            if self._waiting == (action, slot):
                widget.label = "Press a key…"
            if slot == 0:
                canvas.text(TITLES[action], x - 310, widget.rect.centre[1], 21)
        self.widgets[-2].rect = Rect.around(x, top + 490, 300, 44)
        self.widgets[-3].rect = Rect(x - 328, top + 412, 638, 44)
