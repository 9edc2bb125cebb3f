"""Whatever a file holds, the answer is a level or one clear line."""

import re
from pathlib import Path

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from glbreakout.core.errors import UserError
from glbreakout.level.analysis import walled_in
from glbreakout.level.formats import lbreakout_format
from glbreakout.level.formats.legend import BUILT_IN
from glbreakout.level.formats.toml.toml_format import BRICK_KEYS, KEYS
from glbreakout.sim.bricks.kinds import BRICK
from tests.level.formats.lbreakout_sets import as_bytes, level_lines, read_set
from tests.level.reading import contents, load, refusal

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


SET_LINES = st.sampled_from(["", "Level:", "Bricks:", "Bonus:", "Version:", "." * 14]) | st.text(
    st.characters(max_codepoint=255, exclude_characters="\r\n"), max_size=16
)


def check_reading(reading, file):
    if isinstance(reading, UserError):
        assert re.fullmatch(rf"{file}:[1-9]\d*:[1-9]\d*: .+; .+", str(reading))
        assert str(reading).isprintable()
    else:
        assert reading.cells.dtype == BRICK
        assert walled_in(reading).shape == (reading.rows, reading.columns)


def check_level_or_clear_error(content, file):
    try:
        check_reading(load(content, file), file)
    except UserError as error:
        check_reading(error, file)


def check_set(data):
    try:
        readings = lbreakout_format.read(Path("Set"), data)
    except UserError as error:
        readings = [error]
    assert readings
    for reading in readings:
        check_reading(reading, "Set")


@seeded
@given(st.binary(max_size=40) | st.text(max_size=40), st.sampled_from(["a.txt", "a.toml", "a.lvl"]))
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
    rows = [rows[0].upper(), *rows[1:]]  # in mixed case, "Bo?" is a title
    width = max(map(len, rows))
    expected = np.array([[BUILT_IN[char] for char in row.ljust(width, ".")] for row in rows], BRICK)
    text = ending.join(indent + separator.join(row) for row in rows)
    assert np.array_equal(load(text).cells, expected)
    assert np.array_equal(load(f"bricks = '''{ending}{text}'''", "a.toml").cells, expected)


@seeded
@given(ROWS, SEPARATORS, st.data())
def test_a_typing_mistake_is_found_where_it_is(rows, separator, data):
    rows = ["RRRR", *rows]  # a mistake in the first line may spell a title
    row = data.draw(st.integers(1, len(rows) - 1))
    cell = data.draw(st.integers(0, len(rows[row]) - 1))
    rows[row] = rows[row][:cell] + "Q" + rows[row][cell + 1 :]
    text = "\n".join(" " + separator.join(row) for row in rows)
    column = 2 + cell * (1 + len(separator))
    assert refusal(text).startswith(f"level.txt:{row + 1}:{column}: unknown")
    in_toml = refusal(f"bricks = '''\n{text}'''", "a.toml")
    assert in_toml.startswith(f"a.toml:{row + 2}:{column}: unknown")


@seeded
@given(st.text("00112579  \t\n\n\r,-.x#\xa0\ufeff٣²\x0c\x1c", max_size=30))
def test_text_that_is_nearly_rows_of_numbers(text):
    check_level_or_clear_error(text, "a.lvl")


@seeded
@given(st.binary(max_size=60) | st.lists(SET_LINES, max_size=50).map(as_bytes))
def test_any_bytes_as_a_set(data):
    check_set(data)


@seeded
@given(st.lists(st.tuples(st.integers(0, 1200), st.integers(0, 700), st.binary(max_size=3))))
def test_a_set_with_pieces_replaced(edits):
    data = as_bytes(level_lines() * 2)
    for start, length, replacement in edits:
        data = data[:start] + replacement + data[start + length :]
    check_set(data)


@seeded
@given(st.integers(0, 40), st.integers(0, 1), st.lists(SET_LINES, max_size=1))
def test_a_slip_on_one_line_of_a_set_spoils_no_other_level(line, removed, added):
    first, middle, last = (level_lines(name, name) for name in "abc")
    whole = read_set(first + middle + last)
    if added != ["Level:"]:  # that does begin another level
        middle[line : line + removed] = added
    readings = read_set(first + middle + last)
    assert [contents(readings[at]) for at in (0, 2)] == [contents(whole[at]) for at in (0, 2)]
