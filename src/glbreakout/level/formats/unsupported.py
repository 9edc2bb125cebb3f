"""Recognises file types that the game does not read, so that an error can name them."""

import re
from dataclasses import dataclass
from pathlib import Path

from glbreakout.core.errors import UserError
from glbreakout.level.formats.legend import BUILT_IN
from glbreakout.level.formats.text import MOST_BYTES, Location, decode

HEAD = 4096  # characters of a file that show what it is
LEAST_SHARE_OF_CELLS = 0.9
MOST_SHARE_OF_CONTROLS = 0.02

AS_GRID = "write the level as a grid in a .txt, .csv or .toml file"
AS_TEXT = "save the grid as plain text or CSV"
AS_PICTURE = "export it as a PNG or a JPEG"
RAW_PHOTO_SUFFIXES = ".dng .cr2 .cr3 .nef .nrw .arw .orf .pef .raf .rw2 .srw"


@dataclass(frozen=True)
class FileType:
    name: str
    hint: str
    suffixes: str  # those that a level or a picture of this type would have
    opening: str = ""  # a pattern for how it begins; with none, only the suffix tells


# The first that matches names the file.
FILE_TYPES = (
    FileType("rich text (RTF)", AS_TEXT, ".rtf", r"\{\\rtf"),
    FileType(
        "JSON", AS_GRID, ".json .tmj .ldtk", r'\s*(\{\s*("|\}\s*\Z)|\[\s*([\[{]|(\d+|".*?")\s*,))'
    ),
    FileType("an SVG drawing", AS_PICTURE, ".svg .svgz", r"\s*(<[?!][^>]*>\s*)*<svg\b"),
    FileType("a web page (HTML)", AS_TEXT, "", r"(?i)\s*<(!doctype html|html)\b"),
    FileType("XML", AS_GRID, ".xml .tmx", r"(?s)\s*<(\?xml|!--|[\w:.-]+[\s/>].*(</|/>)|\w+/>)"),
    FileType("YAML", AS_GRID, ".yaml .yml"),
    FileType("a PDF document", f"{AS_TEXT}, or {AS_PICTURE}", "", "%PDF-"),
    FileType("a spreadsheet", "save it as CSV", ".xlsx .xlsm .xls .ods .numbers"),
    FileType("a word processor's document", AS_TEXT, ".docx .doc .odt .pages"),
    FileType("a camera's raw photo", AS_PICTURE, RAW_PHOTO_SUFFIXES),
    FileType("a paint program's document", AS_PICTURE, ".psd .xcf .kra .ora .ase .aseprite"),
    FileType("a rare kind of picture", AS_PICTURE, ".jxl .jp2 .tga .pcx .ppm .pgm .pbm .exr .qoi"),
    FileType("a ZIP archive", "unpack it", "", "PK\x03\x04"),
    FileType(
        "an LBreakout set in UTF-16",
        'save it as Latin-1 ("ANSI")',
        "",
        r"(?ms).*^Level:.*^Bricks:.*^Bonus:",
    ),
)
BINARY = FileType("a binary file", f"give a picture, or {AS_TEXT} in UTF-8", "")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_COPIES = re.compile(r".*\.(orig|old|tmp|part|swp)|#.*#", re.IGNORECASE)


def diagnose(file: Path, data: bytes) -> UserError | None:
    """Why a file that failed as text is no level at all, if it is none."""
    head = _head(file, data)
    controls = len(_CONTROLS.findall(head))
    is_binary = controls > max(1, MOST_SHARE_OF_CONTROLS * len(head))
    by_content = (kind for kind in FILE_TYPES if kind.opening and re.match(kind.opening, head))
    named = _named_by_suffix(file)
    # An office document is a ZIP archive too, but its suffix says more.
    kind = named if named and not named.opening else next(by_content, None)
    kind = kind or (named or BINARY if is_binary else None)
    return _refusal(file, kind) if kind else None


def why_skipped(file: Path, data: bytes, is_companion: bool) -> UserError | None:
    """For a file of a folder that no reader takes: the reason, if it looks like a level."""
    if _COPIES.fullmatch(file.name):
        return None
    if kind := _named_by_suffix(file):
        return None if is_companion else diagnose(file, data) or _refusal(file, kind)
    if looks_like_a_level(file, data):
        return diagnose(file, data) or Location(file).error(
            "this looks like a level, but its extension keeps it out of the set",
            "rename it to end in .txt, .toml or .lvl",
        )
    return None


def looks_like_a_level(file: Path, data: bytes) -> bool:
    """Whether it has a TOML level's grid, or is nearly all cells below a possible title."""
    head = _head(file, data)
    first, _, rest = head.strip().partition("\n")
    marks = re.sub(r'[\s,;"]', "", rest or first)
    others = "0123456789#-_" if rest else ""  # one line of digits is more likely a version number
    cells = sum(char in BUILT_IN or char in others for char in marks)
    is_grid = len(marks) > 2 and cells >= LEAST_SHARE_OF_CELLS * len(marks)
    return is_grid or bool(re.search(r"(?m)^(bricks *= *['\"]|Bricks:$)", head))


def _named_by_suffix(file: Path) -> FileType | None:
    suffix = file.suffix.lower()
    return next((kind for kind in FILE_TYPES if suffix in kind.suffixes.split()), None)


def _refusal(file: Path, kind: FileType) -> UserError:
    return Location(file).error(f"this is {kind.name}, which is not read", kind.hint)


def _head(file: Path, data: bytes) -> str:
    try:
        return decode(file, data[:MOST_BYTES])[:HEAD]
    except UserError:  # it is not text, so each byte stands for itself
        return data[:HEAD].decode("latin-1")
