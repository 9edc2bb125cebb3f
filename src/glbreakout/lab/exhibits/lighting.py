"""The bevel lighting exhibit."""

from glbreakout.lab.exhibit import Exhibit, Knob, Shot, Step
from glbreakout.lab.exhibits.bricks import BrickRig, wall_of
from glbreakout.render.canvas import Canvas

KEY_POWER = Knob("lighting.glsl", "KEY_POWER", 0, 2, 0.02)
STEPS = (
    Step(
        "Normals",
        "These are flat quads. The sprite sheet stores which way each texel claims to face, shown "
        "here as a colour: more red to the right, more green downwards.",
        {"sheet.glsl": "relief_at normal_from_tilt", "lab/lighting.frag": "main"},
    ),
    Step(
        "Matte",
        "Paint is as bright as it faces a light: the dot product of the two directions. Drag the "
        "ball, and the bevels on its side light up. The room has a light too, at the upper left.",
        {"lighting.glsl": "lit_by lamp_light", "lab/lighting.frag": "by_both_lights"},
        (KEY_POWER,),
        pinned={"HIGHLIGHT": 0.0},
    ),
    Step(
        "Highlights",
        "Polish shows a light where the normal is halfway between that light and your eye. "
        "Raising the match to a high power leaves only a small bright spot.",
        {"lighting.glsl": "half_vector lit_by", "lab/lighting.frag": "main"},
        (
            Knob("lighting.glsl", "SHININESS", 5, 300, 5),
            Knob("lighting.glsl", "HIGHLIGHT", 0, 3, 0.05),
        ),
    ),
    Step(
        "The room",
        "Polish needs something to mirror. Three soft bands stand in for a room: a lamp overhead, "
        "a cool strip to the left, and a warm bounce from below. The normal picks between them.",
        {"lighting.glsl": "room", "lab/lighting.frag": "main"},
    ),
    Step(
        "Final",
        "The terms are added up. Metal tints what it mirrors and lacquer hardly does. Then each "
        "material adds its own cue: flakes, brushing, or a gem's fire.",
        {"lighting.glsl": "shade", "materials.glsl": "gem_light brushing"},
        (
            Knob("lighting.glsl", "AMBIENT", 0, 0.6, 0.01),
            Knob("lighting.glsl", "CLEAR_COAT", 0, 1, 0.02),
            Knob("materials.glsl", "FIRE", 0, 2.5, 0.05),
        ),
    ),
)


class LightingRig(BrickRig):
    _wall = wall_of("r3 MJ", 22, gap=2)

    def draw(self, shot: Shot, notes: Canvas) -> None:
        self.draw_wall(self._wall)
        self.draw_ball(shot)


EXHIBIT = Exhibit("Lighting", LightingRig, STEPS, {"brick.frag": "lab/lighting.frag"})
