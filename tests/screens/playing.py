"""Small level sets, and short ways through them."""

from glbreakout.modes import saving
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet
from glbreakout.sim.bricks import damage
from glbreakout.storage.store import Board, LevelRecord
from tests.sim.worlds import throw

ONE_BRICK = "R"  # as wide as the field, so any launch clears it
COUNTDOWN = 1.85  # seconds
MANY_BRICKS = "RGBYWRGBYW\n" * 6


def level_set(folder, *grids):
    folder = folder / "set"
    folder.mkdir()
    for number, grid in enumerate(grids, 1):
        (folder / f"{number}.txt").write_text(grid)
    return folder


def board_of(path, difficulty="normal"):
    return Board("campaign", str(path.resolve()), difficulty)


def clear_level(game):
    game.press("space")
    game.until("LevelCleared")
    game.wait(0.6)


def lose_life(game):
    lost = game.world.ruleset.lives_lost
    throw(game.world, 3, 88, dy=1)
    game.wait(0.5)
    assert game.world.ruleset.lives_lost == lost + 1


def lose_run(game):
    while game.screen == "PlayScreen":
        lose_life(game)
    game.wait(0.6)


def break_a_brick(game):
    broken = game.world.bricks_broken
    game.press("space")
    for _ in range(30):
        game.wait(0.1)
        if game.world.bricks_broken > broken:
            return
    raise AssertionError("no brick broke")


def break_everything(game):
    damage.vaporise(game.world, game.world.grid.breakable_cells())
    game.until("LevelCleared")
    game.wait(0.6)


def break_most_bricks(game):
    """Enough for the score to be announced."""
    break_a_brick(game)
    damage.vaporise(
        game.world, game.world.grid.breakable_cells()[: game.world.bricks_left * 2 // 3]
    )


def suspended_state(store, path=None):
    """Of the latest run that is kept for this file, or for the campaign."""
    key = str(path.resolve()) if path else "campaign"
    return next((store.state_of(run) for run in store.saved_runs() if run.level_set == key), None)


def suspended(store, path=None):
    state = suspended_state(store, path)
    return state and saving.restore(Campaign, state)


def stars(store, path=None, difficulty="normal"):
    """Of each level of this set that has a record, by its name."""
    levels, records = LevelSet.open(path), store.records(difficulty)
    known = zip(levels.entries, levels.ids, strict=True)
    return {entry.level.name: records[each].stars for entry, each in known if each in records}


def award(store, number, stars=1):
    """For this level of the campaign."""
    store.record_level(LevelSet.open(None).ids[number - 1], "normal", LevelRecord(stars, 1, 1.0))
