import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glbreakout.core.errors import UserError
from glbreakout.level.formats.legend import BUILT_IN
from glbreakout.level.formats.toml.toml_format import LAST_VARIETY, LONGEST_PAR, MOST_LEGEND_LINES
from glbreakout.level.formats.toml.toml_writer import to_toml
from glbreakout.level.model import Level
from glbreakout.level.sources import read_levels
from glbreakout.level.themes import Theme
from glbreakout.sim.bricks.kinds import (
    ANY_JEWEL,
    BREAKABLE,
    BRICK,
    KINDS,
    MOST_HITS,
    PAINTS,
    Flow,
    Kind,
    brick,
)
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.powerups.kinds import Drop
from tests.level.formats.lbreakout_sets import DEBIAN_SETS, needs_debian_sets
from tests.level.reading import contents, load

NAMES = st.text(max_size=20) | st.text("a \t\n\r\"'\\#=[].\x7f\x85\u2028\ufeff…", max_size=8)
COLORS = st.none() | st.sampled_from(list(PAINTS.values())) | st.tuples(*[st.integers(0, 255)] * 3)


@st.composite
def bricks(draw):
    kind = draw(st.sampled_from([Kind.EMPTY, *KINDS]))
    hits = draw(st.integers(1, MOST_HITS)) if BREAKABLE[kind] else None
    variety = draw(st.just(ANY_JEWEL) | st.integers(0, LAST_VARIETY))
    flow = draw(st.sampled_from(list(Flow)[:: 1 + (kind == Kind.GEAR)]))
    return brick(kind, draw(COLORS), hits, draw(st.sampled_from(Drop)), variety, flow)


@st.composite
def grids(draw):
    rows, columns = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    top, left, bottom, right = draw(st.tuples(*[st.integers(0, 1)] * 4))
    cells = np.zeros((top + rows + bottom, left + columns + right), BRICK)
    for row, column in np.ndindex(rows, columns):
        cells[top + row, left + column] = draw(bricks() | st.sampled_from(list(BUILT_IN.values())))
    return cells


LEVELS = st.builds(
    Level,
    name=NAMES,
    cells=grids(),
    author=NAMES,
    theme=st.sampled_from(Theme),
    enemies=st.lists(st.sampled_from(EnemyType), max_size=3).map(tuple),
    par_seconds=st.none() | st.integers(1, LONGEST_PAR),
    chance_drops=st.booleans(),
    square=st.booleans(),
)


def check_loads_back(level):
    assert contents(load(to_toml(level), "saved.toml")) == contents(level)


def colourful(count):
    cells = [brick(color=(1, *divmod(number, 256))) for number in range(count)]
    return Level("Many", np.resize(np.array([*cells, *BUILT_IN.values()], BRICK), (65, 65)))


@pytest.mark.parametrize(
    "text",
    [
        """version = 1\nname = "Bare"\ntheme = "velvet"\nbricks = '''\n....\nRG%X\n'''\n""",
        """\
version = 1
name = "Café"
author = "Ann"
theme = "forge"
par = 90
enemies = ["mote", "warden"]
chance_drops = false
bricks = '''
.ttj
Ra.e
'''
drops = '''
w...
.l..
'''

[legend]
a = "#102030"
e = { kind = "explosive", hits = 2 }
j = { kind = "jewel", variety = 5 }
t = "teal"

[drop_legend]
l = "life"
w = "widen"
""",
    ],
    ids=["built-in letters", "everything"],
)
def test_a_tidy_file_is_written_as_it_was(text):
    assert to_toml(load(text, "a.toml")) == text


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(LEVELS)
def test_any_level_loads_back_the_same(level):
    check_loads_back(level)


def test_a_blank_level_and_a_view_of_a_grid_load_back():
    check_loads_back(Level("Blank", np.zeros((1, 1), BRICK)))
    check_loads_back(Level("Turned", load("RGB\n.X$").cells.T[::-1]))


def test_the_campaign_loads_back_the_same():
    for entry in read_levels(None):
        check_loads_back(entry.level)


@needs_debian_sets
def test_every_lbreakout_level_loads_back_the_same():
    for entry in read_levels(DEBIAN_SETS):
        check_loads_back(entry.level)


def test_a_full_legend_loads_back_and_one_more_brick_is_refused():
    check_loads_back(colourful(MOST_LEGEND_LINES))
    with pytest.raises(UserError, match="4,097 different bricks, and a legend holds 4,096"):
        to_toml(colourful(MOST_LEGEND_LINES + 1))


def test_a_name_too_long_to_load_is_refused():
    with pytest.raises(UserError, match="name is over the limit of 200"):
        to_toml(Level("x" * 201, np.zeros((1, 1), BRICK)))
