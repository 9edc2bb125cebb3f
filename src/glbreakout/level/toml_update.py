"""Saves an edited level into the TOML file that it came from, changing only what was edited."""

from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.core.text_file import TextFile
from glbreakout.level import toml_format
from glbreakout.level.lettered_grid import LetteredGrid
from glbreakout.level.model import Level
from glbreakout.level.text import check_size
from glbreakout.level.toml_document import Value
from glbreakout.level.toml_editing import TomlEditor
from glbreakout.level.toml_writer import (
    keys_of,
    settings_of,
)
from glbreakout.sim.arrays import Ints
from glbreakout.sim.bricks import BRICK
from glbreakout.sim.powerups import Drop

LINE_ENDING = "\r\n|[\r\n\x85\u2028\u2029]"  # as levels are read
DROP_SHIFT = 56  # the drop is the last byte of a brick's key
BRICK_BITS = (1 << DROP_SHIFT) - 1


class NotALevelError(Exception):
    pass


def updated(data: bytes, level: Level, target: Path) -> bytes:
    """What to write to `target`, given the `data` of the file that the level came from.

    Raises NotALevelError if there is no level in the data, and UserError if this one can't be held.
    """
    try:
        [old] = toml_format.read(target, data)
    except UserError:
        raise NotALevelError from None
    if _same(old, level):
        return data
    file = TextFile.decode(data, LINE_ENDING)
    assert file is not None
    document = Value.parse(target, file.text)
    # A grid's style may not suit its new cells: a single column has no room for commas.
    for keep_style in (True, False):
        content = file.encode(_updated_text(document, old, level, keep_style))
        check_size(target, content)
        with suppress(UserError):
            if _same(toml_format.read(target, content)[0], level):
                return content
    raise UserError(f"{target.name} would not load back as this level, so it is not saved")


def _same(first: Level, second: Level) -> bool:
    details = (field.name for field in fields(Level) if field.name != "cells")
    return all(getattr(first, name) == getattr(second, name) for name in details) and (
        np.array_equal(keys_of(first.cells), keys_of(second.cells))
    )


def _updated_text(document: Value, old: Level, level: Level, keep_style: bool) -> str:
    typed, editor = document.raw, TomlEditor(document.source)
    before, after = settings_of(old), settings_of(level)
    added = {}
    for key, source in after.items():
        if source == before[key]:
            continue
        if key not in typed:
            added[key] = source
        elif not source:
            editor.remove(key)
        elif isinstance(typed[key], str):
            editor.change_string(key, Value.parse(document.file, f"text = {source}").raw["text"])
        else:
            editor.change(key, source)

    brick_legend, drop_legend = toml_format.legends_of(document)
    brick_keys = keys_of(np.array(list(brick_legend.values()), BRICK)).tolist()
    bricks = LetteredGrid(
        document, "bricks", "legend", dict(zip(brick_legend, brick_keys, strict=True))
    )
    drops = LetteredGrid(document, "drops", "drop_legend", drop_legend)
    _draw(keys_of(level.cells), bricks, drops)
    texts = {grid.key: grid.text(keep_style) for grid in (bricks, drops) if grid.is_changed}
    for key in texts.keys() & typed.keys():
        editor.change_string(key, texts[key])
    for char in bricks.letters_to_give_up():
        editor.remove_from_legend(bricks.heading, char)

    if "drops" in texts and "drops" not in typed:
        editor.add({"drops": f"'''\n{texts['drops']}'''"}, after="bricks")
    keys = list(typed)
    above_grid = [key for key in keys[: keys.index("bricks")] if after.get(key)]
    editor.add(added, after=above_grid[-1] if above_grid else "bricks")
    for grid in (bricks, drops):
        editor.add_to_legend(grid.heading, grid.new_lines)
    return editor.text()


def _draw(wanted: Ints, bricks: LetteredGrid, drops: LetteredGrid) -> None:
    """A drop is part of a brick's line in the legend or is in the grid of drops. It stays there."""
    rows, columns = wanted.shape
    bricks.resize(rows, columns)
    drops.resize(rows, columns)
    written, laid_over = bricks.meanings(), drops.meanings()
    shown = np.where(laid_over, written & BRICK_BITS | laid_over << DROP_SHIFT, written)
    changed = shown != wanted
    wanted, written, laid_over = wanted[changed], written[changed], laid_over[changed]

    drop, bare = wanted >> DROP_SHIFT, wanted & BRICK_BITS
    in_legend = (laid_over == Drop.NONE) & (
        (written >> DROP_SHIFT == drop) | np.isin(wanted, list(bricks.legend.values()))
    )
    letter_stays = (written & BRICK_BITS == bare) & (drop != Drop.NONE)
    bricks.put(changed, np.where(in_legend, wanted, np.where(letter_stays, written, bare)))
    drops.put(changed, np.where(in_legend, Drop.NONE, drop))
    bricks.write_out_new_cells()
    drops.trim()
