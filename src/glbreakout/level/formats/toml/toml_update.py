"""Saves an edited level into the TOML file that it came from, changing only what was edited."""

from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

import numpy as np

from glbreakout.core.errors import UserError, printable
from glbreakout.core.text_file import TextFile
from glbreakout.level.formats.text import LINE_ENDINGS, check_size
from glbreakout.level.formats.toml import toml_format
from glbreakout.level.formats.toml.editable_grid import EditableGrid
from glbreakout.level.formats.toml.toml_document import Value
from glbreakout.level.formats.toml.toml_editing import TomlEditor
from glbreakout.level.formats.toml.toml_strings import value_of
from glbreakout.level.formats.toml.toml_writer import (
    BRICK_BITS,
    DROP_SHIFT,
    packed,
    packed_legend,
    settings_of,
)
from glbreakout.level.model import Level
from glbreakout.sim.arrays import Ints
from glbreakout.sim.powerups.kinds import Drop


class NotALevelError(Exception):
    pass


def updated(data: bytes, level: Level, target: Path) -> bytes:
    """What to write to `target`, given the `data` of the file that the level came from.

    Raises NotALevelError if there is no level in the data, and UserError if this one can't be held.
    """
    file = TextFile.decode(data, "|".join([*LINE_ENDINGS, "\n"]))
    if file is None:
        raise NotALevelError
    try:
        check_size(target, data)
        document = Value.parse(target, file.text)
        old = _metadata_of(document)
        legend, drop_legend = toml_format.legends_of(document)
        bricks = EditableGrid(document, "bricks", "legend", packed_legend(legend))
        drops = EditableGrid(document, "drops", "drop_legend", drop_legend)
    except UserError:
        raise NotALevelError from None
    _apply_cells(packed(level.cells), bricks, drops)
    before, after = settings_of(old), settings_of(level)
    settings = {key: source for key, source in after.items() if source != before[key]}
    if not (settings or bricks.is_changed or drops.is_changed):
        return data
    # A grid's style may not suit its new cells: a single column has no room for commas.
    for keep_style in (True, False):
        content = file.encode(_updated_text(document, settings, bricks, drops, keep_style))
        check_size(target, content)
        with suppress(UserError):
            if _same(toml_format.read(target, content)[0], level):
                return content
    raise UserError(printable(f"{target} would not load back as this level, so it is not saved"))


def _metadata_of(document: Value) -> Level:
    """The level but for its grids, which are slow to read."""
    stubs = {key: text for key, text in (("bricks", "R"), ("drops", "")) if key in document.raw}
    return toml_format.level_of(replace(document, raw=document.raw | stubs))


def _same(first: Level, second: Level) -> bool:
    details = (field.name for field in fields(Level) if field.name != "cells")
    return all(getattr(first, name) == getattr(second, name) for name in details) and (
        np.array_equal(packed(first.cells), packed(second.cells))
    )


def _updated_text(
    document: Value,
    settings: dict[str, str],
    bricks: EditableGrid,
    drops: EditableGrid,
    keep_style: bool,
) -> str:
    """`settings` has those that changed, as TOML."""
    typed = document.raw
    editor = TomlEditor(document.source, (typed["bricks"], typed.get("drops", "")))
    for key in settings.keys() & typed.keys():
        if not settings[key]:
            editor.remove(key)
        elif isinstance(typed[key], str):
            editor.change_string(key, typed[key], str(value_of(settings[key])))
        else:
            editor.change(key, settings[key])
    texts = {grid.key: grid.text(keep_style) for grid in (bricks, drops) if grid.is_changed}
    for key in texts.keys() & typed.keys():
        editor.change_string(key, typed[key], texts[key])
    for char in bricks.letters_to_remove():
        editor.remove(char, bricks.heading)

    if "drops" in texts and "drops" not in typed:
        editor.add({"drops": f"'''\n{texts['drops']}'''"}, after="bricks")
    keys = [
        key for key, value in typed.items() if settings.get(key) != "" and type(value) is not dict
    ]
    above_grid = keys[: keys.index("bricks")]
    added = {key: source for key, source in settings.items() if key not in typed}
    editor.add(added, after=above_grid[-1] if above_grid else "bricks")
    for grid in (bricks, drops):
        editor.add_to_legend(grid.heading, grid.new_lines)
    return editor.text()


def _apply_cells(wanted: Ints, bricks: EditableGrid, drops: EditableGrid) -> None:
    """A drop is part of a brick's line in the legend or is in the grid of drops. It stays there."""
    rows, columns = wanted.shape
    bricks.resize(rows, columns)
    drops.resize(rows, columns)
    written, overlay = bricks.meanings(), drops.meanings()
    covered = overlay != Drop.NONE
    changed = written != wanted
    shown = written[covered] & BRICK_BITS | overlay[covered] << DROP_SHIFT
    changed[covered] = shown != wanted[covered]
    wanted, written, overlay = wanted[changed], written[changed], overlay[changed]

    drop, bare = wanted >> DROP_SHIFT, wanted & BRICK_BITS
    in_legend = (overlay == Drop.NONE) & (
        (written >> DROP_SHIFT == drop) | np.isin(wanted, list(bricks.legend.values()))
    )
    letter_stays = (written & BRICK_BITS == bare) & (drop != Drop.NONE)
    bricks.put(changed, np.where(in_legend, wanted, np.where(letter_stays, written, bare)))
    drops.put(changed, np.where(in_legend, Drop.NONE, drop))
    bricks.write_out_new_cells()
    drops.trim()
