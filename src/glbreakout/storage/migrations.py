"""Upgrades the database's rows from each version to the next.

A step uses none of today's classes or levels, so that it goes on working when they change. It must
not raise on a garbled row, since it also reads what is rescued from a damaged file.
"""

import json
import re
from collections.abc import Callable
from typing import Any

Row = tuple[Any, ...]
RowsByTable = dict[str, list[Row]]

_CAMPAIGN_1 = """
    first-light sweetheart silk-bow string-of-pearls harlequin a-toast keyhole trilogy the-fan
    the-jewel-box short-fuse rockets the-anvil lucky-horseshoe hammer-blow clockwork strongroom
    volcano phoenix the-warden seedlings tulips toadstool cherry-bombs swallowtail snails-pace
    sunflower hedge-maze ladybird the-old-oak the-great-wave clownfish moon-jelly anchors-aweigh
    king-crab starfish submarine leviathan anglerfish the-weaver reflection old-moon dust-devil
    cheshire-cat three-wishes borrowed-time flying-carpet the-third-eye caravan fata-morgana
    the-watch coat-of-arms crossed-swords knights-move rose-window peacock jubilee the-brilliant
    coronation the-empress
"""
# Version 1 filed records by a level's number. These are the ids of its built-in levels, in order.
BUILT_IN_IDS_1 = {
    (mode.encode(), mode.encode(), number): f"{mode}/{name}".encode()
    for mode, names in (("campaign", _CAMPAIGN_1), ("avalanche", "brilliant rose-window spirals"))
    for number, name in enumerate(names.split(), 1)
}
_RESCORED_SINCE_1, _OLD_RULES = (b"campaign", b"avalanche"), 2


def _from_version_1(old: RowsByTable) -> RowsByTable:
    new: RowsByTable = {
        "scores": [
            (id, b"%d" % id, *rest, 0, _OLD_RULES if rest and rest[0] in _RESCORED_SINCE_1 else 0)
            for id, *rest in old["scores"]
        ],
        "runs": [
            (id, b"%d" % id, *rest[:2], _summary_as_data(rest[2]), *rest[3:])
            for id, *rest in old["suspended"]
            if len(rest) == 4
        ],
        "records": [],
        "numbered_records": [],
    }
    for row in old["progress"]:
        if level_id := BUILT_IN_IDS_1.get(row[:2] + row[3:4]):
            new["records"].append((level_id, row[2], *row[4:], _OLD_RULES))
        else:
            new["numbered_records"].append(row)
    return new


def _summary_as_data(summary: object) -> bytes:
    """From "Level 4 · 449,000", "Bonus · 9,000", "120 points" or "3 – 2"."""
    text = summary.decode(errors="replace") if isinstance(summary, bytes) else ""
    numbers = [int(digits) for digits in re.findall("[0-9]{1,18}", text.replace(",", ""))] or [0]
    points = numbers if "–" in text and len(numbers) == 2 else None
    data = {
        "score": 0 if points else numbers[-1],
        "level": numbers[0] if text.startswith("Level") else None,
        "in_bonus_round": text.startswith("Bonus"),
        "rank": 0,
        "daily": "",
        "is_choosing": False,
        "points": points,
    }
    return json.dumps(data).encode()


# By the version that each step reads.
MIGRATIONS: dict[int, Callable[[RowsByTable], RowsByTable]] = {1: _from_version_1}
