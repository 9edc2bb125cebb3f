"""Reading [[groups]] and mechanisms, and what `check` says of them."""

import re

import pytest

from glbreakout.core.errors import UserError
from glbreakout.headless import Game
from glbreakout.level.analysis import warnings
from glbreakout.level.formats.toml import toml_format
from glbreakout.level.identity import fingerprint
from glbreakout.sim.bricks.kinds import Flow

RING = '[[groups]]\nbricks = "RGBYRGBYRGBY"  # a ring\nat = [50, 25]\nring = 15\nspin = 40\n'
SHELF = '[[groups]]\nbricks = "WXW"\npath = [\n  [20, 50],\n  [80, 50],\n]\nseconds = 6\n'
BARE_CORE = 'enemies = ["owl"]\n[[groups]]\nbricks = "."\ncore = true\n'
EXAMPLE = f"version = 2\n{RING}{SHELF}"  # its third group would start on line 14


@pytest.fixture
def file(tmp_path):
    return tmp_path / "moving.toml"


@pytest.fixture
def read(file):
    return lambda text: toml_format.read(file, text.encode())[0]


def test_the_bricks_are_counted_and_move_from_the_first_tick(read, file):
    level = read(EXAMPLE)
    assert (level.bricks, level.breakable, warnings(level)) == (15, 14, [])

    file.write_text(EXAMPLE)
    game = Game(file)
    assert game.bricks[[0, 13]].tolist() == [[50, 10], [20, 50]]
    game.step()
    assert game.bricks[0, 0] > 50
    assert game.bricks[13].tolist() == pytest.approx([20 + 1 / 6, 50])


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ("at = [1, 2]\nspn = 3", 17, "did you mean .spin"),
        ("at = [1, 2]\nspin = '40'", 17, "not a number"),
        ("at = [1, 2]\nspin = nan", 17, "out of range"),
        ("at = [1, 2]\nspin = 1e9", 17, "-3,600 to 3,600"),
        ("at = [1, 2]\nring = -4", 17, "1 to 100"),
        ("at = 50", 16, r"\[x, y\]"),
        ("at = [1, 2, 3]", 16, r"\[x, y\]"),
        ("at = [1, inf]", 16, "out of range"),
        ("path = [20, 50]", 16, "two or more points"),
        ("path = [[1, 2], [3, 4]]\nseconds = 0", 17, "0.1 to 3,600"),
        ("path = [[-300, 2], [300, 4]]\nseconds = 0.1", 17, "more seconds"),
        ("at = [1, 2]\npath = [[1, 2], [3, 4]]", 16, "both at and path"),
        ("at = [1, 2]\nchain = true", 17, "nothing without path"),
        ("on = 'hub'", 16, "no group above"),
        ("at = [1, 2]\ncore = true", 17, "needs a boss"),
        ("spin = 3", 14, "no place"),
    ],
)
def test_a_bad_value_gets_its_file_line_cause_and_cure(read, keys, line, words):
    with pytest.raises(UserError, match=words) as caught:
        read(f'{EXAMPLE}[[groups]]\nbricks = "R"\n{keys}\n')
    assert re.search(rf"moving.toml:{line}:\d+: .+; .+", str(caught.value))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EXAMPLE.replace("WXW", "WQW"), ":8:12: .*Q"),
        (RING.replace("[[groups]]", "[groups]"), r":1:\d+: .*\[\[groups\]\]"),
        (RING + 'name = "a"\ntheme = "deep"\n', ":7:1: .*move it above"),
        (RING * 1025, "groups than the limit of 1,024"),
        (
            f"[[groups]]\nat = [9, 9]\nbricks = '''{('R' * 200 + chr(10)) * 90}'''",
            "limit of 16,384",
        ),
        (RING + '[legend]\ng = { kind = "gear", flow = "up" }', "right, left"),
    ],
    ids=["cell", "table", "late key", "groups", "cells", "flow"],
)
def test_other_mistakes_are_named(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_four_thousand_bricks_fit_the_field_unasked(read):
    level = read(f"[[groups]]\nat = [50, 35]\nbricks = '''{('R' * 100 + chr(10)) * 40}'''")
    assert (level.breakable, warnings(level)) == (4000, [])


@pytest.mark.parametrize(
    ("group", "warning"),
    [
        (RING.replace("50, 25", "10, 25"), "group 1 leaves the field by 7.. units at the left"),
        (SHELF.replace("80, 50", "95, 50"), "at the right"),
        (SHELF.replace("80, 50", "80, 80"), "the paddle's lane"),
        ('[[groups]]\nbricks = "RRRR"\nat = [50, 8]\nspin = 1', "at the top"),
        (BARE_CORE + "at = [150, 25]", "by 55.5 units at the right"),
        (BARE_CORE + "path = [[50, 20], [50, 72]]", "the paddle's lane, to y = 77"),
        (RING + '[[groups]]\nbricks = "pp"\nat = [-40, 9]\n[legend]\np = "portal"', "group 2 le"),
    ],
)
def test_check_warns_of_a_group_that_ever_strays(read, group, warning):
    [found] = warnings(read(group))
    assert re.search(warning, found)


LEGEND = '[legend]\nh = "hedge"\ns = "switch"\np = "portal"\nc = { kind = "current", flow = "up" }'


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("R.\nhh", ["walled in", "add a switch"]),
        ("R.\nhh\n.s", []),
        ("Rp\nXX", ["walled in", "leads nowhere"]),
        ("Rp\nXX\n.p", []),
        ("R.\ncc", []),
    ],
)
def test_check_knows_the_ways_through_mechanisms(read, rows, expected):
    found = warnings(read(f"bricks = '''{rows}'''\n{LEGEND}"))
    assert len(found) == len(expected)
    assert all(words in warning for words, warning in zip(expected, found, strict=True))


def test_a_current_has_its_flow(read):
    assert read(f'bricks = "Rc"\n{LEGEND}').cells["variety"][0, 1] == Flow.UP


def test_a_change_of_motion_makes_it_another_level_but_a_name_does_not(read):
    prints = [fingerprint(read(text)) for text in (RING, RING + 'name = "hub"', RING + "angle = 1")]
    assert prints[0] == prints[1] != prints[2]
