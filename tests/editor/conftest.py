import pytest

from tests.desktop.desktop import desktop  # noqa: F401
from tests.editor.editing import Editing


@pytest.fixture
def editing(game):
    """A new level, open in the editor."""
    return Editing(game)
