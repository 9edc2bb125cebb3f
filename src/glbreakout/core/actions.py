"""Input actions, and the keys that are bound to them."""

from enum import StrEnum


class Action(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    LAUNCH = "launch"
    PULL = "pull"
    PAUSE = "pause"
    RETRY = "retry"
    REWIND = "rewind"
    MUTE = "mute"
    CONFIRM = "confirm"
    BACK = "back"
    ERASE = "erase"
    FULLSCREEN = "fullscreen"
    STATS = "stats"


# Keys go by glfw's names, less the KEY_ prefix, in lower case. They name physical positions,
# so they are the same on any layout.
DEFAULT_KEYS: dict[Action, tuple[str, ...]] = {
    Action.LEFT: ("left", "a"),
    Action.RIGHT: ("right", "d"),
    Action.LAUNCH: ("space",),
    Action.PULL: ("s", "down"),
    Action.PAUSE: ("p",),
    Action.RETRY: ("t",),  # not R, which a player on Easy presses to rewind
    Action.REWIND: ("r",),
    Action.MUTE: ("m",),
}

# These cannot be rebound, so that no setting can lock the player out of the menus.
FIXED_KEYS: dict[str, Action] = {
    "enter": Action.CONFIRM,
    "kp_enter": Action.CONFIRM,
    "escape": Action.BACK,
    "backspace": Action.ERASE,
    "f11": Action.FULLSCREEN,
    "f3": Action.STATS,
}

# These navigate menus, whatever else they are bound to.
MENU_KEYS: dict[str, Action] = {
    **FIXED_KEYS,
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "space": Action.CONFIRM,
}
