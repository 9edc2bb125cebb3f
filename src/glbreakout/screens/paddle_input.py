"""Turns the player's keys, mouse and gamepads into a paddle's commands."""

from glbreakout.core.actions import Action
from glbreakout.core.inputs import Device, Input, PointerDown, PointerSlid, Press
from glbreakout.sim.entities import Command, Paddle
from glbreakout.ui.services import Services

MOUSE_BUTTONS = {Action.LAUNCH: 1, Action.PULL: 2, Action.REWIND: 3}
CONTROL_NAMES = {
    Device.MOUSE: {
        Action.LAUNCH: "Click",
        Action.PULL: "the right button",
        Action.REWIND: "the middle button",
    },
    Device.GAMEPAD: {
        Action.LAUNCH: "A",
        Action.PULL: "a trigger",
        Action.REWIND: "X",
        Action.RETRY: "Y",
    },
}


class PaddleInput:
    """The pointer moves the paddle by how far it slides, so the paddle never jumps to it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.field_scale = 0.13  # field units per menu unit
        self._target: float | None = None
        self._slid = 0.0
        self._launch = False

    def reset(self) -> None:
        self._target, self._slid, self._launch = None, 0.0, False

    def handle(self, event: Input) -> None:
        match event:
            case Press(action=Action.LAUNCH, repeat=False) | PointerDown(button=1):
                self._launch = True
            case PointerSlid(across):
                scale = self.field_scale * self._services.settings.pointer_speed
                self._slid += across * scale

    def command(self, paddle: Paddle, field_width: float) -> Command:
        launch, self._launch = self._launch, False
        move, shoot = self._move(), is_held(self._services, Action.LAUNCH)
        if move:
            self._target = None
        elif self._slid or self._target is not None:
            wanted = (paddle.x if self._target is None else self._target) + self._slid
            self._target = min(max(wanted, paddle.width / 2), field_width - paddle.width / 2)
        self._slid = 0.0
        return Command(move, self._target, launch, shoot)

    def _move(self) -> float:
        controls, bound = self._services.controls, self._services.settings.keys
        for key in reversed(controls.keys):  # with both down, the later wins
            if key in bound[Action.LEFT] or key in bound[Action.RIGHT]:
                return -1.0 if key in bound[Action.LEFT] else 1.0
        return max((pad.stick for pad in controls.pads), key=abs, default=0.0)


def is_held(services: Services, action: Action) -> bool:
    controls = services.controls
    return (
        any(key in controls.keys for key in services.settings.keys[action])
        or MOUSE_BUTTONS[action] in controls.buttons
        or any(action in pad.holding for pad in controls.pads)
    )


def control_name(services: Services, action: Action) -> str:
    """What to press for this, on the device last used."""
    keys = services.settings.keys[action]
    on_device = CONTROL_NAMES.get(services.controls.device, {}).get(action)
    return on_device or (services.controls.key_title(keys[0]) if keys else "(no key)")
