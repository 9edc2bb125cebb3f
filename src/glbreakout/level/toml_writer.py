"""Writes a level as TOML that is pleasant to edit by hand, and that loads back the same."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from string import ascii_letters, digits

import numpy as np

from glbreakout.core.errors import UserError
from glbreakout.level.legend import BUILT_IN, EMPTY
from glbreakout.level.model import Level
from glbreakout.level.text import LONGEST_NAME
from glbreakout.level.toml_format import MOST_LEGEND_LINES, VERSION
from glbreakout.sim.arrays import Ints, Records
from glbreakout.sim.bricks import ANY_JEWEL, BRICK, KINDS, PAINTS, Kind
from glbreakout.sim.powerups import Drop

_PAINT_NAMES = {color: name for name, color in PAINTS.items()}
# Code points for when ASCII runs out: more Latin, Greek, Cyrillic, then ideographs.
_MORE_LETTERS = (range(0xC0, 0x250), range(0x391, 0x530), range(0x4E00, 0x9FA0))


def to_toml(level: Level) -> str:
    bricks, legend = _bricks(level.cells)
    drops, drop_legend = _drops(level.cells["drop"])
    lines = [*_settings(level), f"bricks = '''\n{bricks}'''"]
    if drop_legend:
        lines.append(f"drops = '''\n{drops}'''")
    for heading, meanings in (("legend", legend), ("drop_legend", drop_legend)):
        if meanings:
            lines.append(f"\n[{heading}]")
            lines += (f"{_key(char)} = {meanings[char]}" for char in sorted(meanings))
    return "\n".join(lines) + "\n"


def _settings(level: Level) -> Iterator[str]:
    for what, text in (("name", level.name), ("author", level.author)):
        if len(text) > LONGEST_NAME:
            raise UserError(
                f"the {what} is over the limit of {LONGEST_NAME} characters; shorten it"
            )
    yield f"version = {VERSION}"
    yield f"name = {_string(level.name)}"
    if level.author:
        yield f"author = {_string(level.author)}"
    yield f"theme = {_string(level.theme.name.lower())}"
    if level.par_seconds is not None:
        yield f"par = {level.par_seconds}"
    if level.enemies:
        yield f"enemies = [{', '.join(_string(foe.name.lower()) for foe in level.enemies)}]"
    if not level.chance_drops:
        yield "chance_drops = false"
    if level.square:
        yield "square = true"


def _bricks(cells: Records) -> tuple[str, dict[str, str]]:
    """The grid, and the legend for what no built-in character stands for."""
    bare = np.array(cells, order="C").ravel()
    bare["drop"] = Drop.NONE
    keys, firsts, places, counts = np.unique(
        _keys(bare), return_index=True, return_inverse=True, return_counts=True
    )
    records = bare[firsts]
    # Reversed, so that a capital wins over its small letter.
    built_in_keys = _keys(np.array(list(BUILT_IN.values()), BRICK))
    built_in = dict(reversed(list(zip(built_in_keys.tolist(), BUILT_IN, strict=True))))
    own = np.count_nonzero(~np.isin(keys, built_in_keys))
    if own > MOST_LEGEND_LINES:
        raise UserError(
            f"the level has {own:,} different bricks, and a legend holds {MOST_LEGEND_LINES:,};"
            " use fewer colours"
        )
    chars, legend, alphabet = [""] * len(records), {}, _Alphabet(BUILT_IN)
    # The commonest choose first: they get the plainest characters, and the file stays small.
    for place in np.argsort(-counts, kind="stable"):
        char = built_in.get(int(keys[place]))
        if char is None:
            word, meaning = _describe(records[place])
            char = alphabet.take(word)
            legend[char] = meaning
        chars[place] = char
    return _grid(places.reshape(cells.shape), chars), legend


def _keys(records: Records) -> Ints:
    """All that a level says of a brick is in its first eight bytes, which sort fast as a number."""
    return np.ndarray(len(records), np.int64, records, strides=records.strides)


def _describe(record: np.void) -> tuple[str, str]:
    """A word to remember the brick by, and the shortest value that a legend reads as it."""
    kind, color = Kind(record["kind"]), tuple(record["color"].tolist())
    paint = _PAINT_NAMES.get(color, f"#{bytes(color).hex()}")
    keys = {}
    if kind != Kind.PLAIN:
        keys["kind"] = _string(kind.name.lower())
    if kind == Kind.PLAIN or color != KINDS[kind].color:
        keys["color"] = _string(paint)
    if record["strength"] != KINDS[kind].hits:
        keys["hits"] = str(record["strength"])
    if kind == Kind.JEWEL and record["variety"] != ANY_JEWEL:
        keys["variety"] = str(record["variety"])
    word = _PAINT_NAMES.get(color, "") if kind == Kind.PLAIN else kind.name.lower()
    if len(keys) == 1:
        return word, keys.popitem()[1]
    return word, "{ " + ", ".join(f"{key} = {value}" for key, value in keys.items()) + " }"


def _drops(drops: Ints) -> tuple[str, dict[str, str]]:
    chars, legend, alphabet = [EMPTY] * len(Drop), {}, _Alphabet(EMPTY)
    for number in np.unique(drops[drops != Drop.NONE]):
        name = Drop(number).name.lower()
        chars[number] = alphabet.take(name.removeprefix("points_").replace("_", ""))
        legend[chars[number]] = _string(name)
    return _grid(drops, chars), legend


class _Alphabet:
    """Hands out letters and digits, each once. No grid reads them as anything but cells."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        more = filter(str.isalpha, map(chr, chain(*_MORE_LETTERS)))
        self._spare = chain(ascii_letters, digits, more)

    def take(self, word: str) -> str:
        """One from the word if it can, as that is easier to remember."""
        wishes = chain(word[:1], word[:1].upper(), word, self._spare)
        char = next(char for char in wishes if char not in self._taken)
        self._taken.add(char)
        return char


def _grid(places: Ints, chars: Sequence[str]) -> str:
    codes = np.array([ord(char) for char in chars], "<u4")[places]  # (rows, columns)
    return "".join(row.tobytes().decode("utf-32-le") + "\n" for row in codes)


def _key(char: str) -> str:
    return char if char.isascii() else _string(char)


def _string(text: str) -> str:
    """Everything unseen is escaped: the reader takes more characters for line ends than TOML."""
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(char: str) -> str:
    if char.isprintable():
        return f"\\{char}" if char in '"\\' else char
    return f"\\u{ord(char):04X}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08X}"
