import re
from pathlib import Path

import numpy as np
import pytest

from glbreakout.level.formats.legend import BUILT_IN
from glbreakout.level.formats.text import MOST_BYTES, decode
from glbreakout.sim.bricks.kinds import PAINTS, Kind
from tests.level.reading import load, refusal

PLAIN = ".RG.\n....\nB...\nY%XW\n"
COMMAS = ",R,G,\n,,,\nB,,,\nY,%,X,W\n"
FORMS = {
    "lower case": PLAIN.lower(),
    "windows line endings": PLAIN.replace("\n", "\r\n"),
    "old mac line endings": PLAIN.replace("\n", "\r"),
    "unicode line endings": PLAIN.replace("\n", "\u2028"),
    "no last line ending": PLAIN.rstrip(),
    "byte-order mark": "\ufeff" + PLAIN,
    "trailing blanks": PLAIN.replace("\n", " \t\xa0\n") + "\n  \n",
    "indented": "  .RG.\n\n  B...\n  Y%XW",
    "indented by tabs": "\t.RG.\n\t....\n\tB...\n\tY%XW",
    "indented by hard spaces": "\xa0 .RG.\n\n \xa0B\n  Y%XW",
    "short rows": ".RG\n\nB\nY%XW",
    "ellipses": ".RG.\n….\nB…\nY%XW",
    "wide letters": "．ＲＧ．\n\nB\nY％XW",
    "commas": COMMAS,
    "commas and dots": ".,R,G,.\n\nB\nY,%,X,W",
    "quoted fields": '"","R","G",\n,,,\n"B",,,\n"Y","%",X,W',
    "commas and spaces": COMMAS.replace(",", ", "),
    "aligned fields": ' , R , "G" ,\n,,,\nB ,  ,\t,\nY , % , X , W',
    "utf-16": PLAIN.encode("utf-16"),
    "big-endian utf-16": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "windows ansi": ".RG.\r\n….\r\nB…\r\nY%XW".encode("cp1252"),
    "semicolons": COMMAS.replace(",", ";"),
    "tabs": COMMAS.replace(",", "\t"),
    "spaces": "  . R G . \n\n  B . . .\n  Y % X W",
    "excel's separator line": "sep=,\n" + COMMAS,
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_typed_and_pasted_forms_give_the_same_level(text):
    level = load(text)
    assert (level.name, level.columns, level.rows, level.bricks) == ("level", 4, 4, 7)
    assert np.array_equal(level.cells, load(PLAIN).cells)


def test_letters_are_paints():
    names = ["red", "green", "blue", "yellow", "white", "orange", "purple", "cyan"]
    assert load("RGBYWOPC").cells["color"][0].tolist() == [list(PAINTS[name]) for name in names]


def test_symbols_are_kinds():
    cells = load(".%&XM*~^?!$").cells[0]
    kinds = "empty plain plain wall metal explosive regenerating growing invisible chaotic jewel"
    assert [Kind(kind).name.lower() for kind in cells["kind"]] == kinds.split()
    assert cells["strength"][1:3].tolist() == [2, 3]


def test_digits_and_the_hash_are_not_built_in():
    assert not set("0123456789#") & set(BUILT_IN)


def test_blank_lines_above_the_grid_are_empty_rows():
    assert load("\n\nRR").cells["kind"].tolist() == [[0, 0], [0, 0], [1, 1]]


def test_leading_tabs_of_a_spreadsheet_are_cells():
    assert load("\tR\tG\n\tR\tG").cells["kind"].tolist() == [[0, 1, 1], [0, 1, 1]]
    assert load("\tR\nG\t").cells["kind"].tolist() == [[0, 1], [1, 0]]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("First steps\n  RG\n  BY", "First steps"),
        ("Стена\r\nRG\r\nBY", "Стена"),
        ("Level 1,,,,,,,,,,,,,,\nR,G\nB,Y", "Level 1"),
        ('"Fast, then ""fun""",\nR,G\nB,Y', 'Fast, then "fun"'),
    ],
)
def test_a_title_line_becomes_the_name(text, name):
    level = load(text)
    assert (level.name, level.columns, level.rows) == (name, 2, 2)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("RRQR\nGGGG", "1:3", "if this line is a title, put it in double quotes"),
        ("RRQQ\nGGGG", "1:3", 'unknown character "Q"'),
        ("R G B Q\nR G B Y", "1:7", 'unknown character "Q"'),
        ("Title\n  RR\n  R#", "3:4", '[legend]: "#" = "red"'),
        ("1111", "1:1", 'unknown character "1"'),
        ("RRRR\r\n……Q", "2:3", 'unknown character "Q"'),
        ("RRRR\nRРRR", "2:2", "U+0420"),
        ("RRRR\nR²RR", "2:2", '"²"'),
        ("RRRR\nR\x1b[2J", "2:2", "U+001B"),
        ("RR  RR\nGGGGGG", "1:3", "a space is not a cell"),
        ("R   R\nGGGGG", "1:2", "a space is not a cell"),
        ("RRR\n RR", "2:1", "a space is not a cell"),
        ("R G B\nR   B", "2:3", "a space is not a cell"),
        ("R, G, B\nR,  Q, B", "2:5", 'unknown character "Q"'),
        ("R, G, B\nR, G B, R", "2:5", "a space in a grid whose cells have commas"),
        ("R,G,B\nR;G;B", "2:2", "one separator"),
        ("RR,RRR\nGGGGGG", "1:3", "one separator"),
        ("R,G,B\nR,GG,B", "2:3", '"GG" is more than one cell'),
        ("R,G,B\nR,…,B", "2:3", "more than one cell"),
        ("R,G,B\nR,G,Supercalifragilistic", "2:5", "more than one cell"),
        ('R,G\nR,"Q"', "2:4", 'unknown character "Q"'),
        ("", "1:1", "no grid"),
        (" \n\n", "1:1", "no grid"),
        ("z" * 201 + "\nRR", "1:1", "limit of 200"),
        (b"RRR\r\nR\x81R", "1:1", "save it as UTF-8"),
    ],
)
def test_a_fault_is_named_at_its_place_in_the_original_text(text, place, words):
    message = refusal(text)
    assert message.startswith(f"level.txt:{place}: ")
    assert words in message


