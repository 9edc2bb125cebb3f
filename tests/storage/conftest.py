import tempfile
from pathlib import Path

import pytest

from glbreakout.storage.store import Store


@pytest.fixture
def folder():
    """Not tmp_path, whose parents are closed to a process that has given up root."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_store(folder, notices):
    opened = []

    def open_one(where=folder):
        opened.append(Store(where, notices))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()
