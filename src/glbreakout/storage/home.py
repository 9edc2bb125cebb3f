"""Locates the player's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Only names the folder: whatever saves there first creates it."""
    if chosen := os.environ.get("GLBREAKOUT_HOME"):
        return Path(chosen)
    return user_data_path("glbreakout", appauthor=False)
