import re
from pathlib import Path

import numpy as np
import pytest

from glbreakout.level.themes import Theme
from glbreakout.sim.bricks.kinds import BRICK, PAINTS, Kind, brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.powerups.kinds import Drop
from tests.level.reading import load, refusal

FILE = "level.toml"
GRID = "bricks = 'RG'\n"


def test_every_key_reaches_the_level():
    level = load(
        """
        version = 1
        name = "Émeraude"
        author = "A. Player"
        theme = "garden"
        par = 75
        enemies = ["mote", "warden"]
        chance_drops = false
        bricks = '''
          rg…
          B
        '''
        """,
        FILE,
    )
    assert (level.name, level.author, level.theme) == ("Émeraude", "A. Player", Theme.GARDEN)
    assert (level.par_seconds, level.chance_drops) == (75, False)
    assert level.enemies == (EnemyType.MOTE, EnemyType.WARDEN)
    assert np.array_equal(level.cells, load("RG...\nB").cells)


def test_only_the_bricks_are_needed():
    level = load(GRID, FILE)
    assert (level.name, level.theme, level.enemies) == ("level", Theme.VELVET, ())
    assert (level.par_seconds, level.chance_drops) == (None, True)


def test_a_legend_is_case_sensitive_and_lies_over_the_built_in_one():
    level = load(
        """bricks = 'Rr#10jt'
        [legend]
        R = "teal"
        "#" = "wall"
        1 = "#0080fF"
        0 = "empty"
        j = { kind = "jewel", variety = 26, drop = "life" }
        t = { color = "gold", hits = 4 }
        """,
        FILE,
    )
    expected = [
        brick(color=PAINTS["teal"]),
        brick(color=PAINTS["red"]),
        brick(Kind.WALL),
        brick(color=(0, 128, 255)),
        brick(Kind.EMPTY),
        brick(Kind.JEWEL, drop=Drop.LIFE, variety=26),
        brick(color=PAINTS["gold"], hits=4),
    ]
    assert np.array_equal(level.cells, np.array([expected], BRICK))


@pytest.mark.parametrize("char", [",", ";", " ", "\t", '"', "…", "²", "🟥", ".", "]", "\\"])
def test_a_legend_may_take_any_character(char):
    level = load(f"bricks = '''\n{char}R{char}R\n{char}'''\n[legend]\n'{char}' = 'wall'", FILE)
    wall, plain = Kind.WALL, Kind.PLAIN
    assert level.cells["kind"].tolist() == [[wall, plain, wall, plain], [wall, 0, 0, 0]]


def test_drops_lie_over_the_bricks_and_the_legends_own():
    level = load(
        """bricks = '''\naa.R\nRRRR'''\ndrops = '.ww'
        legend = { a = { drop = "life" } }
        drop_legend = { w = "widen" }""",
        FILE,
    )
    assert level.cells["drop"].tolist() == [[Drop.LIFE, Drop.WIDEN, Drop.WIDEN, 0], [0] * 4]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("novelty = 1\nversion = 3", "2:11", "update glbreakout"),
        ("version = 0", "1:11", "version = 2"),
        ("version = true", "1:11", "a whole number"),
        ("name = 'x'", "1:1", "no bricks"),
        ("bricks = '''\n'''", "1:10", "no cells"),
        ("bricks = ['RR']", "1:10", "text in quotes"),
        (GRID + "auther = 'x'", "2:1", 'did you mean "author"?'),
        (GRID + "[legends]", "2:2", 'did you mean "legend"?'),
        (GRID + "theme = 'Forge'", "2:9", 'did you mean "forge"?'),
        (GRID + "theme = 'zzz'", "2:9", "use one of velvet, forge"),
        (GRID + "par = 0", "2:7", "use 1 to"),
        (GRID + "chance_drops = 'no'", "2:16", "true or false"),
        (GRID + f"name = '{'n' * 201}'", "2:8", "limit of 200"),
        (GRID + "enemies = ['sentri']", "2:11", 'did you mean "sentry"?'),
        (GRID + "enemies = [\n['mote']]", "2:11", "text in quotes"),
        (GRID + "enemies = [\n['''\n[é]''']]\nx = 1", "5:1", 'unknown key "x"'),
        (GRID + f"enemies = {['mote'] * 13}", "2:11", "limit of 12"),
        (GRID + "[legend]\na = 'gray'", "3:5", 'did you mean "grey"?'),
        (GRID + "[legend]\n'#' = '#fff'", "3:7", "six hex digits"),
        (GRID + "[legend]\nab = 'red'", "3:1", "not a single character"),
        ("[legend]\n" + GRID, "2:1", "move it above"),
        (GRID + "[legend]\na = {hits = 2}\nb = {hits = 5}", "4:13", "use 1 to 4"),
        (GRID + "[legend.a]\ncolour = 'red'", "3:1", 'did you mean "color"?'),
        (GRID + "legend.a = {kind = 'jewel', variety = 27}", "2:39", "use 0 to 26"),
        (GRID + "legend.a = {kind = 'wall', hits = 2}", "2:28", "has no hits"),
        (GRID + "legend.a = {variety = 2}", "2:13", "has no variety"),
        (GRID + "[drop_legend]\nw = 'wide'", "3:5", 'did you mean "widen"?'),
        (GRID + "drops = '.w'", "2:11", '[drop_legend]: "w" = "widen"'),
        (GRID + "drops = '...'", "2:12", "more cells than the bricks' 2"),
        (GRID + "drops = '''\n..\n..\n'''", "4:1", "more rows than the bricks' 1"),
        ("# bricks = 'x'\r\nbricks = '''\r\n  RR\r\n  …Q\r\n'''", "4:4", '"Q" = "red"'),
        ('name = \'\'\'\nbricks = 1\'\'\'\n"bricks" = """RQ"""', "3:16", '"Q"'),
        ("bricks = '''\nTitle\nRR'''", "2:1", '"T"'),
        ('bricks = "RR\\nRQ"', "1:10", "line 2, column 2"),
        (GRID + "name = unquoted", "2:8", "not valid TOML"),
        ("bricks = '''\nRR", "2:3", "not valid TOML"),
        pytest.param("a = " + "[" * 5000, "1:1", "deeply nested", id="nested"),
        pytest.param("par = " + "9" * 5000, "1:1", "too long", id="long number"),
        pytest.param("a." * 50_000 + "a = 1", "1:1", "limit of 16", id="deep key"),
        pytest.param("#\n" * 200_001, "200001:1", "limit of 200,000", id="many lines"),
    ],
)
def test_a_fault_is_named_at_its_place_in_the_file(text, place, words):
    message = refusal(text, FILE)
    assert message.startswith(f"{FILE}:{place}: ")
    assert words in message


def test_the_manuals_example_loads():
    manual = (Path(__file__).parents[3] / "docs" / "levels.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert load(example, FILE).cells["drop"].any()


@pytest.mark.parametrize(
    ("text", "cure"),
    [("bricks =\xa0'RR'", "an ordinary space"), ("bricks = “RR”", "a straight quote")],
)
def test_a_word_processors_character_is_named(text, cure):
    assert f"type {cure}" in refusal(text, "a.toml")
