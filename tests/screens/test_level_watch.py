import pytest

from glbreakout.core.file_stamp import stamp_of
from glbreakout.screens.play.level_watch import LevelWatch


@pytest.fixture
def file(tmp_path):
    (tmp_path / "level.txt").write_text("RRR")
    return tmp_path / "level.txt"


def reports(watch, frames=60):
    return sum(watch.poll(1 / 60) for _ in range(frames))


def test_each_save_is_reported_once(file):
    watch = LevelWatch(file, stamp_of(file))
    assert reports(watch) == 0
    for text in ("GGGG", "B"):
        file.write_text(text)
        assert reports(watch) == 1


def test_a_file_that_is_moved_aside_and_replaced_is_reported_when_it_is_back(file):
    watch = LevelWatch(file, stamp_of(file))
    file.rename(file.with_suffix(".bak"))
    assert reports(watch) == 0
    file.write_text("GGG")
    assert reports(watch) == 1


def test_a_file_is_not_reported_while_it_is_still_being_written(file):
    watch = LevelWatch(file, stamp_of(file))
    for length in range(4, 20):
        file.write_text("G" * length)
        assert reports(watch, frames=6) == 0
    assert reports(watch) == 1
