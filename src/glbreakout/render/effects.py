"""The decoration that events leave behind. Each piece is a birth time, and is never updated."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glbreakout.sim.arrays import Ints
from glbreakout.sim.bricks import Color
from glbreakout.sim.events import Event, Happening
from glbreakout.sim.grid import Grid
from glbreakout.sim.powerups import POWER_UPS, Drop
from glbreakout.sim.rules import TICK
from glbreakout.sim.world import World

MOST_BURSTS_AN_EVENT = 6
MOST_TRAILS = 24
BURST_SECONDS, TRAIL_SECONDS, WAVE_SECONDS, SHAKE_SECONDS = 1.2, 0.25, 0.55, 0.35
FLARE_SECONDS = 0.6
FLARE_GAP = 0.4  # seconds between flares, so that no chain of blasts flashes over 3 times a second
COMBO_WORDS = {2: "Double!", 3: "Triple!", 4: "Quadruple!", 5: "Dazzling!"}


@dataclass(frozen=True)
class Reaction:
    """How a happening shows. `bursts` of particles fly at `speed`; some are shards."""

    color: Color | None = None  # sRGB; None takes the brick's
    bursts: int = 1
    shards: float = 0.0
    speed: float = 22.0
    size: float = 0.8
    ripple: float = 0.0
    shock: float = 0.0
    shake: float = 0.0
    flare: float = 0.0  # a flash of light on all around
    fireball: float = 0.0  # its radius


WARM, COLD, HOT, RED = (255, 214, 150), (120, 220, 255), (255, 120, 30), (255, 60, 70)
REACTIONS: dict[Happening, Reaction] = {
    Happening.PADDLE_BOUNCE: Reaction(COLD, speed=12, size=0.5),
    Happening.EDGE_BOUNCE: Reaction(WARM, speed=9, size=0.4),
    Happening.METAL_HIT: Reaction(WARM, speed=18, size=0.5),
    Happening.BRICK_CRACKED: Reaction(shards=0.5, speed=14, size=0.6, ripple=0.4),
    Happening.BRICK_BROKEN: Reaction(bursts=2, shards=0.65, size=1.25, ripple=1.0),
    Happening.BRICK_GROWN: Reaction(speed=7, size=0.5),
    Happening.EXPLOSION: Reaction(
        HOT, 2, 0.1, 46, 1.3, shock=1.0, shake=0.6, flare=1.0, fireball=5
    ),
    Happening.JEWEL_TAKEN: Reaction(WARM, speed=28),
    Happening.JEWEL_SET: Reaction(WARM, 5, 0.3, 50, 1.2, shock=0.7, flare=0.8),
    Happening.GOOD_CATCH: Reaction(COLD, 2, speed=24),
    Happening.BAD_CATCH: Reaction(RED, 2, speed=24, shake=0.3),
    Happening.ENEMY_HIT: Reaction(WARM, 2, 0.4, 30, shake=0.25),
    Happening.ENEMY_DOWN: Reaction(WARM, 3, 0.6, 34, 1.2, shock=0.5, shake=0.3, fireball=4),
    Happening.BOSS_PHASE: Reaction(HOT, 5, 0.5, 55, 1.6, shock=1.2, shake=0.9, flare=1.0),
    Happening.BOSS_DOWN: Reaction(
        WARM, 14, 0.6, 75, 2.0, shock=2.0, shake=1.2, flare=1.5, fireball=16
    ),
    Happening.BEAM_FIRED: Reaction(WARM, 2, speed=30, shake=0.5),
    Happening.GATE_OPENED: Reaction(COLD, 3, speed=26),
    Happening.POINT_SCORED: Reaction(WARM, 4, 0.3, 44, 1.1, shock=0.8, shake=0.6),
    Happening.BALL_RECALLED: Reaction(COLD),
    Happening.LIFE_LOST: Reaction(RED, 4, 0.4, 40, 1.1, shock=0.8, shake=1.0),
}
UNMARKED_IN_A_CROWD = (Happening.EDGE_BOUNCE, Happening.PADDLE_BOUNCE, Happening.METAL_HIT)


class Mark(NamedTuple):
    born: float
    x: float
    y: float
    strength: float = 0.0
    text: str = ""


class Ring:
    """The latest records of something, oldest overwritten first. Column 0 is the birth time."""

    def __init__(self, capacity: int, columns: int) -> None:
        self._rows = np.full((capacity, columns), -np.inf, np.float32)
        self._next = 0
        self._newest = -math.inf

    def claim(self, count: int, born: float) -> NDArray[np.float32]:
        """Rows to fill in."""
        if self._next + count > len(self._rows):
            self._next = 0
        rows = self._rows[self._next : self._next + count]
        self._next += count
        rows[:, 0] = self._newest = born
        return rows

    def alive(self, now: float, seconds: float) -> NDArray[np.float32]:
        if self._newest <= now - seconds:
            return self._rows[:0]
        born = self._rows[:, 0]
        return self._rows.compress((born > now - seconds) & (born < now + TICK), axis=0)

    def forget_after(self, now: float) -> None:
        self._rows[self._rows[:, 0] > now, 0] = -np.inf


class Effects:
    def __init__(self) -> None:
        self.bursts = Ring(768, 12)  # as particle.vert reads them
        self.trails = Ring(1536, 5)  # as trail.vert does
        self.ripples: deque[Mark] = deque(maxlen=32)
        self.shocks: deque[Mark] = deque(maxlen=16)
        self.shakes: deque[Mark] = deque(maxlen=8)
        self.flares: deque[Mark] = deque(maxlen=8)
        self.fireballs: deque[Mark] = deque(maxlen=16)
        self.bounces: deque[Mark] = deque(maxlen=8)  # off a paddle
        self.labels: deque[Mark] = deque(maxlen=12)  # small words that float up
        self.banners: deque[Mark] = deque(maxlen=4)  # large ones
        self._survivors: tuple[int, Ints] = (-1, np.zeros(0, np.intp))
        self._seed = 0
        self._now = 0.0

    def observe(self, world: World, events: Sequence[Event]) -> None:
        """Call after each tick. However much happened, only a bounded part of it is kept."""
        now = world.tick * TICK
        if now <= self._now:
            self._forget_after(now - TICK / 2)
        self._now = now
        balls = world.balls
        if 0 < len(balls) <= MOST_TRAILS:
            pieces = self.trails.claim(len(balls), now)
            pieces[:, 1:3], pieces[:, 3:] = balls.previous.T, balls.position.T
        for event in events:
            if len(balls) > MOST_TRAILS and event.what in UNMARKED_IN_A_CROWD:
                continue
            x, y = event.where[:, 0].tolist()
            if reaction := REACTIONS.get(event.what):
                self._burst(world, event, reaction)
                self._disturb(reaction, x, y)
                if reaction.fireball:
                    places = event.where[:, :: -(-event.where.shape[1] // 3)].T.tolist()
                    self.fireballs.extend(Mark(now, x, y, reaction.fireball) for x, y in places)
            self._announce(event, x, y)

    def _burst(self, world: World, event: Event, reaction: Reaction) -> None:
        crowded = len(world.balls) > MOST_TRAILS
        count = min(event.where.shape[1], 1 if crowded else MOST_BURSTS_AN_EVENT)
        some = slice(0, count * (stride := event.where.shape[1] // count), stride)
        half_size, size = (0.3, 0.3), reaction.size
        if event.bricks is not None:
            half_size = (world.grid.cell_width / 2, world.grid.cell_height / 2)
            size *= min(max(half_size[1] / 1.9, 0.35), 1.0)
        color = np.array(reaction.color) if event.bricks is None else event.bricks["color"][some]
        for _ in range(1 if crowded else reaction.bursts):
            rows = self.bursts.claim(count, self._now)
            rows[:, 1:] = (0, 0, *half_size, 0, 0, 0, reaction.shards, reaction.speed, size, 0)
            rows[:, 1:3] = event.where[:, some].T
            rows[:, 5:8] = color / 255
            rows[:, 11] = range(self._seed, self._seed + count)
            self._seed = (self._seed + count) % 2**16

    def _disturb(self, reaction: Reaction, x: float, y: float) -> None:
        for marks, strength, gap in (
            (self.ripples, reaction.ripple, 0.09),
            (self.shocks, reaction.shock, 0.14),
            (self.shakes, reaction.shake, 0.1),
            (self.flares, reaction.flare, FLARE_GAP),
        ):
            if strength and (not marks or self._now - marks[-1].born >= gap):
                marks.append(Mark(self._now, x, y, strength))

    def _announce(self, event: Event, x: float, y: float) -> None:
        match event.what:
            case Happening.PADDLE_BOUNCE:
                self.bounces.append(Mark(self._now, x, y))
            case Happening.COMBO:
                self.banners.append(Mark(self._now, x, y, text=COMBO_WORDS[event.value]))
            case Happening.JEWEL_SET:
                self.banners.append(Mark(self._now, x, y, text="Jewel set!"))
                self.labels.append(Mark(self._now, x, y, 1, f"+{event.value:,}"))
            case Happening.ENEMY_DOWN | Happening.BOSS_DOWN:
                self.labels.append(Mark(self._now, x, y, 1, f"+{event.value:,}"))
            case Happening.GOOD_CATCH | Happening.BAD_CATCH:
                power_up = POWER_UPS[Drop(event.value)]
                text = f"+{power_up.title}" if power_up.points else power_up.title
                # Drops caught together would write over each other.
                away = 5 + 3 * len(recent(self.labels, self._now, 0.25))
                y += -away if y > away + 10 else away + 4  # the paddle may be at the top
                self.labels.append(Mark(self._now, x, y, 1 if power_up.good else -1, text))

    def _forget_after(self, now: float) -> None:
        """Time was wound back, and what came later never happened."""
        for kept in vars(self).values():
            if isinstance(kept, Ring):
                kept.forget_after(now)
            while isinstance(kept, deque) and kept and kept[-1].born > now:
                kept.pop()

    def survivors(self, grid: Grid, most: int) -> Ints:
        """The lowest of the bricks left to break. It reads the grid only when that has changed."""
        if self._survivors[0] != grid.revision:
            self._survivors = (grid.revision, grid.breakable_cells()[-most:])
        return self._survivors[1]

    def shake(self, now: float) -> tuple[float, float]:
        """In field units, at full strength."""
        size = 0.0
        for mark in recent(self.shakes, now, SHAKE_SECONDS):
            size = max(size, mark.strength * (1 - (now - mark.born) / SHAKE_SECONDS) ** 2)
        return 0.7 * size * math.sin(now * 71), 0.7 * size * math.sin(now * 89)


def recent(marks: deque[Mark], now: float, seconds: float) -> list[Mark]:
    """Newest first."""
    found: list[Mark] = []
    for mark in reversed(marks):
        if mark.born <= now - seconds:
            break
        if mark.born <= now + TICK:
            found.append(mark)
    return found
