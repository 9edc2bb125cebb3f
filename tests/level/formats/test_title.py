"""A first line is a title, a row, or said to be either."""

import pytest

from tests.level.reading import load, refusal, warning

GRID = "RRRRRRRRRRRRRR\nGGGGGGGGGGGGGG\n"
TITLES = [
    *("Combo", "Tower", "Boom!", "Rainbow", "Box", "Crown", "Wow", "Bomb", "Copy", "Robot"),
    *("Power", "Arrow", "Gem", "Moon", "Cross", "Worm", "Go!", "Why?", "Big box"),
    *("Room 101", "Row 1", "Mr. Big", "Bob's room", "X-ray", "Wow, wow", "*Boom*"),
    *("Boooom!", "Crypt", "Pyramid", "Gray Box", "Cowboy", "Yo-yo", "Crème", "TOWER"),
    *("BIG BOX 2", "tower", "my room", "Level 1", "LEVEL ONE", "Lvl 3", "1", "1-1", "1984"),
    *("#7", "III", "<3", "=== Level 1 ===", "--- The End ---", "# Castle", "// Maze"),
    *("[Boss]", "<Castle>", "Level: 2", "L E V E L", "Mississippi", "Стена", "Κάστρο", "城"),
    *("🏰", "Zzz"),
]


@pytest.mark.parametrize("title", TITLES)
def test_an_ordinary_title_is_the_name(title):
    text = f"{title}\n{GRID}"
    assert (load(text).name, load(text).bricks, warning(text)) == (title, 28, None)


@pytest.mark.parametrize("line", ["Combo", "Combo,,,", '"Combo","","",""'])
def test_a_title_in_a_spreadsheet(line):
    level = load(f"{line}\nR,G,B,Y\nR,G,B,Y")
    assert (level.name, level.bricks) == ("Combo", 8)


def test_a_capital_marks_a_title_over_a_lower_case_grid():
    assert load(f"Combo\n{GRID.lower()}").name == "Combo"


@pytest.mark.parametrize(
    "row",
    [
        "RGBYWO",
        "ROYGBP",
        "rgbywo",
        "rrrr",
        "RrRrRr",
        "Rrrr",
        "Rgby",
        "ROROROR",
        "..oyo..",
        "OO",
        "**",
    ],
)
def test_a_row_stays_a_row(row):
    text = f"{row}\nGGGGGG\n"
    assert (load(text).name, load(text).rows, warning(text)) == ("level", 2, None)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("--RR--\nGGGGGG", 1),
        ("--RR--\nGGGGGGGGGG", 1),
        ("########\nGGGGGGGG", 1),
        ("########\nGGGGGG", 1),
        ("##  ##\nGGGGGG", 1),
        ("_R__R_\nGGGGGG", 1),
        ("+----+\nGGGGGG", 1),
        ("00RR00\nGGGGGG", 1),
        ("██████\nGGGGGG", 1),
        ("AAAAAA\nGGGGGG", 1),
        ("1221\n211112", 1),
        ("0,0,R,0\nR,G,B,Y", 1),
        ("# # # #\nR G B Y", 1),
        ("R,G,Red,Y\nR,G,B,Y", 5),
        ("RRRERR\nGGGGGG", 4),
        ("RRER\nGGGGGG", 3),
        ("ROYGBV\nGGGGGG", 6),
        ("..ROE\nGGGGGG", 5),
        ("TOWER\nGGGGG", 1),
    ],
)
def test_a_broken_first_row_is_an_error_that_says_how_to_write_a_title(text, column):
    assert refusal(text).startswith(f"level.txt:1:{column}: ")
    assert "if this line is a title, put it in double quotes" in refusal(text)


@pytest.mark.parametrize(
    ("line", "read_as"),
    [
        ("COMBO", "row"),
        ("BOOM!", "row"),
        ("boom", "row"),
        ("combo", "title"),
        ("Boom", "title"),
        ("1984", "title"),
    ],
)
def test_a_line_that_could_be_either_is_said_to_be_and_quotes_settle_it(line, read_as):
    assert f"is read as a {read_as}" in warning(f"{line}\nRRRR")
    assert load(f"{line}\nRRRR").rows == (2 if read_as == "row" else 1)
    assert (load(f'"{line}"\nRRRR').name, warning(f'"{line}"\nRRRR')) == (line, None)
