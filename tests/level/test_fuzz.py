"""Whatever a file holds, the answer is a level or one clear line."""

import re

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from glbreakout.core.errors import UserError
from glbreakout.level.analysis import walled_in
from glbreakout.level.legend import BUILT_IN
from glbreakout.level.toml_format import BRICK_KEYS, KEYS
from glbreakout.sim.bricks import BRICK
from tests.level.reading import load, refusal

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

GRID_LIKE = st.text('RRgg..X$,,;\t  \n\n\r"…\xa0\ufeffＲ，Q1\x00\x0c', max_size=30)
VALUES = st.recursive(
    st.sampled_from(["1", "-1", "99", "1.5", "true", "07:32:00", "'red'", "'jewel'", "'#12'"])
    | st.sampled_from(["'mote'", "'life'", '"\\u0052"', "''", "'''\nRa\n..'''"])
    | GRID_LIKE.map("'''{}'''".format),
    lambda inner: (
        st.lists(inner, max_size=2).map(lambda items: "[\n" + ",\n".join(items) + "]")
        | st.builds("{{{} = {}}}".format, st.sampled_from([*BRICK_KEYS, "a", "' '"]), inner)
    ),
    max_leaves=4,
)
ROWS = st.lists(st.text(sorted(BUILT_IN), min_size=2, max_size=6), min_size=1, max_size=5)
SEPARATORS = st.sampled_from(["", ",", ";", "\t", " "])


def check_level_or_clear_error(content, file):
    try:
        level = load(content, file)
    except UserError as error:
        assert re.fullmatch(rf"{file}:[1-9]\d*:[1-9]\d*: .+; .+", str(error))
        assert str(error).isprintable()
    else:
        assert level.cells.dtype == BRICK
        assert walled_in(level).shape == (level.rows, level.columns)


@seeded
@given(st.binary(max_size=40) | st.text(max_size=40), st.sampled_from(["a.txt", "a.toml"]))
def test_any_bytes(content, file):
    check_level_or_clear_error(content, file)


@seeded
@given(GRID_LIKE)
def test_text_that_is_nearly_a_grid(text):
    check_level_or_clear_error(text, "a.txt")


@seeded
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2))
def test_toml_with_any_values(values):
    lines = (f"{key} = {value}" for key, value in ({"bricks": "'RG'"} | values).items())
    check_level_or_clear_error("\n".join(lines), "a.toml")


@seeded
@given(ROWS, SEPARATORS, st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from(["", "  "]))
def test_every_way_of_writing_a_grid_gives_its_bricks(rows, separator, ending, indent):
    width = max(map(len, rows))
    expected = np.array([[BUILT_IN[char] for char in row.ljust(width, ".")] for row in rows], BRICK)
    text = ending.join(indent + separator.join(row) for row in rows)
    assert np.array_equal(load(text).cells, expected)
    assert np.array_equal(load(f"bricks = '''{ending}{text}'''", "a.toml").cells, expected)


@seeded
@given(ROWS, SEPARATORS, st.data())
def test_a_typing_mistake_is_found_where_it_is(rows, separator, data):
    row = data.draw(st.integers(0, len(rows) - 1))
    cell = data.draw(st.integers(0, len(rows[row]) - 1))
    rows[row] = rows[row][:cell] + "Q" + rows[row][cell + 1 :]
    text = "\n".join(" " + separator.join(row) for row in rows)
    column = 2 + cell * (1 + len(separator))
    assert refusal(text).startswith(f"level.txt:{row + 1}:{column}: unknown")
    in_toml = refusal(f"bricks = '''\n{text}'''", "a.toml")
    assert in_toml.startswith(f"a.toml:{row + 2}:{column}: unknown")
