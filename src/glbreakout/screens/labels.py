"""The text that screens show for the game's ids and counts."""

from glbreakout.core.plural import plural
from glbreakout.modes.jewel_jam import JewelJam

DIFFICULTY_TITLES = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
ON_OFF = {False: "Off", True: "On"}


def sets_found(run: JewelJam) -> str:
    return plural("{} set", "{} sets", run.world.sets)
