"""The panel of the selected group's keys, on three pages. It shows only those that apply."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

import numpy as np

from glbreakout.core.errors import printable
from glbreakout.editor.fields import Number, Stepper, Tab, TextRow, TickBox
from glbreakout.editor.groups import hierarchy
from glbreakout.editor.groups.actions import GroupActions, shifted
from glbreakout.editor.groups.handles import midpoints
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.formats.toml.toml_groups import BRICK_SIDES, FARTHEST, MOST_POINTS, RANGES
from glbreakout.sim.groups.group import NO_PARENT, Group
from glbreakout.ui.services import Services
from glbreakout.ui.text_entry import TextEntry
from glbreakout.ui.widgets import Widget

PHASES = (1, 2, 3)
PLACES = (-FARTHEST, FARTHEST)
NEW_PATH = 20.0  # field units

# Label, step, unit, hint.
NUMBERS = {
    "spin": ("Spin", 10.0, "°/s", "Degrees a second, clockwise."),
    "swing": ("Swing", 5.0, "°", "Degrees to either side, like a pendulum."),
    "seconds": ("Seconds", 0.5, "", "For one round of the path, or one swing there and back."),
    "phase": ("Phase", 0.05, "", "How far into that round it starts, from 0 to 1."),
    "lag": ("Lag", 0.05, " s", "Each column repeats the one before this much later: a ripple."),
    "angle": ("Angle", 5.0, "°", "How it is turned at the start."),
}
# Label, hint.
FLAGS = {
    "ease": ("Ease", "It slows to a stop at each point."),
    "curve": ("Curve", "Rounds the path into a smooth curve through its points."),
    "chain": ("Follow the head", "A chain: each column follows the first along the path."),
    "upright": ("Upright", "It does not turn with its carrier."),
    "core": ("Core", "The boss sits on this group's pivot."),
    "armour": ("Armour", "The boss is shielded until half of all such bricks are gone."),
}
Row = tuple[Widget, Callable[[Group], object]]  # with when it applies


def title_of(group: Group, index: int) -> str:
    """Numbered as the warnings number them."""
    shapes = {"Ring": group.ring, "Chain": group.chain, "Shelf": len(group.path) > 1}
    shapes |= {"Pendulum": group.swing, "Block": True}
    return f"{index + 1}. {printable(group.name) or next(k for k, v in shapes.items() if v)}"


def _always(group: Group) -> bool:
    return True


def _has_path(group: Group) -> bool:
    return len(group.path) > 1


def _has_rounds(group: Group) -> bool:
    return _has_path(group) or bool(group.swing)


class Inspector:
    def __init__(self, services: Services, actions: GroupActions) -> None:
        self._services, self._actions, state = services, actions, actions.state
        hint = "The group to change and to paint. [ and ] step through them too."
        self.chooser: Stepper[int | None] = Stepper(
            "", {}, lambda: state.group, state.select_group, hint
        )
        self._name = TextRow("Name", self._ask_name, "For you to know it by.")
        hint = "Another group that carries it. Its place is then measured from that one's pivot."
        self._carrier = Stepper("Rides on", {}, lambda: actions.group.parent, actions.mount, hint)
        self._pages = {"Motion": self._motion(), "Shape": self._shape(), "Links": self._links()}
        self._page = "Motion"
        hints = (
            "How it moves.",
            "Its size and place.",
            "Its name, its carrier and its part in a boss.",
        )
        self.tabs = [self._tab(*each) for each in zip(self._pages, hints, strict=True)]

    def _tab(self, page: str, hint: str) -> Tab:
        return Tab(
            page, partial(setattr, self, "_page", page), hint, is_open=lambda: self._page == page
        )

    def refresh(self) -> list[Widget]:
        """Brings its lists up to date, and returns the rows to show."""
        actions, groups = self._actions, self._actions.groups
        titles = {index: title_of(group, index) for index, group in enumerate(groups)}
        self.chooser.titles = dict([(None, "No group selected"), *titles.items()])
        if not actions.has_selected():
            return []
        for rider in hierarchy.with_riders(groups, actions.index):
            del titles[rider]
        self._carrier.titles = {NO_PARENT: "Nothing", **titles}
        self._name.detail = printable(actions.group.name) or "—"
        return [widget for widget, applies in self._pages[self._page] if applies(actions.group)]

    def _motion(self) -> list[Row]:
        hint = "With two or more it travels. Drag them on the field."
        points = self._number(
            "Path points", (1, MOST_POINTS), lambda g: len(g.path), self._set_points, hint
        )
        return [
            (self._key("spin"), _always),
            (self._key("swing"), _always),
            (points, _always),
            (self._key("seconds"), _has_rounds),
            (self._key("phase"), _has_rounds),
            (self._key("lag"), lambda group: _has_rounds(group) or group.spin),
            (self._flag("ease"), _has_path),
            (self._flag("curve"), _has_path),
            (self._flag("chain"), lambda group: _has_path(group) and not group.ring),
        ]

    def _shape(self) -> list[Row]:
        def pair(
            labels: tuple[str, str],
            get: Callable[[Group], Any],
            put: Callable[..., None],
            *rest: Any,
        ) -> list[Widget]:
            limits, hint, step = rest
            return [
                self._number(
                    label,
                    limits,
                    partial(lambda axis, g: get(g)[axis], axis),
                    partial(put, axis),
                    hint,
                    step,
                )
                for axis, label in enumerate(labels)
            ]

        hint = "Lays its rows round a circle of this radius."
        ring = self._number(
            "Ring radius", (0.0, RANGES["ring"][1]), lambda g: g.ring, self._set_ring, hint, 1.0
        )
        ring.zero = "Straight"
        counts = ((1, MOST_CELLS), "New cells repeat the pattern.", 1)
        sizes = (BRICK_SIDES, "Of one brick, in field units: the field is 100 by 90.", 0.5)
        places = (PLACES, "Of its pivot, or of its path's first point.", 1.0)
        offsets = (PLACES, "Moves the bricks off the pivot, for a pendulum or an orbit.", 1.0)
        widgets = [
            *pair(("Rows", "Columns"), lambda group: group.cells.shape, self._set_count, *counts),
            *pair(("Width", "Height"), self._size_of, self._set_size, *sizes),
            ring,
            self._key("angle"),
            *pair(("X", "Y"), lambda group: group.path[0], self._set_place, *places),
            *pair(("Offset X", "Offset Y"), lambda group: group.offset, self._set_offset, *offsets),
        ]
        return [(widget, _always) for widget in widgets]

    def _links(self) -> list[Row]:
        def has_boss(group: Group) -> bool:
            return self._actions.state.document.has_boss

        return [
            (self._name, _always),
            (self._carrier, _always),
            (self._flag("upright"), lambda group: group.parent != NO_PARENT),
            (self._flag("core"), has_boss),
            (self._flag("armour"), has_boss),
            *((self._phase(phase), has_boss) for phase in PHASES),
        ]

    def _number(
        self,
        label: str,
        limits: tuple[float, float],
        get: Callable[[Group], float],
        put: Callable[..., None],
        hint: str,
        step: float = 1,
    ) -> Number:
        return Number(
            self._services, label, limits, lambda: get(self._actions.group), put, hint, step
        )

    def _set(self, key: str, value: object) -> None:
        self._actions.change(**{key: value})

    def _key(self, key: str) -> Number:
        label, step, unit, hint = NUMBERS[key]
        number = self._number(
            label, RANGES[key], attrgetter(key), partial(self._set, key), hint, step
        )
        number.unit = unit
        return number

    def _flag(self, key: str) -> TickBox:
        label, hint = FLAGS[key]
        return TickBox(
            label, lambda: getattr(self._actions.group, key), partial(self._set, key), hint
        )

    def _phase(self, phase: int) -> TickBox:
        def phases() -> set[int]:
            return set(self._actions.group.boss_phases or PHASES)

        def toggle(_: bool) -> None:
            if wanted := tuple(sorted(phases() ^ {phase})):
                self._set("boss_phases", () if wanted == PHASES else wanted)
            else:
                self._actions.state.say("A group must be there in at least one phase.")

        hint = "Whether it is there in this phase of the boss."
        return TickBox(f"In phase {phase}", lambda: phase in phases(), toggle, hint)

    def _ask_name(self) -> None:
        self._services.open(TextEntry, "Name", self._actions.group.name, self._actions.rename)

    def _size_of(self, group: Group) -> tuple[float, float]:
        return group.size or group.brick_size(self._actions.state.document.cell_width)

    def _set_points(self, count: int) -> None:
        """New ones go on the way back from the last to the first."""
        group = self._actions.group
        path, (x, y) = group.path[:count], group.path[0]
        if len(path) == 1 < count:
            path += ((x + (NEW_PATH if x < 60 else -NEW_PATH), y),)
        while len(path) < count:
            path += midpoints(replace(group, path=path))[-1:]
        self._set("path", path)

    def _set_count(self, axis: int, count: int) -> None:
        self._set("cells", self._actions.group.cells.take(np.arange(count), axis, mode="wrap"))

    def _set_size(self, axis: int, side: float) -> None:
        sides = np.clip(self._size_of(self._actions.group), *BRICK_SIDES).round(2).tolist()
        self._set("size", _with(sides, axis, side))

    def _set_ring(self, radius: float) -> None:
        self._actions.change(
            ring=radius and max(radius, RANGES["ring"][0]),
            chain=self._actions.group.chain and not radius,
        )

    def _set_place(self, axis: int, place: float) -> None:
        group = self._actions.group
        self._actions.put(shifted(group, _with((0.0, 0.0), axis, place - group.path[0][axis])))

    def _set_offset(self, axis: int, offset: float) -> None:
        self._set("offset", _with(self._actions.group.offset, axis, offset))


def _with(pair: Sequence[float], axis: int, value: float) -> tuple[float, float]:
    return (pair[0], value) if axis else (value, pair[1])
