"""Edits that change the list of groups, in which a carrier comes before its riders."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from glbreakout.editor.drawing.document import Groups
from glbreakout.sim.groups.group import NO_PARENT


def with_riders(groups: Groups, index: int) -> list[int]:
    """The group, those that ride on it, those that ride on them, and so on."""
    found = {index: None}
    for later in range(index + 1, len(groups)):
        if groups[later].parent in found:
            found[later] = None
    return list(found)


def picked(groups: Groups, order: Sequence[int]) -> Groups:
    """These groups, with their carriers renumbered. One whose carrier is left out has none."""
    places = {index: place for place, index in enumerate(order)}
    return tuple(
        replace(groups[index], parent=places.get(groups[index].parent, NO_PARENT))
        for index in order
    )


def without(groups: Groups, index: int) -> Groups:
    gone = set(with_riders(groups, index))
    return picked(groups, [each for each in range(len(groups)) if each not in gone])


def joined(groups: Groups, new: Groups, carrier: int = NO_PARENT) -> Groups:
    """`new` is numbered by itself. Its names are made unique, and it brings no second core."""
    whole = list(groups)
    for group in new:
        parent = carrier if group.parent == NO_PARENT else group.parent + len(groups)
        name = group.name and unused_name(tuple(whole), group.name)
        core = group.core and not any(each.core for each in whole)
        whole.append(replace(group, parent=parent, name=name, core=core))
    return tuple(whole)


def mounted(groups: Groups, index: int, carrier: int) -> tuple[Groups, int]:
    """With this group riding on `carrier`, which gets a name if need be; and its new index."""
    whole = list(groups)
    whole[index] = replace(groups[index], parent=carrier)
    if carrier != NO_PARENT and not groups[carrier].name:
        whole[carrier] = replace(groups[carrier], name=unused_name(groups, "carrier"))
    late = [each for each in with_riders(groups, index) if each < carrier]
    order = [each for each in range(carrier + 1) if each not in late]
    order += [*late, *range(carrier + 1, len(groups))]
    return picked(tuple(whole), order), order.index(index)


def unused_name(groups: Groups, wanted: str) -> str:
    taken, stem = {group.name for group in groups}, re.sub(r" \d+$", "", wanted)[:32]
    names = (f"{stem} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name not in taken)
