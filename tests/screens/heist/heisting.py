"""Short ways through a heist's screens."""

from glbreakout.modes.heist.options import HeistOptions
from glbreakout.modes.heist.run import Heist
from glbreakout.modes.level_set import LevelSet
from glbreakout.render import canvas
from glbreakout.screens.heist.session import HeistSession
from glbreakout.sim.bricks import damage
from glbreakout.sim.world import Outcome
from tests.screens.playing import lose_life

PAIR, THIRD = ("fire-break-big", "lightning-return-seeking"), "spark-bounce-scattered"
FULL = ("fire-break-big", "fire-return-big", "spark-break-big", "spark-return-big")  # with no set
STRANGER = "lightning-bounce-seeking"  # it makes no set with those


def begin(game, options=None, seed=5, **asked):
    run = Heist.begin(options or HeistOptions(**asked), seed=seed)
    HeistSession.start(game.services, LevelSet.open(None, "heist"), run)
    game.frame()
    return run


def break_bricks(game):
    damage.vaporise(game.world, game.world.grid.breakable_cells()[:5])
    game.press("space")
    game.wait(0.2)


def clear_room(game, offers=None, settle=True):
    """`offers` replace those dealt."""
    run = game.run
    while run.world.outcome == Outcome.PLAYING:
        damage.vaporise(run.world, run.world.grid.breakable_cells())
        game.services.update(0.1)
    if offers:
        run.offers = list(offers)
        game.top.session._ask()
    game.wait(1.0 if settle else 0)


def pick(game, index):
    game.wait(0.5)
    game.click_at(*game.top.cards[index].rect.centre)


def win(game):
    game.run.number, game.run.rooms_cleared = 12, 11
    clear_room(game)


def get_caught(game):
    game.run.ruleset.lives = 1
    lose_life(game)
    game.wait(0.6)


def words(game):
    """All the text of the next frame."""
    said, letters = [], canvas._letters
    canvas._letters = lambda font, text, *rest: said.append(text) or letters(font, text, *rest)
    try:
        game.frame()
    finally:
        canvas._letters = letters
    return " ".join(said)
