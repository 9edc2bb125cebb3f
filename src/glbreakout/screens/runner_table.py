"""Which runner plays each mode. It is apart from game_table.py, so that it imports no screen."""

from typing import Any

from glbreakout.modes.heist.run import Heist
from glbreakout.modes.jewel_jam import JewelJam
from glbreakout.screens.heist.runner import HeistRunner
from glbreakout.screens.jam.runner import JamRunner
from glbreakout.screens.runner import FieldRunner, RealtimeRunner


def runner_for(run: Any) -> RealtimeRunner[Any]:
    if isinstance(run, Heist):
        return HeistRunner(run)
    return JamRunner(run) if isinstance(run, JewelJam) else FieldRunner(run)
