import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from glbreakout.level.formats.legend import BUILT_IN
from glbreakout.level.formats.toml.toml_update import updated
from glbreakout.level.formats.toml.toml_writer import to_toml
from glbreakout.level.model import Level
from glbreakout.level.sources import read_levels
from glbreakout.sim.bricks.kinds import BRICK, PAINTS, Flow, Kind, brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.groups.group import NO_PARENT, Group
from glbreakout.sim.powerups.kinds import Drop
from tests.level.formats.hand_written import CASTLE
from tests.level.reading import contents, load

MILL = """\
version = 2
name = "Mill"  # no still bricks

# the sails
[[groups]]  # first
  name = 'hub'
  bricks = "gRgR"
  at = [ 50, 25.0 ]  # middle
  ring = 12
  spin = 40

# the cart
[[groups]]
bricks = '''
W X W
g . g
'''
seconds = 4
path = [
  [20, 50],  # left
  [80, 50],  # right
]

# colours
[legend]
g = "gold"
"""
SAILS, CART = (MILL[MILL.index(f"# the {each}") :].split("\n\n")[0] for each in ("sails", "cart"))
INLINE = """\
groups = [
  { bricks = "RG", at = [50, 25], spin = 9 },  # one
  { bricks = "B", path = [[1, 2], [3, 4]] },  # two
]
"""
BRICKS = [
    *(BUILT_IN[char] for char in "RX.$"),
    brick(color=PAINTS["teal"], drop=Drop.WIDEN),
    brick(Kind.CURRENT, flow=Flow.UP),
    brick(Kind.GEAR, flow=Flow.LEFT),
    brick(Kind.PORTAL, PAINTS["lime"]),
]


def saved(text, level):
    after = updated(text.encode(), level, Path("a.toml")).decode()
    assert contents(load(after, "a.toml")) == contents(level)
    return after


def with_group(text, index, **changes):
    level = load(text, "a.toml")
    groups = list(level.groups)
    groups[index] = replace(groups[index], **changes)
    return replace(level, groups=tuple(groups))


def cells(*rows):
    return np.array([[BUILT_IN[char] for char in row] for row in rows], BRICK)


def test_a_tidy_file_is_written_as_it_was():
    text = """\
version = 2
name = "Tidy"
theme = "deep"
enemies = ["owl"]

[[groups]]
name = "body"
bricks = "."
path = [[30, 22], [70, 22.5]]
ease = true
core = true

[[groups]]
bricks = '''
Ou
OO
'''
drops = '''
w.
..
'''
on = "body"
ring = 10
boss_phases = [2, 3]

[legend]
u = { kind = "current", flow = "left" }

[drop_legend]
w = "widen"
"""
    assert to_toml(load(text, "a.toml")) == text


@pytest.mark.parametrize(
    ("changes", "version"),
    [
        ({"enemies": (EnemyType.EMPRESS, EnemyType.MOTE), "par_seconds": 9}, 1),
        *(({"enemies": (EnemyType[name],)}, 2) for name in ("MAGPIE", "OWL", "DJINN")),
        ({"cells": np.array([[brick(Kind.BUMPER)]])}, 2),
        ({"groups": (Group(cells("R"), ((5.0, 5.0),)),)}, 2),
    ],
)
def test_the_version_is_the_oldest_that_holds_the_level(changes, version):
    for before in (1, 2):
        text = f"version = {before}\nbricks = 'R'\n"
        level = replace(load(text, "a.toml"), **changes)
        assert to_toml(level).startswith(f"version = {version}\n")
        assert saved(text, level).startswith(f"version = {version}\n")
    assert ("version = 2" in saved("bricks = 'R'\n", level)) == (version == 2)


