import random
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from glbreakout.core.errors import UserError
from glbreakout.level.formats.legend import BUILT_IN
from glbreakout.level.formats.toml.toml_format import MOST_LEGEND_LINES
from glbreakout.level.formats.toml.toml_update import updated
from glbreakout.level.formats.toml.toml_writer import to_toml
from glbreakout.level.sources import read_levels
from glbreakout.level.themes import Theme
from glbreakout.sim.bricks.kinds import BRICK, PAINTS, Kind, brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.powerups.kinds import Drop
from tests.level.formats.hand_written import CASTLE
from tests.level.formats.test_toml_writer import colourful
from tests.level.reading import contents, load

TEAL, GOLD = brick(color=PAINTS["teal"]), brick(color=PAINTS["gold"], hits=2)
RED, BLUE, NOTHING = BUILT_IN["R"], BUILT_IN["B"], BUILT_IN["."]
RED_WIDEN = brick(color=PAINTS["red"], drop=Drop.WIDEN)


def saved(text, cells=(), size=None, **details):
    data = text if isinstance(text, bytes) else text.encode()
    level = load(data, "a.toml")
    grid = np.zeros(size or level.cells.shape, BRICK)
    kept = level.cells[: len(grid), : grid.shape[1]]
    grid[: len(kept), : kept.shape[1]] = kept
    for cell, record in dict(cells).items():
        grid[cell] = record
    level = replace(level, cells=grid, **details)
    content = updated(data, level, Path("a.toml"))
    assert contents(load(content, "a.toml")) == contents(level)
    return content if isinstance(text, bytes) else content.decode()


