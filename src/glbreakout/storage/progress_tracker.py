"""Judges the runs that a player plays, stores what they earn, and lists what is new."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from glbreakout.modes.heist.run import Heist
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.progress.feats import FEATS, feats_for, is_practice
from glbreakout.modes.progress.history import PastHeist
from glbreakout.modes.progress.unlocks import WIN_IDS, Progress
from glbreakout.modes.run import Run
from glbreakout.sim.events import Event
from glbreakout.sim.world import Outcome
from glbreakout.storage.store import Store


class ProgressTracker:
    """It keeps a copy of the stored progress, so that no frame of play waits for a read."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.known = store.progress()
        self.news: list[str] = []  # feats and unlocks, until they have been announced

    def read(self) -> Progress:
        """With whatever another window has added."""
        self.known = self._store.progress()
        return self.known

    def judge(self, run: Run, levels: LevelSet, events: Sequence[Event] = ()) -> None:
        known = self.known.awards
        feats = feats_for(run, levels).items()
        earned = [id for id, feat in feats if id not in known and feat.test(run, events)]
        if isinstance(run, Heist) and not is_practice(run):
            made = (*run.build.fusions, *WIN_IDS[: run.options.rank * run.has_won])
            earned += [award for award in made if award not in known]
        if earned:
            self._store.add_awards(earned, datetime.date.today())
            self.news += [award for award in earned if award in FEATS]
            self._advance_to(replace(self.known, awards=known.union(earned)))

    def recount(self) -> None:
        """Call once stars or a heist have been stored."""
        self._advance_to(self._store.progress())

    def run_ended(self, run: Run) -> None:
        """A heist enters the history, unless it was left before anything happened."""
        if isinstance(run, Heist) and (run.summary.has_progress or run.outcome != Outcome.PLAYING):
            past = PastHeist.of(run, datetime.date.today())
            self._store.add_heist(past, not is_practice(run), run.is_endless)
            self.recount()

    def take_unlocked_since(self, before: Progress) -> list[str]:
        """For a screen that shows them itself, so they are news no longer."""
        unlocked = [item for item in self.known.unlocked if not before.has(item)]
        self.news[:] = [item for item in self.news if item not in unlocked]
        return unlocked

    def _advance_to(self, progress: Progress) -> None:
        self.news += [item for item in progress.unlocked if not self.known.has(item)]
        self.known = progress