NAMES = [
    *("Château fort", "é", "Ärger", "Œuf à 5 €", "Ã©", "½ × ¼", "¿Qué?", "Ελιά", "Ω"),
    *("Стена", "Я", "ёж", "Łódź", "城", "🏰 ①"),
]
GRIDS = ["R", "# coding: cp1252", "RR…RR\nGGGGGGG", "*~^?!$%&\n" * 400, "R,G\n,B"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_never_taken_for_another_encoding(encoding):
    for text in (f"{name}\n{grid}" for name in NAMES for grid in GRIDS):
        assert decode(Path("a.txt"), text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Château fort", "é", "Ärger", "Œuf à 5 €", "¿Qué?"])
def test_western_windows_text_is_read(name):
    for text in (f"{name}\n{grid}" for grid in GRIDS):
        assert decode(Path("a.txt"), text.encode("cp1252")) == text


def test_the_cure_for_a_grid_of_digits_leaves_zero_empty():
    digits = "1,0,0,1\n0,1,1,0\n"
    message = refusal(digits)
    assert message.startswith("level.txt:1:1: ")
    legend = "\n".join(re.findall(r'"." = "\w+"', message))
    level = load(f"bricks = '''{digits}'''\n[legend]\n{legend}", "a.toml")
    assert (level.cells["kind"] != Kind.EMPTY).tolist() == [[1, 0, 0, 1], [0, 1, 1, 0]]


def test_the_largest_grid_loads():
    level = load(("RG" * 1024 + "\n") * 2048)
    assert (level.columns, level.rows, level.bricks) == (2048, 2048, 2048**2)
    assert load(",".join(['"R"'] * 2048)).columns == 2048


@pytest.mark.parametrize(
    ("unit", "count", "place"),
    [
        ("R", 2049, "1:2049"),
        ("R", 100_000, "1:2049"),
        ("…", 683, "1:683"),
        ("R,", 2048, "1:4097"),
        ("R ", 100_000, "1:4097"),
        ('"R",', 100_000, "1:8193"),
        ("R\n", 2049, "2049:1"),
    ],
)
def test_a_larger_grid_is_refused_with_the_limit(unit, count, place):
    message = refusal(unit * count)
    assert message.startswith(f"level.txt:{place}: ")
    assert "limit of 2,048" in message


def test_a_file_past_the_size_limit_is_refused():
    assert "16 MB" in refusal(b"R" + b"\n" * MOST_BYTES)
