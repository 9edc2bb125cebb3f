import re
from codecs import BOM_UTF8

import numpy as np
import pytest

from glbreakout.core.errors import UserError
from glbreakout.level.formats import lbreakout_format
from glbreakout.level.formats.text import MOST_BYTES
from glbreakout.level.model import Level
from glbreakout.level.sources import read_levels
from glbreakout.sim.bricks.kinds import Kind
from glbreakout.sim.powerups.kinds import POWER_UPS, Drop
from tests.level.formats.lbreakout_sets import (
    DEBIAN_SETS,
    as_bytes,
    level_lines,
    needs_debian_sets,
    read_set,
)
from tests.level.reading import contents

ONE, TWO, THREE = level_lines("One", "de", "+"), level_lines("Two", "E*"), level_lines("Three")


def first_cells(bricks, bonuses=""):
    [level] = read_set(level_lines(bricks=bricks, bonuses=bonuses))
    return level.cells.ravel()[: max(len(bricks), len(bonuses))]


def names(readings):
    return [reading.name if isinstance(reading, Level) else None for reading in readings]


def test_a_level_has_its_name_its_author_and_no_drops_by_chance():
    one, two = read_set(ONE + TWO)
    assert (one.name, one.author, one.columns, one.rows) == ("One", "Ann", 14, 18)
    assert not one.chance_drops
    assert one.theme != two.theme


@pytest.mark.parametrize(
    ("chars", "kind", "hits"),
    [
        (". ", Kind.EMPTY, [0, 0]),
        ("E", Kind.WALL, [1]),
        ("#", Kind.METAL, [1]),
        ("@", Kind.CHAOTIC, [1]),
        ("abc", Kind.PLAIN, [1, 2, 3]),
        ("defghijk", Kind.PLAIN, [1] * 8),
        ("v", Kind.INVISIBLE, [4]),
        ("xyz", Kind.REGENERATING, [1, 2, 3]),
        ("*", Kind.EXPLOSIVE, [1]),
        ("!", Kind.GROWING, [1]),
    ],
)
def test_each_brick_has_its_kind_and_strength(chars, kind, hits):
    cells = first_cells(chars)
    assert set(cells["kind"]) == {kind}
    assert cells["strength"].tolist() == hits


def test_plain_bricks_differ_in_colour_and_grown_ones_match_them():
    assert len(np.unique(first_cells("abcdefghijk")["color"], axis=0)) == 11
    assert np.array_equal(first_cells("FGHIJK"), first_cells("fghijk"))


def test_point_bonuses_count_tenfold():
    points = [POWER_UPS[drop].points for drop in first_cells("", "012345")["drop"]]
    assert points == [10 * theirs for theirs in (200, 500, 1000, 2000, 5000, 10_000)]


def test_each_other_bonus_is_its_drop():
    drops = first_cells("", "g+lsmbwp<j*}&?-f>dc~!{W")["drop"]
    assert " ".join(Drop(drop).name.lower() for drop in drops) == (
        "gold_shower widen life sticky energy extra_ball floor laser slow_ball joker bomb magnet"
        " more_time mystery shrink freeze fast_ball darkness chaos ghost dispel bad_magnet"
        " weak_ball"
    )


def test_a_bonus_is_kept_in_an_empty_or_unbreakable_cell():
    assert first_cells(".#@E", "llll")["drop"].tolist() == [Drop.LIFE] * 4


@pytest.mark.parametrize(
    "data",
    [
        as_bytes(["Version: 2.30", *ONE, *TWO]),
        as_bytes(ONE + TWO, "\r\n"),
        as_bytes(ONE + TWO, "\r"),
        as_bytes(ONE + TWO, " \n"),
        as_bytes(ONE + TWO)[:-1],
        BOM_UTF8 + as_bytes(ONE + TWO),
        BOM_UTF8 + as_bytes(["", "Version: 1.00", " ", *ONE, "", "\t", *TWO, "", ""], "\r\n"),
        as_bytes(line + "d" if len(line) == 14 else line for line in ONE + TWO),
        as_bytes(line + " note" if line.endswith(":") else line for line in ONE + TWO),
    ],
    ids=["version", "crlf", "cr", "spaces", "unended", "bom", "blanks", "long rows", "tag text"],
)
def test_every_way_of_saving_gives_the_same_levels(data):
    assert list(map(contents, read_set(data))) == list(map(contents, read_set(ONE + TWO)))


