import pytest

from glbreakout.level.sources import read_levels
from glbreakout.sim.bricks.kinds import PAINTS, Kind
from tests.level.reading import contents, load, refusal, warning

PLAIN = "1 2 0\n0 0 0\n5 0 7\n"


def test_one_is_a_wall_and_higher_numbers_are_colours_of_one_hit():
    [cells] = load("0 1 2 3 4 5 6 10 " + "9" * 5000, "a.lvl").cells
    assert cells["kind"].tolist() == [Kind.EMPTY, Kind.WALL] + [Kind.PLAIN] * 7
    assert set(cells["strength"][2:]) == {1}
    paints = ["blue", "green", "yellow", "orange", "white", "white", "white"]
    assert [tuple(color) for color in cells["color"][2:]] == [PAINTS[paint] for paint in paints]


@pytest.mark.parametrize(
    "text",
    [
        "1 2 0\r\n0 0 0\r\n5 0 7",
        "\ufeff\n \n 1\t2  0 \n0 0 0\t\n5 0 7\n\n\n",
        "01 002 00\n0 0 0\n5 0 12\n",
        "1 2 0\n0 0 0 3 3\n5 0 7 1\n",
        "1 2 0 // top\n0 0 0 # row 2\n5 0 7;\n",
        "1 2 0\n0\n5 0 7\n",
        "1 2 0\n\n5 0 7\n",
    ],
    ids=["crlf", "blanks", "zeros", "surplus", "remarks", "short row", "blank row"],
)
def test_every_way_of_writing_gives_the_same_level(text):
    assert contents(load(text, "a.lvl")) == contents(load(PLAIN, "a.lvl"))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" \n", "1:1: the file has no grid"),
        ("\nMy level\n1 2", '2:1: "My" is not a number'),
        ("1,2,3\n1,2,3", '1:2: ",2,3" is not a number'),
        ("1 2 x\n1 2 3", '1:5: "x" is not a number'),
        ("1 2 3\n1 -1 3", '2:3: "-1" is not a number'),
        ("11011\n22022", '1:1: "11011" would be one brick'),
        ("2 " * 2049, "1:1: the row has more cells than the limit of 2,048"),
        ("2\n" * 2049, "2049:1: the grid has more rows than the limit of 2,048"),
    ],
    ids=["empty", "title", "commas", "slip", "negative", "run together", "wide", "tall"],
)
def test_what_would_be_misread_is_refused(text, complaint):
    assert refusal(text, "a.lvl").startswith(f"a.lvl:{complaint}")


def test_only_the_extension_says_that_digits_are_of_this_format(tmp_path):
    for name in ("one.LVL", "two.txt"):
        (tmp_path / name).write_text(PLAIN)
    one, two = read_levels(tmp_path)
    assert (one.level.name, one.level.breakable, one.level.chance_drops) == ("one", 3, True)
    assert "[legend]" in two.error


def test_rows_that_are_cut_are_named():
    assert "lines 2, 3, 4 are cut" in warning("3 5 1\n2 2 2 2 2\n0 0 0 0 0\n3 3 3 3 3", "a.lvl")
    assert "line 4 is cut" in warning("\n2 2\n2 2\n2 2 2", "a.lvl")
    assert "9 and 92 more" in warning("2\n" + "2 2\n" * 100, "a.lvl")
    assert warning(PLAIN, "a.lvl") is None


def test_levels_vary_in_theme():
    assert len({load("2 " * width, "a.lvl").theme for width in range(1, 10)}) > 2
