"""Divides the keyboard, the mouse and the gamepads between two local players."""

from dataclasses import dataclass, replace

from glbreakout.core.actions import Action
from glbreakout.core.inputs import Controls, Input, Pad, Press
from glbreakout.screens.paddle_input import PaddleInput
from glbreakout.sim.entities import Command, Paddle
from glbreakout.ui.services import Services


@dataclass(frozen=True)
class PlayerControls:
    left: str
    right: str
    serve: tuple[str, ...]
    has_mouse: bool

    def move_keys(self, controls: Controls) -> str:
        return f"{controls.key_title(self.left)} and {controls.key_title(self.right)}"

    def serve_keys(self, controls: Controls) -> str:
        return " or ".join(map(controls.key_title, self.serve))


# By player, who also has the gamepad of that number. Rebinding does not move these: one player's
# own keys would often take the other's.
PLAYER_CONTROLS = (
    PlayerControls("a", "d", ("w", "space"), True),
    PlayerControls("left", "right", ("up", "enter"), False),
)


class PlayerInput(PaddleInput):
    """Reads one player's controls only."""

    def __init__(self, services: Services, player: int) -> None:
        super().__init__(services)
        self._player, self._bindings = player, PLAYER_CONTROLS[player]

    def handle(self, event: Input) -> None:
        if not isinstance(event, Press):
            if self._bindings.has_mouse:
                super().handle(event)
        elif event.key in self._bindings.serve:
            super().handle(replace(event, action=Action.LAUNCH))
        elif event.pad == self._player:
            super().handle(event)

    def command(self, paddle: Paddle, field_width: float) -> Command:
        controls, bindings = self._services.controls, self._bindings
        shoot = any(key in controls.keys for key in bindings.serve)
        shoot |= (
            bindings.has_mouse and 1 in controls.buttons
        ) or Action.LAUNCH in self._pad.holding
        return replace(super().command(paddle, field_width), shoot=shoot)

    def _move(self) -> float:
        ways = {self._bindings.left: -1.0, self._bindings.right: 1.0}
        held = [ways[key] for key in self._services.controls.keys if key in ways]
        return held[-1] if held else self._pad.stick

    @property
    def _pad(self) -> Pad:
        pads = self._services.controls.pads
        return pads[self._player] if self._player < len(pads) else Pad()
