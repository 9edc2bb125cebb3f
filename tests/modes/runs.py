"""A busy run."""

from pathlib import Path

from glbreakout.level.formats import text_format
from glbreakout.modes.campaign import Campaign
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import ticks
from tests.sim.worlds import give

SAMPLES = Path(__file__).parents[1] / "samples"
GRID = b"A sample\nR%&$MX$&%R\nGB*~^^~*BG\nY?!W$$W!?Y\nOPC*~~*CPO\n"


def busy_run(seconds=4.0):
    """Balls are in flight, bricks are broken and timers are running."""
    (level,) = text_format.read(Path("sample.txt"), GRID)
    run = Campaign.begin(level, number=3, difficulty="easy", seed=7)
    play(run, 1.5)
    give(run.world, Drop.SPLIT, Drop.LASER)
    play(run, seconds - 1.5)
    return run


def play(run, seconds):
    bot = run.bot()
    for _ in range(ticks(seconds)):
        run.step([bot.command(run.world)])