@pytest.mark.parametrize(
    "text", ["", "# 3", "Level: 13", "Bricks:", '"Hi"', "Café", "\x0eA\x0cB", "Wait\x85", "x" * 30]
)
def test_a_name_or_an_author_is_any_latin_1_text(text):
    level, _ = read_set(level_lines(text, author=text) + TWO)
    assert (level.name, level.author) == (text, text)


def test_a_long_name_is_cut_as_lbreakout_cuts_it():
    assert names(read_set(level_lines("x" * 31))) == ["x" * 30]


@pytest.mark.parametrize(
    ("line", "replacement", "complaint"),
    [
        (0, ["level:"], 'Set:42:1: expected "Level:"'),
        (0, [], 'Set:42:1: expected "Level:"'),
        (2, [], 'Set:45:1: expected "Bricks:"'),
        (5, ["..Q..........."], 'Set:47:3: unknown brick "Q"'),
        (5, ["..d"], "Set:47:4: the row has 3 of its 14 cells"),
        (5, [], "Set:63:1: the brick grid has 17 of its 18 rows"),
        (5, ["." * 14] * 2, 'Set:64:1: expected "Bonus:"'),
        (23, [".\x1b............"], 'Set:65:2: unknown bonus "\\x1b"'),
        (40, [], "Set:82:1: the bonus grid has 17 of its 18 rows"),
    ],
)
def test_a_malformed_level_is_placed_and_the_rest_keep_their_numbers(line, replacement, complaint):
    broken = [*TWO[:line], *replacement, *TWO[line + 1 :]]
    readings = read_set(ONE + broken + THREE)
    assert names(readings) == ["One", None, "Three"]
    assert str(readings[1]).startswith(complaint)


def test_malformed_levels_in_a_row_take_a_number_each():
    misspelt = ["Levl:", *TWO[1:]]
    assert names(read_set(ONE[:-1] + misspelt + misspelt + THREE)) == [None, None, None, "Three"]


@pytest.mark.parametrize("kept", range(1, 41))
def test_a_cut_off_level_is_reported(kept):
    assert names(read_set(ONE + TWO[:kept])) == ["One", None]
    assert names(read_set(ONE + TWO[:kept] + THREE)) == ["One", None, "Three"]


def test_stray_text_is_reported_and_renumbers_nothing():
    readings = read_set([*ONE, "now a hard one", *TWO, "The end"])
    assert names(readings) == ["One", "Two", None, None]
    assert str(readings[2]).startswith("Set:42:1: this line belongs to no level")


def test_a_set_past_a_limit_is_refused(monkeypatch):
    with pytest.raises(UserError, match="limit of 16 MB"):
        read_set(as_bytes(ONE).ljust(MOST_BYTES + 1))
    monkeypatch.setattr(lbreakout_format, "MOST_LEVELS", 2)
    assert len(read_set(ONE * 2)) == 2
    with pytest.raises(UserError, match=r"Set:83:1: .* limit of 2;"):
        read_set(ONE * 3)


def test_a_set_in_a_folder_is_known_by_its_content(tmp_path):
    for name in ["Plain", "A.B.C.", "Pack 1.10", "Pack 1.9", "Saved.txt", "Plain~", "Plain.bak"]:
        (tmp_path / name).write_bytes(as_bytes(level_lines(name)))
    (tmp_path / "titled.txt").write_text("Level: 1\nRGB")
    (tmp_path / "todo").write_text("Level: finish it")
    found = [entry.level.name for entry in read_levels(tmp_path)]
    assert found == ["A.B.C.", "Pack 1.9", "Pack 1.10", "Plain", "Saved.txt", "Level: 1"]


def counted(file):
    """Each level's name, bricks, bricks to clear and bonuses, with none of the reader's code."""
    pattern = r"Level:\n.*\n(.*)\nBricks:\n((?:.*\n){18})Bonus:\n((?:.*\n){18})"
    for name, *grids in re.findall(pattern, file.read_text("latin-1") + "\n"):
        bricks, bonuses = (re.sub(r"(?m)(?<=^.{14}).*\n|[. ]", "", grid) for grid in grids)
        yield name.strip(), len(bricks), len(re.sub("[E#@]", "", bricks)), len(bonuses)


@needs_debian_sets
def test_every_installed_level_agrees_with_an_independent_count():
    entries = read_levels(DEBIAN_SETS)
    assert [entry.error for entry in entries if entry.error] == []
    found = {file: [] for file in DEBIAN_SETS.iterdir()}
    for entry in entries:
        level, bonuses = entry.level, np.count_nonzero(entry.level.cells["drop"])
        found[entry.file].append((level.name, level.bricks, level.breakable, bonuses))
    assert found == {file: list(counted(file)) for file in found}
    assert len(entries) > 2000
