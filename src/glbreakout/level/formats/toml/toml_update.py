"""Saves an edited level into the TOML file that it came from, changing only what was edited."""

import tomllib
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

import numpy as np

from glbreakout.core.errors import UserError, printable
from glbreakout.core.text_file import TextFile
from glbreakout.level.formats.text import check_size
from glbreakout.level.formats.toml import toml_format
from glbreakout.level.formats.toml.lettered_grid import LetteredGrid
from glbreakout.level.formats.toml.toml_document import Value
from glbreakout.level.formats.toml.toml_editing import TomlEditor
from glbreakout.level.formats.toml.toml_writer import keys_of, settings_of
from glbreakout.level.model import Level
from glbreakout.sim.arrays import Ints
from glbreakout.sim.bricks.kinds import BRICK
from glbreakout.sim.powerups.kinds import Drop

LINE_ENDING = "\r\n|[\r\n\x85\u2028\u2029]"  # as levels are read
DROP_SHIFT = 56  # the drop is the last byte of a brick's key
BRICK_BITS = (1 << DROP_SHIFT) - 1


class NotALevelError(Exception):
    pass


def updated(data: bytes, level: Level, target: Path) -> bytes:
    """What to write to `target`, given the `data` of the file that the level came from.

    Raises NotALevelError if there is no level in the data, and UserError if this one can't be held.
    """
    file = TextFile.decode(data, LINE_ENDING)
    if file is None:
        raise NotALevelError
    try:
        check_size(target, data)
        document = Value.parse(target, file.text)
        old = _details_of(document)
        bricks, drops = _grids_of(document)
    except UserError:
        raise NotALevelError from None
    _draw(keys_of(level.cells), bricks, drops)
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


def _details_of(document: Value) -> Level:
    """The level but for its grids, which are slow to read."""
    stand_ins = {key: text for key, text in (("bricks", "R"), ("drops", "")) if key in document.raw}
    return toml_format.level_of(replace(document, raw=document.raw | stand_ins))


def _grids_of(document: Value) -> tuple[LetteredGrid, LetteredGrid]:
    bricks, drops = toml_format.legends_of(document)
    keys = keys_of(np.array(list(bricks.values()), BRICK)).tolist()
    return (
        LetteredGrid(document, "bricks", "legend", dict(zip(bricks, keys, strict=True))),
        LetteredGrid(document, "drops", "drop_legend", drops),
    )


def _same(first: Level, second: Level) -> bool:
    details = (field.name for field in fields(Level) if field.name != "cells")
    return all(getattr(first, name) == getattr(second, name) for name in details) and (
        np.array_equal(keys_of(first.cells), keys_of(second.cells))
    )


def _updated_text(
    document: Value,
    settings: dict[str, str],
    bricks: LetteredGrid,
    drops: LetteredGrid,
    keep_style: bool,
) -> str:
    """`settings` has those that changed, as TOML."""
    typed = document.raw
    editor = TomlEditor(document.source, (typed["bricks"], typed.get("drops", "")))
    for key in settings.keys() & typed.keys():
        if not settings[key]:
            editor.remove(key)
        elif isinstance(typed[key], str):
            editor.change_string(key, typed[key], tomllib.loads(f"new = {settings[key]}")["new"])
        else:
            editor.change(key, settings[key])
    texts = {grid.key: grid.text(keep_style) for grid in (bricks, drops) if grid.is_changed}
    for key in texts.keys() & typed.keys():
        editor.change_string(key, typed[key], texts[key])
    for char in bricks.letters_to_give_up():
        editor.remove_from_legend(bricks.heading, char)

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


def _draw(wanted: Ints, bricks: LetteredGrid, drops: LetteredGrid) -> None:
    """A drop is part of a brick's line in the legend or is in the grid of drops. It stays there."""
    rows, columns = wanted.shape
    bricks.resize(rows, columns)
    drops.resize(rows, columns)
    written, laid_over = bricks.meanings(), drops.meanings()
    covered = laid_over != Drop.NONE
    changed = written != wanted
    shown = written[covered] & BRICK_BITS | laid_over[covered] << DROP_SHIFT
    changed[covered] = shown != wanted[covered]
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
