"""Sounds that a heavy build repeats stay few, varied and soft."""

import numpy as np
import pytest

from glbreakout.audio.effects import EFFECTS
from glbreakout.audio.player import Audio
from glbreakout.sim.events import Event, EventType
from glbreakout.sim.perks.jewel_powers import Manner
from tests.sim.worlds import SPARE, world_of


class Recorder(list):
    """Stands in for the speaker."""

    def play(self, name, pan, urgent, level):
        self.append((name[1], level))
        return True

    def sustain(self, layer, variant):
        pass


def played(event_type, times, value=0, perks=()):
    """The variant and the level of each play."""
    audio = Audio()
    audio._speaker = recorder = Recorder()
    audio.follow(world_of(SPARE, perks=perks))
    for now in times:
        audio.hear([Event(event_type, np.full((2, 2), 50.0), value)], 100, now)
    return recorder


@pytest.mark.parametrize(
    "event_type", [EventType.FIRE_STRIKE, EventType.LIGHTNING_STRIKE, EventType.SPARKS_FREED]
)
def test_twenty_strikes_a_second_are_thinned_varied_and_softened_until_a_lull(event_type):
    takes, levels = np.array(played(event_type, [*np.arange(0, 10, 0.05), 20])).T
    assert 20 <= len(takes) <= 40 and np.diff(takes).all()
    assert levels[0] == 1 and 0.4 < levels[-2] < 0.65 and levels[-1] > 0.98


@pytest.mark.parametrize("event_type", [EventType.FIRE_STRIKE, EventType.LIGHTNING_STRIKE])
def test_each_manner_has_takes_of_its_own(event_type):
    heard = [take for manner in Manner for take, _ in played(event_type, range(3), manner)]
    assert sorted(heard) == list(range(len(EFFECTS[event_type].variants)))


def test_a_charm_chimes_but_a_jewel_has_only_its_strike():
    perks = ("fire-break-big", "acid")
    assert not played(EventType.PERK_FIRED, [0], 0, perks)
    assert played(EventType.PERK_FIRED, [0], 1, perks)
