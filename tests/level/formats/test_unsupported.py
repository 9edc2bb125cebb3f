"""A file that is not read gets its true cause, alone or in a folder."""

import json

import pytest

from glbreakout.cli.main import main
from glbreakout.level.sources import read_levels
from glbreakout.modes.level_set import AVALANCHE, LevelSet
from tests.level.formats.lbreakout_sets import as_bytes, level_lines
from tests.level.formats.pictures import encoded, quartered

PICTURE = encoded(quartered())
ZIP = b"PK\3\4\x14\0\0\0\x08\0"


def folder_of(path, files):
    for name, data in files.items():
        (path / name).write_bytes(data)
    return read_levels(path)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("level.json", b'{\n "width": 2,\n "cells": [\n  1,\n  0\n ]\n}', "JSON"),
        ("level.txt", b"[[1, 0], [0, 1]]", "JSON"),
        ("level.toml", '{"bricks": "RR"}'.encode("utf-16"), "JSON"),
        ("level.lvl", b'[\n"RRR",\n"GGG"\n]', "JSON"),
        ("level.tmx", b'<?xml version="1.0"?>\n<map/>', "XML"),
        ("level.txt", b"<level>\n <row>RR</row>\n</level>", "XML"),
        ("art.svg", b'<?xml version="1.0"?>\n<svg></svg>', "an SVG drawing"),
        ("level.txt", b"{\\rtf1\\ansi\nRRR}", "rich text"),
        ("level.xlsx", ZIP, "a spreadsheet"),
        ("level.csv", ZIP, "a ZIP archive"),
        ("level.txt", bytes(range(256)), "a binary file"),
        ("level.lvl", b"\1\0\2\0\0\0", "a binary file"),
        ("Set.txt", as_bytes(level_lines()).decode().encode("utf-16"), "an LBreakout set"),
    ],
)
def test_the_cause_is_what_the_file_is(tmp_path, name, data, cause):
    [in_folder] = folder_of(tmp_path, {name: data})
    [alone] = read_levels(tmp_path / name)
    assert f"{name}:1:1: this is {cause}" in alone.error
    assert in_folder.error == alone.error


@pytest.mark.parametrize("data", [b"[Boss]\nRRQ", b"<Castle>\nRRQ", b"RR\nRR\0"])
def test_a_grid_with_a_slip_is_not_taken_for_something_else(tmp_path, data):
    assert ":2:3: " in folder_of(tmp_path, {"a.txt": data})[0].error


def test_what_looks_like_a_level_is_reported_after_the_levels(tmp_path):
    skipped = {
        "a.level": b"Title\nRRGG\nBBYY",
        "b": b"1 0 1\n0 1 0\n",
        "c.psd": b"8BPS\0\1\0\0",
        "credits.png": PICTURE,
        "notes.toml": b"bricks = 'RG'",
    }
    level, *others = folder_of(tmp_path, skipped | {"z.txt": b"RG"})
    assert (level.index, level.level.name) == (1, "z")
    assert [entry.file.name for entry in others if entry.skipped] == list(skipped)


def test_a_reported_file_leaves_a_folder_of_pictures_an_avalanche(tmp_path):
    assert folder_of(tmp_path, {"a.png": PICTURE, "b.psd": b"8BPS"})[1].skipped
    assert LevelSet.open(tmp_path).mode == AVALANCHE


def test_papers_copies_and_companions_are_passed_over(tmp_path):
    others = {
        "README.txt": b"My levels\n=========\nHave fun with these.",
        "a.xlsx": ZIP,
        "a.csv.orig": b"R,G\nB,Y\nR,R",
        "b.png.supplemental-metadata.json": b'{"title": "b"}',
        "Thumbs.db": bytes(range(256)),
        "music.ogg": b"OggS\0\2\0\0",
        "empty": b"",
    }
    entries = folder_of(tmp_path, others | {"a.csv": b"R,G", "b.png": PICTURE})
    assert [entry.file.name for entry in entries] == ["a.csv", "b.png"]


def test_check_shows_a_readers_warning(tmp_path, capsys):
    (tmp_path / "a.lvl").write_text("2 2\n2 2 2")
    assert main(["check", str(tmp_path)]) == main(["check", str(tmp_path), "--json"]) == 0
    _, as_text, as_json = capsys.readouterr().out.splitlines()
    assert "line 2 is cut" in as_text and "line 2 is cut" in json.loads(as_json)["warnings"][0]
