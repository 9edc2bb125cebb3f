"""Decodes text files, and writes one back with the encoding and line endings that it had."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import Self

from charset_normalizer import CharsetMatch, from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits is taken
BYTE_ORDER_MARK = "\ufeff"


def best_decoding(data: bytes) -> CharsetMatch | None:
    """Its `str` is the text. None if the bytes are not text."""
    # These files are not prose, so how much one looks like a language must not reject or rank it.
    fitting = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    return min(fitting, key=lambda match: ENCODINGS.index(match.encoding), default=None)


@dataclass(frozen=True)
class TextFile:
    text: str = ""  # every line ending is a newline here
    endings: tuple[str, ...] = ()  # of each line, as they are in the file
    encoding: str = "utf_8"
    bom: str = ""  # the byte order mark, if the file starts with one

    @classmethod
    def decode(cls, data: bytes, line_ending: str = "\r\n?|\n") -> Self | None:
        """None if the bytes are not text. `line_ending` is a regular expression."""
        if (match := best_decoding(data)) is None:
            return None
        parts = re.split(f"({line_ending})", str(match))
        # Python's utf_16 writes this machine's byte order, which need not be the file's.
        orders = {b"\xff\xfe": "utf_16_le", b"\xfe\xff": "utf_16_be"}
        encoding = orders.get(data[:2], match.encoding) if match.bom else match.encoding
        bom = BYTE_ORDER_MARK if match.bom else ""
        return cls("\n".join(parts[::2]), tuple(parts[1::2]), encoding, bom)

    def encode(self, text: str) -> bytes:
        """The file with this text in it. It becomes UTF-8 if its encoding lacks a character."""
        text = self.bom + self._with_endings(text)
        try:
            return text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode()

    def _with_endings(self, text: str) -> str:
        counts = Counter(self.endings)
        usual = max(counts, key=counts.__getitem__, default="\n")
        if len(counts) <= 1:
            return text.replace("\n", usual)
        from difflib import SequenceMatcher

        *lines, last = text.split("\n")
        endings = [usual] * len(lines)
        matcher = SequenceMatcher(None, self.text.split("\n")[:-1], lines)
        for _, old_start, old_end, start, end in matcher.get_opcodes():
            kept = self.endings[old_start:old_end][: end - start]
            endings[start : start + len(kept)] = kept
        return "".join(line + ending for line, ending in zip(lines, endings, strict=True)) + last
