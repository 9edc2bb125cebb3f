# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy>=2.0", "pillow>=10.1", "scipy>=1.13", "shapely>=2.1", "uharfbuzz>=0.45"]
# ///
"""Draws everything in textures/. Needs Debian's fonts-inter.

uv run tools/make_textures.py
"""

import json
import sys
from pathlib import Path

from art import (
    bosses,
    creatures,
    emblems,
    font,
    gems,
    logo,
    pictograms,
    relief,
    signals,
    window_icon,
)
from art.atlas import pack

ROOT = Path(__file__).resolve().parent.parent
TEXTURES = ROOT / "textures"


def drop_names() -> list[str]:
    sys.path.insert(0, str(ROOT / "src"))
    from glbreakout.sim.powerups.kinds import Drop

    return [drop.name.lower() for drop in Drop if drop != Drop.NONE]


def write_index(name: str, index: dict[str, object]) -> None:
    text = json.dumps({"version": 1, **index}, ensure_ascii=False, separators=(",", ":"))
    (TEXTURES / name).write_bytes(f"{text}\n".encode())


def make_atlas() -> None:
    reliefs = pictograms.cells(drop_names())
    for family in (gems, emblems, signals, creatures, bosses, logo):
        reliefs |= family.cells()
    sprites = {name: cell.texels() for name, cell in reliefs.items()}
    image, cells = pack(sprites, gutter=8, blank=(0, 128, 128, 0))
    image.save(TEXTURES / "atlas.png", optimize=True)
    write_index("atlas.json", {"spread": relief.SPREAD, "cells": cells})


def make_font() -> None:
    image, index = font.bake()
    image.save(TEXTURES / "font.png", optimize=True)
    write_index("font.json", index)


if __name__ == "__main__":
    make_atlas()
    make_font()
    window_icon.draw().save(TEXTURES / "icon.png", optimize=True)
