"""Turns raw key, pointer and gamepad input into input events. It needs no window."""

from collections.abc import Sequence
from dataclasses import dataclass

from glbreakout.core.actions import FIXED_KEYS, MENU_KEYS, Action
from glbreakout.core.inputs import (
    Device,
    Interrupted,
    Pad,
    PointerDown,
    PointerMoved,
    PointerSlid,
    PointerUp,
    Press,
)
from glbreakout.ui.services import Services

DEAD_ZONE = 0.18
FLICK = 0.6  # a stick pushed this far counts as the D-pad, in menus
FLICK_RELEASE = (
    0.4  # and until it falls to here: hysteresis, so that a jittering stick presses once
)
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11  # seconds

# Each button's meaning in play and in menus.
PAD_BUTTONS: dict[str, tuple[Action | None, Action | None]] = {
    "a": (Action.LAUNCH, Action.CONFIRM),
    "b": (None, Action.BACK),
    "x": (Action.REWIND, Action.ERASE),
    "y": (Action.RETRY, None),
    "left_bumper": (Action.PULL, None),
    "right_bumper": (Action.PULL, None),
    "left_trigger": (Action.PULL, None),
    "right_trigger": (Action.PULL, None),
    "start": (Action.PAUSE, None),
    "dpad_left": (Action.LEFT, Action.LEFT),
    "dpad_right": (Action.RIGHT, Action.RIGHT),
    "dpad_up": (Action.UP, Action.UP),
    "dpad_down": (Action.DOWN, Action.DOWN),
}


@dataclass(frozen=True)
class PadReading:
    id: int
    stick: tuple[float, float] = (0.0, 0.0)  # -1 to 1, right and down
    buttons: frozenset[str] = frozenset()


class InputMap:
    def __init__(self, services: Services) -> None:
        self._services, self._controls = services, services.controls
        self._repeats: dict[int, dict[str, float]] = {}  # by pad and button: when it next repeats

    def key_down(
        self, key: str, repeat: bool = False, ctrl: bool = False, shift: bool = False
    ) -> None:
        if key not in self._controls.keys:
            self._controls.keys.append(key)
        self._controls.device = Device.KEYS
        bound = (action for action, keys in self._services.settings.keys.items() if key in keys)
        action = FIXED_KEYS.get(key) or next(bound, None)
        legend = self._controls.legends.get(key, "")
        letter = legend if legend.isascii() and legend.isalpha() else ""
        self._services.handle(
            Press(action, MENU_KEYS.get(key), key, None, repeat, ctrl, shift, letter)
        )

    def key_up(self, key: str) -> None:
        if key in self._controls.keys:
            self._controls.keys.remove(key)

    def pointer_moved(self, x: float, y: float) -> None:
        self._services.handle(PointerMoved(x, y))

    def pointer_slid(self, across: float) -> None:
        if across:
            self._controls.device = Device.MOUSE
            self._services.handle(PointerSlid(across))

    def button_down(self, x: float, y: float, button: int) -> None:
        self._controls.buttons.add(button)
        self._controls.device = Device.MOUSE
        self._services.handle(PointerDown(x, y, button))

    def button_up(self, x: float, y: float, button: int) -> None:
        self._controls.buttons.discard(button)
        self._services.handle(PointerUp(x, y, button))

    def focus_lost(self) -> None:
        self._controls.keys.clear()
        self._controls.buttons.clear()
        self._services.handle(Interrupted())

    def pads(self, readings: Sequence[PadReading]) -> None:
        """Call on each frame with every gamepad that is plugged in."""
        for unplugged in self._repeats.keys() - {reading.id for reading in readings}:
            del self._repeats[unplugged]
            self._services.handle(Interrupted())
        self._controls.pads = [self._pad(index, each) for index, each in enumerate(readings)]

    def _pad(self, index: int, reading: PadReading) -> Pad:
        (x, y), now = reading.stick, self._services.time
        flicks = {"dpad_left": -x, "dpad_right": x, "dpad_up": -y, "dpad_down": y}
        before = self._repeats.get(reading.id, {})
        flicked = {
            name
            for name, push in flicks.items()
            if push > (FLICK_RELEASE if name in before else FLICK)
        }
        down = (reading.buttons | flicked) & PAD_BUTTONS.keys()
        self._repeats[reading.id] = repeats = {name: before[name] for name in down & before.keys()}
        for name in sorted(down):
            if now >= repeats.get(name, now):
                repeats[name] = now + (REPEAT_EVERY if name in before else REPEAT_AFTER)
                self._controls.device = Device.GAMEPAD
                self._services.handle(Press(*PAD_BUTTONS[name], pad=index, repeat=name in before))

        # Speed rises from nothing at the dead zone's edge, so that fine moves are possible.
        stick = max(abs(x) - DEAD_ZONE, 0) / (1 - DEAD_ZONE) * (1 if x > 0 else -1)
        dpad = ("dpad_right" in reading.buttons) - ("dpad_left" in reading.buttons)
        return Pad(dpad or stick, {action for name in down if (action := PAD_BUTTONS[name][0])})
