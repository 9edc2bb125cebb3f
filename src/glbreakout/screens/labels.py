"""The text that screens show for the game's ids and counts."""

from glbreakout.core.plural import plural
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.modes.run import Conditions, Run

DIFFICULTY_TITLES = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
ON_OFF = {False: "Off", True: "On"}
CONDITION_TITLES = {Conditions.REDUCED_SPEED: "reduced speed", Conditions.OLD_RULES: "old rules"}


def sets_found(run: JewelJam) -> str:
    return plural("{} set", "{} sets", run.world.sets)


def condition_titles(conditions: Conditions) -> list[str]:
    return [title for flag, title in CONDITION_TITLES.items() if flag in conditions]


def best_line(run: Run, best: int) -> str:
    """Beside the score, in play."""
    if not best:
        return ""
    return "New best!" if run.score > best and run.is_notable else f"Best {best:,}"