@pytest.mark.parametrize(
    ("index", "edit", "old", "new"),
    [
        (0, {}, "", ""),
        (0, {"spin": -7.5}, "spin = 40", "spin = -7.5"),
        (0, {"spin": 0.0}, "  spin = 40\n", ""),
        (0, {"angle": 30.0}, "spin = 40\n", "spin = 40\n  angle = 30\n"),
        (0, {"name": "axle"}, "'hub'", "'axle'"),
        (0, {"path": ((44.0, 25.0),)}, "[ 50,", "[ 44,"),
        (1, {"path": ((20.0, 50.0), (80.0, 60.0))}, "[80, 50]", "[80, 60]"),
        (1, {"path": ((20.0, 50.0), (5.0, 6.0), (80.0, 50.0))}, "left\n", "left\n  [5, 6],\n"),
        (1, {"parent": 0}, "right\n]\n", 'right\n]\non = "hub"\n'),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_edited_key_changes(index, edit, old, new, newline):
    text = MILL.replace("\n", newline)
    expected = MILL.replace(old, new).replace("\n", newline)
    assert saved(text, with_group(text, index, **edit)) == expected


def test_a_painted_cell_is_one_character_in_the_letters_of_any_grid():
    level = load(MILL, "a.toml")
    painted = level.groups[1].cells.copy()
    painted[1, 1] = level.groups[0].cells[0, 0]
    assert saved(MILL, with_group(MILL, 1, cells=painted)) == MILL.replace("g . g", "g g g")


def test_a_group_takes_its_own_comments_with_it_and_no_others():
    level = load(MILL, "a.toml")
    sails, cart = level.groups
    assert saved(MILL, replace(level, groups=(cart,))) == MILL.replace(SAILS + "\n\n", "")
    assert saved(MILL, replace(level, groups=(sails,))) == MILL.replace(CART + "\n\n", "")
    swapped = MILL.replace(f"{SAILS}\n\n{CART}", f"{CART}\n\n{SAILS}")
    assert saved(MILL, replace(level, groups=(cart, sails))) == swapped


def test_a_new_group_goes_after_the_others_or_above_the_legend():
    new, table = Group(cells("RB"), ((5.0, 6.0),)), '[[groups]]\nbricks = "RB"\nat = [5, 6]\n'
    level = load(MILL, "a.toml")
    added = saved(MILL, replace(level, groups=(*level.groups, new)))
    assert added == MILL.replace("# colours", f"{table}\n# colours")
    first = saved(CASTLE, replace(load(CASTLE, "a.toml"), groups=(new,)))
    assert first.replace("version = 2\n", "") == CASTLE.replace("# older", f"\n{table}\n# older")


def test_still_bricks_add_the_grid_that_the_file_lacked():
    level = replace(load(MILL, "a.toml"), cells=cells("R.", ".B"))
    assert saved(MILL, level) == MILL.replace("bricks\n", "bricks\nbricks = '''\nR.\n.B\n'''\n")


def test_inline_tables_stay_inline():
    after = saved("version = 2\n" + INLINE, with_group(INLINE, 0, spin=3.0))
    assert after == "version = 2\n" + INLINE.replace("spin = 9", "spin = 3")


def random_group(rng, earlier, has_boss):
    def pair(least=-300, most=300):
        return rng.uniform(least, most), float(rng.randint(int(least) + 1, most))

    rows, columns = rng.randint(1, 3), rng.randint(1, 4)
    grid = np.array(rng.choices(BRICKS, k=rows * columns), BRICK).reshape(rows, columns)
    path = tuple(pair(0, 90) for _ in range(rng.choice([1, 1, 2, 5])))
    keys = {"size": pair(0.2, 200), "offset": pair(), "angle": 1e-7, "spin": -3600.0}
    keys |= {"swing": rng.uniform(-360, 360), "seconds": 2.5, "phase": rng.random(), "lag": -0.1}
    keys |= {"name": f"é \"'\\{len(earlier)}"}
    keys |= {"chain": True} if len(path) > 1 and rng.random() < 0.5 else {"ring": 12.5}
    keys |= {"ease": True, "curve": True} if len(path) > 1 else {}
    if has_boss:
        keys |= {"armour": True, "boss_phases": (1, 3), "core": not any(g.core for g in earlier)}
    group = Group(grid, path, **dict(rng.sample(list(keys.items()), rng.randint(0, 7))))
    if (named := [at for at, each in enumerate(earlier) if each.name]) and rng.random() < 0.5:
        path = rng.choice([path, ((0.0, 0.0),)]) if len(path) == 1 else path
        group = replace(group, parent=rng.choice(named), upright=rng.random() < 0.5, path=path)
    return group


def random_level(rng, old=None):
    """It keeps a random share of an old level's groups, or of their cells."""
    enemies = tuple(rng.sample(list(EnemyType), rng.randint(0, 2)))
    has_boss, groups = max(enemies, default=0) >= EnemyType.WARDEN, []
    spare = [each for each in (old.groups if old else ()) if each.parent == NO_PARENT]
    for _ in range(rng.randint(0, 4)):
        group = random_group(rng, groups, has_boss)
        if spare and rng.random() < 0.6:
            kept = spare.pop(rng.randrange(len(spare)))
            plain = replace(kept, name="", core=False, armour=False, boss_phases=())
            group = rng.choice([plain, replace(group, cells=kept.cells)])
        groups.append(group)
    still = rng.choice([np.zeros((1, 14), BRICK), cells("RG", ".X"), *([old.cells] if old else [])])
    return Level("A", still, enemies=enemies, groups=tuple(groups))


def test_any_level_with_groups_loads_back_the_same():
    rng = random.Random(0)
    for _ in range(300):
        level = random_level(rng)
        assert contents(load(to_toml(level), "a.toml")) == contents(level)


FILES = [
    MILL,
    INLINE,
    CASTLE,
    "[[groups]]\nbricks = 'R'\nat = [1, 2]\nswing = 0\nphase = 0\nease = false",
    "[legend]\n'#' = 'wall'\n[['groups']]\nat = [1, 2]\nbricks = '''\n#R\n##'''\n[drop_legend]\n"
    "w = 'life'\n[[ groups ]]\nbricks = 'R,R'\ndrops = 'w'\nat = [3, 4]\nspin = 0\nlag = 1\n",
]


@pytest.mark.parametrize("number", range(len(FILES)))
def test_any_edits_of_groups_load_back_the_same(number):
    rng = random.Random(number)
    for _ in range(25):
        text = FILES[number]
        for _ in range(3):
            text = saved(text, random_level(rng, load(text, "a.toml")))


def test_a_changed_angle_is_one_line_in_every_campaign_group():
    for entry in read_levels(None):
        text = entry.file.read_text("utf-8")
        assert saved(text, entry.level) == text
        if entry.level.groups:
            after = saved(text, with_group(text, len(entry.level.groups) // 2, angle=1.25))
            assert len(set(after.split("\n")) - set(text.split("\n"))) == 1
