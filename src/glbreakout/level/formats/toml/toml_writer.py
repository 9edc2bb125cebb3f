"""Writes a level as TOML that is pleasant to edit by hand, and that loads back the same."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from string import ascii_letters, digits

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.level.formats.legend import BUILT_IN, EMPTY
from glbreakout.level.formats.text import LONGEST_NAME
from glbreakout.level.formats.toml.grid_editing import plain_grid
from glbreakout.level.formats.toml.toml_format import MOST_LEGEND_LINES
from glbreakout.level.formats.toml.toml_strings import toml_string
from glbreakout.level.model import Level
from glbreakout.sim.arrays import Ints, Records
from glbreakout.sim.bricks.kinds import ANY_JEWEL, BRICK, KINDS, PAINTS, Kind
from glbreakout.sim.powerups.kinds import Drop

DROP_SHIFT = 56  # the drop is the top byte of a packed brick
BRICK_BITS = (1 << DROP_SHIFT) - 1

_ALWAYS_WRITTEN = ("version", "name", "theme")
_PAINT_NAMES = {color: name for name, color in PAINTS.items()}
# Code points for when ASCII runs out: more Latin, Greek, Cyrillic, then ideographs.
_MORE_LETTERS = (range(0xC0, 0x250), range(0x391, 0x530), range(0x4E00, 0x9FA0))


def to_toml(level: Level) -> str:
    bricks, legend = _bricks(level.cells)
    drops, drop_legend = _drops(level.cells["drop"])
    defaults = settings_of(Level("", level.cells))
    lines = [
        f"{key} = {source}"
        for key, source in settings_of(level).items()
        if source != defaults[key] or key in _ALWAYS_WRITTEN
    ]
    lines.append(f"bricks = '''\n{bricks}'''")
    if drop_legend:
        lines.append(f"drops = '''\n{drops}'''")
    for heading, meanings in (("legend", legend), ("drop_legend", drop_legend)):
        if meanings:
            lines.append(f"\n[{heading}]")
            lines += (f"{legend_key(char)} = {meanings[char]}" for char in sorted(meanings))
    return "\n".join(lines) + "\n"


def settings_of(level: Level) -> dict[str, str]:
    """Each key but the grids and legends, with its value as TOML; empty if it has none."""
    for what, text in (("name", level.name), ("author", level.author)):
        if len(text) > LONGEST_NAME:
            raise UserError(
                f"the {what} is over the limit of {LONGEST_NAME} characters; shorten it"
            )
    return {
        "version": "1",
        "name": toml_string(level.name),
        "author": toml_string(level.author),
        "theme": toml_string(level.theme.name.lower()),
        "par": str(level.par_seconds or ""),
        "enemies": f"[{', '.join(toml_string(enemy.name.lower()) for enemy in level.enemies)}]",
        "chance_drops": str(level.chance_drops).lower(),
        "square": str(level.square).lower(),
    }


def too_many_bricks(count: str) -> UserError:
    return UserError(
        f"the level has {count} different bricks, and a legend holds {MOST_LEGEND_LINES:,};"
        " use fewer colours"
    )


def _bricks(cells: Records) -> tuple[str, dict[str, str]]:
    """The grid, and the legend for what no built-in character stands for."""
    keys, places, counts = np.unique(
        packed(cells).ravel() & BRICK_BITS, return_inverse=True, return_counts=True
    )
    # Reversed, so that a capital wins over its small letter.
    built_in = {key: char for char, key in reversed(packed_legend(BUILT_IN).items())}
    own = np.count_nonzero(~np.isin(keys, list(built_in)))
    if own > MOST_LEGEND_LINES:
        raise too_many_bricks(f"{own:,}")
    chars, legend, allocator = [""] * len(keys), {}, LetterAllocator(BUILT_IN)
    # The commonest choose first: they get the plainest characters, and the file stays small.
    for place in np.argsort(-counts, kind="stable"):
        char = built_in.get(int(keys[place]))
        if char is None:
            word, meaning = describe_brick(int(keys[place]))
            char = allocator.take(word)
            legend[char] = meaning
        chars[place] = char
    return _grid(places.reshape(cells.shape), chars), legend


def packed(records: Records) -> Ints:
    """Each brick's first eight bytes, which hold all that a level sets, as one integer."""
    records = np.ascontiguousarray(records)
    return np.ndarray(records.shape, np.int64, records, strides=records.strides)


def packed_legend(legend: Mapping[str, np.void]) -> dict[str, int]:
    return dict(zip(legend, packed(np.array(list(legend.values()), BRICK)).tolist(), strict=True))


def describe_brick(key: int) -> tuple[str, str]:
    """A word to remember the brick by, and the shortest value that a legend reads as it."""
    record = np.frombuffer(key.to_bytes(BRICK.itemsize, "little"), BRICK)[0]
    kind, color = Kind(record["kind"]), tuple(record["color"].tolist())
    paint = _PAINT_NAMES.get(color, f"#{bytes(color).hex()}")
    keys = {}
    if kind != Kind.PLAIN:
        keys["kind"] = toml_string(kind.name.lower())
    if kind == Kind.PLAIN or (kind != Kind.EMPTY and color != KINDS[kind].color):
        keys["color"] = toml_string(paint)
    if kind != Kind.EMPTY and record["strength"] != KINDS[kind].hits:
        keys["hits"] = str(record["strength"])
    if kind == Kind.JEWEL and record["variety"] != ANY_JEWEL:
        keys["variety"] = str(record["variety"])
    if record["drop"] != Drop.NONE:
        keys["drop"] = describe_drop(record["drop"])[1]
    word = _PAINT_NAMES.get(color, "") if kind == Kind.PLAIN else kind.name.lower()
    if len(keys) == 1:
        return word, keys.popitem()[1]
    return word, "{ " + ", ".join(f"{key} = {value}" for key, value in keys.items()) + " }"


def describe_drop(number: int) -> tuple[str, str]:
    """A word to remember the drop by, and its value in a legend."""
    name = Drop(number).name.lower()
    return name.removeprefix("points_").replace("_", ""), toml_string(name)


def _drops(drops: Ints) -> tuple[str, dict[str, str]]:
    chars, legend, allocator = [EMPTY] * len(Drop), {}, LetterAllocator(EMPTY)
    for number in np.unique(drops[drops != Drop.NONE]):
        word, meaning = describe_drop(number)
        chars[number] = allocator.take(word)
        legend[chars[number]] = meaning
    return _grid(drops, chars), legend


class LetterAllocator:
    """Hands out letters and digits, each once. No grid reads them as anything but cells."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        more = filter(str.isalpha, map(chr, chain(*_MORE_LETTERS)))
        self._spare = chain(ascii_letters, digits, more)

    def take(self, word: str) -> str:
        """One from the word if it can, as that is easier to remember."""
        preferred = chain(word[:1], word[:1].upper(), word, self._spare)
        char = next(char for char in preferred if char not in self._taken)
        self._taken.add(char)
        return char


def _grid(places: Ints, chars: Sequence[str]) -> str:
    return plain_grid(np.array([ord(char) for char in chars], "<u4")[places], lambda: EMPTY)


def legend_key(char: str) -> str:
    return char if char.isascii() else toml_string(char)
