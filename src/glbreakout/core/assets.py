"""Locates the asset folders: shaders/, levels/ and textures/."""

from pathlib import Path


def asset_folder(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout keeps it at the root."""
    package = Path(__file__).resolve().parents[1]
    bundled = package / name
    return bundled if bundled.is_dir() else package.parents[1] / name
