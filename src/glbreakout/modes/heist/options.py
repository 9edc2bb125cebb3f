"""How a heist begins: its rank, paddle and first perks, or a day's."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from glbreakout.core.errors import UserError, printable
from glbreakout.modes.heist.build import checked_perk
from glbreakout.modes.heist.tables import PADDLES, RANKS
from glbreakout.sim.perks.charms import CHARMS

TODAY = "today"
MOST_FIRST_PERKS = 60


@dataclass(frozen=True)
class HeistOptions:
    rank: int = 1
    paddle: str = "apprentice"
    perks: tuple[str, ...] = ()  # to start with, as well as the paddle's
    charms: tuple[str, ...] = tuple(CHARMS)  # those that may be offered
    daily: str = ""  # its date, as 2027-01-31

    @property
    def daily_seed(self) -> int | None:
        return datetime.date.fromisoformat(self.daily).toordinal() if self.daily else None

    def board_name(self, difficulty: str) -> str:
        return f"daily {self.daily}" if self.daily else f"{difficulty} · rank {self.rank}"


def daily_options(date: datetime.date) -> HeistOptions:
    """Everything is unlocked, and the paddles take turns."""
    paddle = list(PADDLES)[date.toordinal() % len(PADDLES)]
    return HeistOptions(paddle=paddle, daily=date.isoformat())


def typed_options(
    rank: int | None, paddle: str | None, perks: Sequence[str], daily: str | None
) -> HeistOptions | None:
    """From the command line or the Python API. None if nothing was asked for."""
    if daily is not None:
        if rank or paddle or perks:
            raise UserError(
                "a daily heist is the same for everyone; leave out the rank, paddle and perks"
            )
        return daily_options(_date(daily))
    if not (rank or paddle or perks):
        return None
    if rank and rank > len(RANKS):
        raise UserError(f"there is no rank {rank}; use 1 to {len(RANKS)}")
    if paddle and paddle not in PADDLES:
        raise UserError(
            f'there is no paddle "{printable(paddle[:100])}"; use one of {", ".join(PADDLES)}'
        )
    if len(perks) > MOST_FIRST_PERKS:
        raise UserError(f"there are more perks than the limit of {MOST_FIRST_PERKS}; give fewer")
    options = HeistOptions(
        rank or 1, paddle or HeistOptions.paddle, tuple(map(checked_perk, perks))
    )
    for charm in options.perks:
        if charm in CHARMS and options.perks.count(charm) > (most := CHARMS[charm].most):
            raise UserError(f"at most {most} of {charm} can be worn; give fewer")
    return options


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.today() if text == TODAY else datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise UserError(
            f'"{printable(text[:100])}" is not a date; write it as 2027-01-31'
        ) from None
