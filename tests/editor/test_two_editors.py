"""A draft belongs to its editor for as long as that process lives."""

import subprocess
import sys

import pytest

from tests.editor.editing import Editing

OTHER_EDITOR = """
import sys, time
from pathlib import Path
from glbreakout.editor.drawing.document import Document
from glbreakout.editor.files.drafts import Drafts
from glbreakout.editor.files.level_file import blank
from glbreakout.ui.notices import NoticeBoard

folder = Path(sys.argv[1])
drafts = Drafts(folder, NoticeBoard())
drafts.update(Document(blank(Path("theirs.toml")).level, unsaved=True), None, "")
while not list(folder.glob("*.draft")):
    time.sleep(0.01)
print("kept", flush=True)
input()
"""


@pytest.fixture
def other_editor(home):
    command = [sys.executable, "-c", OTHER_EDITOR, home / "drafts"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdout.readline() == "kept\n"
        yield process
        process.kill()


def test_a_draft_is_offered_only_once_its_editor_is_killed(game, home, other_editor):
    Editing(game)
    assert game.screen == "Editor"
    game.click("Leave")
    other_editor.kill()
    other_editor.wait()
    editing = Editing(game)
    game.click("Restore it")
    assert editing.level.name == "theirs"
    game.click("Leave", "Don't save")
    assert not list((home / "drafts").iterdir())


def test_a_restored_draft_is_not_offered_to_the_next_editor(game, other_editor):
    other_editor.kill()
    other_editor.wait()
    Editing(game)
    game.click("Restore it")
    Editing(game)
    assert game.screen == "Editor"