@pytest.mark.parametrize(
    ("edit", "changes"),
    [
        ({}, {}),
        ({"cells": {(1, 1): GOLD}}, {"R..R": "Rg.R"}),
        ({"cells": {(1, 1): BUILT_IN["X"]}}, {"R..R": "R#.R"}),
        ({"cells": {(1, 1): brick(Kind.JEWEL, variety=5, drop=Drop.LIFE)}}, {"R..R": "Rz.R"}),
        ({"cells": {(1, 1): TEAL}}, {"R..R": "Rt.R", "yet\n": 'yet\nt = "teal"\n'}),
        ({"name": "Keep"}, {"Castle": "Keep"}),
        ({"author": "Ann"}, {'"]\n': '"]\nauthor = "Ann"\n'}),
        ({"size": (3, 5)}, {"#gg#\nR..R\n": "#gg#.\nR..R.\n.....\n"}),
        ({"size": (1, 3)}, {"#gg#\nR..R\n": "#gg\n"}),
        (
            {"cells": {(1, 0): RED_WIDEN}},
            {
                "# older": "drops = '''\n....\nw...\n'''\n# older",
                "yet\n": 'yet\n\n[drop_legend]\nw = "widen"\n',
            },
        ),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_only_what_was_edited_changes(edit, changes, newline):
    expected = CASTLE
    for old, new in changes.items():
        expected = expected.replace(old, new)
    assert saved(CASTLE.replace("\n", newline), **edit) == expected.replace("\n", newline)


GRIDS = {  # before and after the middle of the second row is painted blue
    "'''\n  RGR  \n  R.R\n  '''": "'''\n  RGR  \n  RBR\n  '''",
    "'''\n\trgr\n\tr\n'''": "'''\n\trgr\n\trb\n'''",
    "'''\n RGR\n\n R'''": "'''\n RGR\n .B\n R'''",
    "'''\nR G R\nR . R\n'''": "'''\nR G R\nR B R\n'''",
    "'''\nR,G,R\nR,,R\n'''": "'''\nR,G,R\nR,B,R\n'''",
    "'''\nR;G;;\n;;;\n'''": "'''\nR;G;;\n;B;;\n'''",
    "'''\nR\tG\tR\n\t\tR\n'''": "'''\nR\tG\tR\n\tB\tR\n'''",
    """'''\n"R","G"\n"R",,"R"\n'''""": """'''\n"R","G"\n"R","B","R"\n'''""",
    "'''\nR…\n…R\n'''": "'''\nR…\n.B.R\n'''",
    "'''\nＲＧＲ\nＲ.Ｒ\n'''": "'''\nＲＧＲ\nＲBＲ\n'''",
    '"RGR\\nR.\\u0052"': '"RGR\\nRB\\u0052"',
    '"""\nR\\tG\nR\\t.\\\n   \\tR\n"""': '"""\nR\\tG\nR\\tB\\\n   \\tR\n"""',
}


@pytest.mark.parametrize(("before", "after"), GRIDS.items())
def test_a_grid_keeps_its_style(before, after):
    assert saved(f"bricks={before} # mine", {(1, 1): BLUE}) == f"bricks={after} # mine"


def test_new_rows_and_columns_are_written_in_the_grids_style():
    assert saved("bricks = '''\n  R G\n  B Y\n  '''", size=(3, 3)) == (
        "bricks = '''\n  R G .\n  B Y .\n  . . .\n  '''"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_keeps_its_encoding(encoding):
    text = CASTLE.replace("Castle", "Château…")
    expected = text.replace("R..R", "RR.R").encode(encoding)
    assert saved(text.encode(encoding), {(1, 1): RED}) == expected


def test_each_line_keeps_its_own_ending():
    text = "# a\r\nbricks = '''\nRG\r\nRR\r'''\n"
    assert saved(text, {(1, 0): BLUE}) == text.replace("RR", "BR")


def test_a_new_legend_line_goes_under_the_last_one():
    text = "bricks = 'a'\n[legend]\n  a = 'red'\n\n# about drops\n[drop_legend]\n"
    expected = text.replace("'a'", "'t'").replace("'red'\n", "'red'\n  t = \"teal\"\n")
    assert saved(text, {(0, 0): TEAL}) == expected


def test_a_drop_stays_where_its_author_put_it():
    text = (
        "bricks = 'aR'\ndrops = '.w'\ndrop_legend.w = 'widen'\n[legend]\na = { drop = 'widen' }\n"
    )
    blue_widen = brick(color=PAINTS["blue"], drop=Drop.WIDEN)
    assert saved(text, {(0, 1): blue_widen}) == text.replace("aR", "aB")
    assert saved(text, {(0, 1): RED}) == text.replace("'.w'", "'..'")
    new_line = 'l = { color = "blue", drop = "widen" }\n'
    assert saved(text, {(0, 0): blue_widen}) == text.replace("aR", "lR") + new_line


def test_a_file_with_no_name_keeps_its_levels_name_under_another():
    level = load("bricks = 'R'\n", "old.toml")
    assert updated(b"bricks = 'R'\n", level, Path("new.toml")) == b"bricks = 'R'\nname = \"old\"\n"


def test_a_full_legend_gives_up_only_a_line_that_is_unused():
    text = to_toml(colourful(MOST_LEGEND_LINES))
    assert saved(text, {(63, 0): TEAL}).count("\n") == text.count("\n")
    with pytest.raises(UserError, match="4,097 different bricks"):
        saved(text, {(0, 0): TEAL})


def test_one_painted_cell_is_one_character_in_every_campaign_level():
    for entry in read_levels(None):
        text = entry.file.read_text("utf-8")
        grids = [cells.copy() for cells in entry.level.grids]
        grid = next(cells for cells in grids if cells["kind"].any())
        cell = tuple(np.argwhere((grid["kind"] > 0) & (grid["drop"] == Drop.NONE))[0])
        grid[cell] = NOTHING
        groups = (replace(g, cells=c) for g, c in zip(entry.level.groups, grids[1:], strict=True))
        after = saved(text, np.ndenumerate(grids[0]), groups=tuple(groups))
        assert sum(old != new for old, new in zip(text, after, strict=True)) == 1


FILES = [
    CASTLE,
    *(f"# top\nbricks = {grid} # after" for grid in GRIDS),
    "name = 'A'  # top\nauthor = '''B'''\nbricks = 'RG'\nlegend = { q = 'gold' } # after\n",
    "legend.q = 'gold' # top\nbricks = '''q.\n.q'''\ndrops = '' # after\n[drop_legend]",
    "bricks = '''\nq q\n qq\n'''\n[legend]\n' ' = 'empty'\n'.' = 'red' # dot\nq = 'wall'",
    'bricks = """\n\\\\\\"\'\n"""\n[legend]\n\'\\\' = "red"\n\'"\' = "blue"\n"\'" = "teal" # end\n',
    "bricks = '''\n'R\n'''\n[legend]\n\"'\" = 'teal' # quote\n',' = 'blue'\n",
    "bricks = '''\nq,q,q\nq,,q\nq\n'''\ndrops = '''\n  w\n\n'''\n[legend.q] # own\n"
    "drop = 'life'\n[drop_legend]\nw = 'widen'\n[legend.u]\nkind = 'metal' # unused\n",
]
BRICKS = [RED, BLUE, NOTHING, NOTHING, TEAL, GOLD, brick(Kind.JEWEL, variety=5), brick(Kind.WALL)]


def random_edit(rng, level):
    size = rng.choice([level.cells.shape, (rng.randint(1, 5), rng.randint(1, 5))])
    cells = {}
    for _ in range(rng.choice([0, 1, 3, 20])):
        record = rng.choice([*BRICKS, *level.cells.flat]).copy()
        record["drop"] = rng.choice([record["drop"], Drop.NONE, Drop.WIDEN, Drop.LIFE])
        cells[rng.randrange(size[0]), rng.randrange(size[1])] = record
    text = "".join(rng.choices("a '\"\\#\n\t\x1b\x85\u2028é", k=rng.randrange(5)))
    details = {
        "name": text,
        "author": text[::-1],
        "theme": rng.choice(list(Theme)),
        "chance_drops": False,
        "par_seconds": rng.choice([None, 5]),
        "enemies": (rng.choice(list(EnemyType)),),
    }
    return {"cells": cells, "size": size, **dict(rng.sample(list(details.items()), 2))}


@pytest.mark.parametrize("number", range(len(FILES)))
def test_any_edits_load_back_as_the_edited_level_and_keep_the_comments(number):
    rng = random.Random(number)
    comments = re.findall(r"# \w.*", FILES[number])
    for _ in range(20):
        text = FILES[number]
        for _ in range(3):
            text = saved(text, **random_edit(rng, load(text, "a.toml")))
            assert all(comment in text for comment in comments)
