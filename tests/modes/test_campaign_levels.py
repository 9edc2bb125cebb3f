"""The built-in levels keep the campaign's promises."""

from itertools import combinations

import numpy as np
import pytest

from glbreakout.level.analysis import warnings
from glbreakout.level.sources import pick, read_levels
from glbreakout.level.swept_area import group_bounds
from glbreakout.level.themes import LEVELS_PER_WORLD, Theme
from glbreakout.sim.bricks.grid import lay_out
from glbreakout.sim.bricks.kinds import KINDS, MECHANISM, Kind
from glbreakout.sim.enemies.kinds import ENEMIES, EnemyType
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import Rules

FIRST_WORLD_OF_KIND = {
    Kind.PLAIN: Theme.VELVET,
    Kind.WALL: Theme.VELVET,
    Kind.JEWEL: Theme.VELVET,
    Kind.EXPLOSIVE: Theme.FORGE,
    Kind.METAL: Theme.FORGE,
    Kind.GROWING: Theme.GARDEN,
    Kind.REGENERATING: Theme.GARDEN,
    Kind.INVISIBLE: Theme.MIRAGE,
    Kind.CHAOTIC: Theme.MIRAGE,
    Kind.BUMPER: Theme.VELVET,
    Kind.GEAR: Theme.FORGE,
    Kind.SWITCH: Theme.GARDEN,
    Kind.HEDGE: Theme.GARDEN,
    Kind.CURRENT: Theme.DEEP,
    Kind.PORTAL: Theme.MIRAGE,
    Kind.WELL: Theme.CROWN,
    Kind.PRISM: Theme.CROWN,
}
LOWEST_BRICK = 68  # field units from the top, which leaves time to react


@pytest.fixture(scope="module")
def entries():
    return read_levels(None)


@pytest.fixture(scope="module")
def levels(entries):
    return [pick(entries, entry.index) for entry in entries]


def names_where(levels, condition):
    return [level.name for level in levels if condition(level)]


def count(level, kind):
    return sum(np.count_nonzero(cells["kind"] == kind) for cells in level.grids)


def test_six_worlds_of_ten_levels_come_in_order(levels):
    assert len(levels) == 60
    assert [level.theme for level in levels] == [
        theme for theme in Theme for _ in range(LEVELS_PER_WORLD)
    ]


def test_a_file_is_named_for_its_place_and_its_level(entries):
    for entry in entries:
        world, place = divmod(entry.index - 1, LEVELS_PER_WORLD)
        words = entry.level.name.lower().replace("'", "").replace(" ", "-")
        assert entry.file.name == f"{world + 1}-{place + 1:02}-{words}.toml"


def test_no_two_levels_share_a_name(levels):
    assert len({level.name for level in levels}) == len(levels)


def test_no_two_levels_have_nearly_the_same_outline(levels):
    def outline(level):
        grid = lay_out(level.cells, Rules(), level.groups)
        return set(map(tuple, (grid.centres(grid.cells["kind"].nonzero()[0]) // 4).T.tolist()))

    outlines = [(level.name, outline(level)) for level in levels]
    for (name, cells), (other_name, other_cells) in combinations(outlines, 2):
        assert len(cells & other_cells) < 0.85 * len(cells | other_cells), (name, other_name)


def test_each_world_ends_with_a_boss_of_its_own_that_is_built_of_groups(levels):
    bosses = [
        (number, enemy_type)
        for number, level in enumerate(levels, 1)
        for enemy_type in level.enemies
        if ENEMIES[enemy_type].boss
    ]
    assert [number for number, _ in bosses] == [10, 20, 30, 40, 50, 60]
    assert len({enemy_type for _, enemy_type in bosses}) == 6
    for groups in (levels[number - 1].groups for number, _ in bosses):
        assert any(group.core for group in groups) and any(group.armour for group in groups)
        assert len({group.boss_phases for group in groups}) >= 3


def test_most_levels_have_breakable_bricks_that_move_from_the_second_on(levels):
    def moves(level):
        grid = lay_out(level.cells, Rules(), level.groups)
        cells = grid.breakable_cells()
        return not np.allclose(grid.shapes(cells, 0)[0], grid.shapes(cells, 70)[0])

    moving = list(map(moves, levels))
    assert moving[:2] == [False, True] and sum(moving) >= 36


@pytest.mark.parametrize("kind", [kind for kind in KINDS if MECHANISM[kind]], ids=lambda k: k.name)
def test_a_mechanism_is_introduced_alone_and_later_combined(levels, kind):
    others = [each for each in KINDS if MECHANISM[each] and each != kind]
    if kind in (Kind.SWITCH, Kind.HEDGE):
        others = [each for each in others if each not in (Kind.SWITCH, Kind.HEDGE)]
    first, *later = [
        any(count(level, each) for each in others) for level in levels if count(level, kind)
    ]
    assert not first and any(later)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_kind_of_brick_first_appears_in_its_own_world(levels, kind):
    assert min(level.theme for level in levels if count(level, kind)) == FIRST_WORLD_OF_KIND[kind]


@pytest.mark.parametrize(
    ("enemy_type", "theme"), [(EnemyType.MOTE, Theme.DEEP), (EnemyType.SENTRY, Theme.CROWN)]
)
def test_an_enemy_first_appears_in_its_own_world(levels, enemy_type, theme):
    assert min(level.theme for level in levels if enemy_type in level.enemies) == theme


def test_the_first_level_has_only_one_hit_bricks(levels):
    cells = levels[0].cells
    assert count(levels[0], Kind.PLAIN) + count(levels[0], Kind.JEWEL) == levels[0].bricks
    assert cells["strength"].max() == 1


def test_jewels_recur_and_are_always_enough_for_a_set(levels):
    jewels = [count(level, Kind.JEWEL) for level in levels]
    assert min(filter(None, jewels)) >= 3
    assert np.count_nonzero(jewels) >= 45


def test_no_level_places_a_drop_that_only_annoys(levels):
    annoying = [Drop.DARKNESS, Drop.GHOST, Drop.FREEZE]
    assert not names_where(
        levels, lambda level: any(np.isin(cells["drop"], annoying).any() for cells in level.grids)
    )


def test_drops_fall_by_chance_in_every_level(levels):
    assert not names_where(levels, lambda level: not level.chance_drops)


def test_every_level_states_its_par_in_fives(levels):
    assert not names_where(levels, lambda level: not level.par_seconds or level.par_seconds % 5)


def test_no_level_draws_a_warning(levels):
    assert not names_where(levels, warnings)


def test_every_level_leaves_room_above_the_paddle(levels):
    def lowest(level):
        still = level.rows * lay_out(level.cells, Rules()).cell_height
        return max(still, *group_bounds(level)[3]) if level.groups else still

    assert not names_where(levels, lambda level: lowest(level) > LOWEST_BRICK)
