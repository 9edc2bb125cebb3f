#version 330 core
// A SPRITE: the logo, drops, enemies, jewels and icons.
//
// These are cells of the same sheet as the bricks, lit by the same functions. One cell can be flat
// ink, glittering lacquer, gold or a gem, as its `finish` says. Drawn after the bricks.

#include "glitter.glsl"
#include "materials.glsl"
#include "present.glsl"
#include "sheet.glsl"

in vec2 point;     // from the centre, in units
in vec2 position;  // units
flat in vec2 half_size;
flat in vec4 cell;   // in the sheet, in texels
flat in vec4 color;  // linear, and opacity
flat in vec4 style;  // z: the finish; w: how much it flashes white, 0 to 1

const int INK = 0, LACQUER = 1, GOLD = 2, GEM = 3, FIRST_JEWEL = 4;  // and the other two jewels
const float GLITTER_TEXELS = 110.0;  // the span of sheet that holds as many flakes as a brick's height

void main() {
    int finish = int(style.z);
    float footprint = frame.pixel * cell.w / (2.0 * half_size.y);
    Relief relief = relief_at(cell, point / half_size, footprint);
    vec2 across = point / (2.0 * half_size.y);  // it is 1 high, as a brick is

    int jewel = finish - FIRST_JEWEL;
    float pattern = jewel_pattern(jewel, across, -relief.distance, footprint / cell.w);
    vec3 paint = jewel < 0 ? color.rgb : JEWEL_PAINTS[max(jewel, 0)] * mix(0.06, 1.5, pattern) * color.rgb;
    float gem = float(finish >= GEM), gold = float(finish == GOLD);

    Light lamp = lamp_light(position);
    Surface surface = Surface(paint * (1.0 - 0.6 * gem), normal_from_tilt(relief.tilt), gold * 0.75);
    surface.paint *= 1.0 - 0.8 * across.y;
    vec3 light = shade(surface, lamp) + gem * mix(0.2, 1.0, pattern) * gem_light(paint, surface.normal, across, lamp);
    vec2 on_sheet = across * cell.w / GLITTER_TEXELS;
    light += (1.0 - gem) * 0.6 * glitter(on_sheet, footprint / GLITTER_TEXELS, uint(cell.x), paint, lamp);

    // Darkness hides the bricks, but never what the player has to catch or dodge.
    light = mix(paint, light, finish == INK ? 0.0 : frame.room_light);
    present(light + style.w * frame.flash * 2.0, relief.covered * color.a);
}

// Try this:
// - Set `finish` to GEM for everything, and look at the logo.
// - Set GLITTER_TEXELS to 400.0, and the flakes on the logo become sequins.
