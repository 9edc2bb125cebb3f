"""Draws what perks add to the field: fire, lightning, sparks, and the kinds of ball."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from glbreakout.render.canvas import quads
from glbreakout.render.colors import rgb
from glbreakout.render.effects import strikes
from glbreakout.render.effects.perk_looks import BALL_PAINTS
from glbreakout.render.frame_uniforms import LAMPS
from glbreakout.render.passes.canvas import draw_quads, quad_program
from glbreakout.render.programs import Program, Shaders
from glbreakout.render.scene import FieldView
from glbreakout.sim.arrays import Floats, Ints
from glbreakout.sim.entities import BallKind
from glbreakout.sim.physics.bodies import Layer
from glbreakout.sim.rules import TICK

BOLT_PIECES, BOLT_BRANCHES, FLAME_PIECES = 32, 4, 8
AT_FULL_LIGHT = 8  # bolts or flames; more than this share out their light
SPARK_BLUE = rgb(0x2C8CFF, gain=1.2)
SPARK_FADE_SECONDS = 0.5
SPARK_REACH = (6.0, 2.6)  # in radii: along its flight, and across it
ORNAMENT_REACH = 5.2  # in radii
PAINTS = np.array([BALL_PAINTS.get(kind, SPARK_BLUE) for kind in BallKind], np.float32)
HAS_ORNAMENT = np.array([kind in BALL_PAINTS for kind in BallKind])


class PerkPass:
    def __init__(self, shaders: Shaders, defines: Sequence[str]) -> None:
        self._flames, self._bolts = (
            shaders.program(f"perks/{name}.vert", f"perks/{name}.frag", defines, strikes.RECORD)
            for name in ("flame", "lightning")
        )
        self._sparks = quad_program(shaders, "perks/spark.frag", defines)
        self._kinds = quad_program(shaders, "perks/ball_kind.frag", defines)

    def draw_strikes(self, view: FieldView, balls: int) -> None:
        """`balls` leaves out sparks."""
        if len(flames := view.effects.flames.alive(view.time, strikes.FLAME_SECONDS)):
            _fill(self._flames, flames, balls)
            self._flames.draw(len(flames), 2 * (FLAME_PIECES + 1), strip=True)
        if len(bolts := view.effects.bolts.alive(view.time, strikes.BOLT_SECONDS)):
            _fill(self._bolts, bolts, balls)
            self._bolts.draw(len(bolts), (2 * BOLT_PIECES + 4) * BOLT_BRANCHES, strip=True)

    def draw_sparks(self, view: FieldView) -> None:
        balls = view.world.balls
        if len(ids := balls.expires_at.nonzero()[0]):
            records = _ball_quads(view, ids, balls.radius[ids])
            records[:, 2:4] *= SPARK_REACH
            records[:, 5] = balls.kind[ids] == BallKind.SEEKING_SPARK.value
            seconds_left = balls.expires_at[ids] * TICK - view.time
            records[:, 11] = (seconds_left / SPARK_FADE_SECONDS).clip(0, 1)
            draw_quads(self._sparks, records.tobytes())

    def draw_kinds(self, view: FieldView, least_radius: float) -> None:
        """Over the plain balls."""
        balls = view.world.balls
        if np.count_nonzero(balls.kind) and len(ids := HAS_ORNAMENT[balls.kind].nonzero()[0]):
            records = _ball_quads(view, ids, np.maximum(balls.radius[ids], least_radius))
            records[:, 2:4] *= ORNAMENT_REACH
            records[:, 5], records[:, 6] = balls.kind[ids], balls.passes[ids] & int(Layer.BRICK) > 0
            draw_quads(self._kinds, records.tobytes())


def _fill(program: Program, records: NDArray[np.float32], balls: int) -> None:
    """Oldest first, so that the newest is on top wherever the ring has wrapped round."""
    program.set(share=min(AT_FULL_LIGHT / len(records), 1.0) ** 0.5, balls=min(balls, LAMPS - 1))
    program.upload(records[records[:, 0].argsort(kind="stable")])


def _ball_quads(view: FieldView, ids: Ints, radii: Floats) -> NDArray[np.float32]:
    """One radius each way, in its kind's paint, and turned the way it flies: up, while held."""
    balls, records = view.world.balls, quads(len(ids))
    previous, (across, down) = balls.previous[:, ids], balls.heading[:, ids]
    records[:, :2] = (previous + (balls.position[:, ids] - previous) * view.blend).T
    records[:, 2:5], records[:, 8:12] = radii[:, None], PAINTS[balls.kind[ids]]
    records[:, 12] = np.arctan2(down - 1e-6, across)
    return records
