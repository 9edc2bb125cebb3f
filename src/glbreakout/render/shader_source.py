"""Reads a shader with its includes, and remembers which file and line each line came from."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from glbreakout.core.assets import asset_folder
from glbreakout.core.errors import UserError, printable

INCLUDE = re.compile(r'\s*#include\s+"([^"]+)"')
# Drivers place a fault as 0:12(3) (Mesa), 0(12) (NVIDIA) or ERROR: 0:12: (AMD, Intel, Apple).
FAULT = re.compile(r"^(?:ERROR: )?\d+[:(](\d+)\)?(?:\(\d+\))?\s*:\s*+(?!warning)(.*)", re.MULTILINE)


class ShaderError(UserError):
    pass


@dataclass
class ShaderSource:
    lines: list[str] = field(default_factory=list)
    # Drivers ignore or mangle #line, so the way back to the real place is kept here.
    origins: list[tuple[Path, int]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def explain(self, log: str) -> ShaderError:
        """The first fault in a driver's log, as `file:line: cause`."""
        fault = FAULT.search(log)
        if fault is None:  # the stages disagree, which has no line
            cause = log.strip().splitlines()[-1]
            return ShaderError(printable(f"{self.origins[0][0]}: {cause}"))
        file, line = self.origins[min(max(int(fault[1]), 1), len(self.origins)) - 1]
        return ShaderError(printable(f"{file}:{line}: {fault[2].strip()}"))


def checked_folder(folder: Path | None) -> Path:
    """The folder to read shaders from: this one, or the game's own."""
    if folder is None:
        return asset_folder("shaders")
    if os.path.isdir(folder / "common"):  # noqa: PTH112 (Path.is_dir raises for a long name)
        return folder
    cause, cure = "this is not a folder of shaders", "make one with 'glbreakout shaders FOLDER'"
    if os.path.isfile(folder / "frame.glsl"):  # noqa: PTH113
        cause = "these shaders were copied from version 0.1.0, which had no subfolders"
        cure = "run 'glbreakout shaders NEW_FOLDER', and make your changes again there"
    raise ShaderError(printable(f"{folder}: {cause}; {cure}"))


def read_text(file: Path, asked_at: str = "") -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise ShaderError(printable(f"{asked_at}{file}: {error.strerror}")) from None


def read_source(
    file: Path, defines: Sequence[str] = (), overrides: Mapping[Path, str] | None = None
) -> ShaderSource:
    """Each file is included once. `overrides` holds texts to use in place of files' own."""
    source = ShaderSource()
    _append(source, file, set(), "", overrides or {})
    source.lines[1:1] = [f"#define {name}" for name in defines]  # #version has to come first
    source.origins[1:1] = [(file, 1)] * len(defines)
    return source


def _append(
    source: ShaderSource,
    file: Path,
    included: set[Path],
    asked_at: str,
    overrides: Mapping[Path, str],
) -> None:
    included.add(file)
    text = overrides.get(file) or read_text(file, asked_at)
    for number, line in enumerate(text.split("\n"), 1):
        if include := INCLUDE.match(line):
            if (other := Path(os.path.normpath(file.parent / include[1]))) not in included:
                _append(source, other, included, f"{file}:{number}: ", overrides)
        else:
            source.lines.append(line)
            source.origins.append((file, number))


def saved_times(shaders: Path) -> dict[tuple[str, str], int]:
    """When each file in the folder was last saved."""
    times = {}
    with suppress(OSError):  # editors swap files about as they save
        for folder, _, names in os.walk(shaders):
            for name in names:  # pathlib would take five times as long, ten times a second
                times[folder, name] = os.stat(f"{folder}/{name}").st_mtime_ns  # noqa: PTH116
    return times
