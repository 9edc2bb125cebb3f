"""Changes to the open level's groups. Each is checked, and can be undone."""

from dataclasses import replace
from typing import Any

import numpy as np

from glbreakout.editor.drawing.camera import natural_cell_size
from glbreakout.editor.drawing.cells import cells_of
from glbreakout.editor.drawing.document import Groups
from glbreakout.editor.drawing.tool_state import MIRRORS, ToolState
from glbreakout.editor.groups import hierarchy, presets
from glbreakout.editor.groups.mirroring import LEFT_RIGHT, mirrored
from glbreakout.editor.groups.preview import Preview
from glbreakout.editor.groups.validity import refusal, tidied
from glbreakout.level.swept_area import FIELD
from glbreakout.sim.arrays import Floats
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.geometry import rotated, unrotated
from glbreakout.sim.groups.group import NO_PARENT, Group, Pair

COPY_SHIFT = (6.0, 6.0)  # field units


def pairs(points: Floats) -> tuple[Pair, ...]:
    """From (2, n), rounded so that the file stays readable."""
    return tuple((x + 0.0, y + 0.0) for x, y in points.round(2).T.tolist())


def shifted(group: Group, by: Pair | Floats) -> Group:
    return replace(group, path=pairs((np.array(group.path) + by).T))


class GroupActions:
    """A change made during a stroke stays pending until the stroke ends."""

    def __init__(self, tool_state: ToolState, preview: Preview) -> None:
        self.state, self.preview = tool_state, preview

    @property
    def groups(self) -> Groups:
        return self.state.document.groups

    @property
    def index(self) -> int:
        """Of the selected group, where there must be one."""
        assert self.state.group is not None
        return self.state.group

    @property
    def group(self) -> Group:
        return self.groups[self.index]

    def has_selected(self) -> bool:
        return self.state.group is not None

    def _apply(self, groups: Groups, select: int | None) -> bool:
        """If the reader would refuse them, it says why and drops all pending edits."""
        state, document, old = self.state, self.state.document, set(self.groups)
        groups = tuple(g if g in old else tidied(g, document.has_boss) for g in groups)
        if reason := refusal(groups, document.has_boss):
            document.roll_back()
            state.say(reason)
            return False
        document.set_groups(groups)
        state.select_group(select)
        state.selection = None
        if not state.stroke:
            state.commit()
        return True

    def put(self, group: Group) -> None:
        """In place of the selected one."""
        groups, index = self.groups, self.index
        if group.core and not groups[index].core:
            groups = tuple(replace(each, core=False) if each.core else each for each in groups)
        self._apply((*groups[:index], group, *groups[index + 1 :]), index)

    def change(self, **fields: Any) -> None:
        self.put(replace(self.group, **fields))

    def _can_add(self) -> bool:
        if square := self.state.document.details.square:
            self.state.say("A picture's field takes its own shape in play, so it takes no groups.")
        return not square

    def _middle(self, carrier: int) -> Pair:
        """That the mirror goes through: the still grid's, or a carrier's pivot."""
        if carrier != NO_PARENT:
            return 0.0, 0.0
        return FIELD.width / 2, self._cell_height() * self.state.document.box.rows / 2

    def _cell_height(self) -> float:
        return natural_cell_size(self.state.document.box, False)[1] * FIELD.width

    def _images(self, family: Groups, carrier: int) -> list[Groups]:
        """One for each that the Mirror setting adds."""
        images = []
        for axes in MIRRORS[self.state.mirror][1:]:
            images.append(family)
            for axis in axes:
                images[-1] = mirrored(images[-1], axis, self._middle(carrier))
        return images

    def _add(self, families: list[Groups], carrier: int = NO_PARENT) -> bool:
        groups = self.groups
        for family in families:
            groups = hierarchy.joined(groups, family, carrier)
        return self._apply(groups, len(self.groups))

    def add(self, group: Group) -> None:
        """With its mirror images, unless it stands on the mirror's line."""
        if self._can_add():
            places: dict[tuple[Pair, ...], Groups] = {group.path: (group,)}
            for image in self._images((group,), NO_PARENT):
                places.setdefault(image[0].path, image)
            self._add(list(places.values()))

    def can_group_selection(self) -> bool:
        return bool(self.state.selection) and self.state.group is None

    def group_selection(self) -> bool:
        """The selected still bricks become a group, in the same place and at the same size."""
        box, document = self.state.selection, self.state.document
        if not box or not self._can_add():
            return False
        width, height = document.cell_width, self._cell_height()
        centre = (box.left + box.columns / 2) * width, (box.top + box.rows / 2) * height
        group = Group(cells_of(document.codes[box.slices]), pairs(np.array([centre]).T))
        if group.brick_size(width) != (width, height):
            group = replace(group, size=(round(width, 4), round(height, 4)))
        document.erase(box)
        return self._add([(group,)])

    def _family(self) -> Groups:
        return hierarchy.picked(self.groups, hierarchy.with_riders(self.groups, self.index))

    def duplicate(self) -> None:
        """With its riders: as its mirror images if Mirror is on, or else a little to one side."""
        (first, *riders), carrier = self._family(), self.group.parent
        images = self._images((first, *riders), carrier)
        self._add(images or [(shifted(first, COPY_SHIFT), *riders)], carrier)

    def flip(self) -> None:
        """Left to right, where it stands."""
        groups, across = list(self.groups), [x for x, _ in self.group.path]
        images = mirrored(self._family(), LEFT_RIGHT, ((min(across) + max(across)) / 2, 0.0))
        for index, image in zip(
            hierarchy.with_riders(self.groups, self.index), images, strict=True
        ):
            groups[index] = replace(image, parent=groups[index].parent)
        self._apply(tuple(groups), self.index)

    def delete(self) -> None:
        self._apply(hierarchy.without(self.groups, self.index), None)

    def mount(self, carrier: int) -> None:
        """Make it ride on another group, or on none, from where it is now."""
        old, new = (self.preview.frame_of(each)[:, None] for each in (self.group.parent, carrier))
        on_field = old[:2] + rotated(np.array(self.group.path).T, old[2:])
        groups = list(self.groups)
        groups[self.index] = replace(self.group, path=pairs(unrotated(on_field - new[:2], new[2:])))
        self._apply(*hierarchy.mounted(tuple(groups), self.index, carrier))

    def rename(self, name: str) -> None:
        if not name and len(hierarchy.with_riders(self.groups, self.index)) > 1:
            self.state.say("Other groups ride on this one, so it needs a name.")
        else:
            self.change(name=name)

    def set_enemies(self, enemies: tuple[EnemyType, ...]) -> None:
        """A first boss gets a body. With the last boss go the keys that need one."""
        document, selected = self.state.document, self.state.group
        had_boss = document.has_boss
        document.set_details(enemies=enemies)
        groups = tuple(tidied(group, document.has_boss) for group in self.groups)
        if document.has_boss and not had_boss and not document.details.square:
            groups, selected = hierarchy.joined(groups, presets.boss_body()), len(groups)
            self.preview.is_playing = True
        self._apply(groups, selected)
