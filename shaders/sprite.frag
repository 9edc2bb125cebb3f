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

// A brooch is gems in gold. The other two jewels' colours follow the first.
const int INK = 0, LACQUER = 1, GOLD = 2, GEM = 3, BROOCH = 4, FIRST_JEWEL = 5;
const float GLITTER_TEXELS = 110.0;  // the span of sheet with as many flakes as a brick's height
const float FLAKES = 0.6;            // their brightness, against a brick's

// The sheet does not say which parts of a brooch are stones. But its settings are the steep parts.
float setting(Relief relief) {
    float steep = smoothstep(0.52, 0.66, length(relief.tilt));
    return max(steep, smoothstep(-4.0, -2.5, relief.distance));
}

// `across` is from the centre and `pixel` is a pixel's width, with the sprite 1 high.
vec3 finished(int finish, Relief relief, vec2 across, float pixel) {
    int jewel = finish - FIRST_JEWEL;
    float pattern = jewel_pattern(jewel, across, -relief.distance, pixel);
    float mount = finish == BROOCH ? setting(relief) : 0.0;
    float gem = float(finish >= GEM) * (1.0 - mount), gold = max(float(finish == GOLD), mount);
    vec3 paint = mix(color.rgb, GOLD_PAINT, mount);
    if (jewel >= 0) paint *= jewel_paint(jewel, pattern);

    Light lamp = lamp_light(position);
    vec3 normal = normal_from_tilt(relief.tilt);
    vec3 body = paint * (1.0 - 0.7 * gem) * (1.0 - 0.8 * across.y);
    float scale = cell.w / GLITTER_TEXELS;
    vec3 flakes = glitter(across * scale, vec2(1e3), pixel * scale, uint(cell.x), paint, lamp);
    return shade(Surface(body, normal, gold * 0.7), lamp) + (1.0 - gem) * FLAKES * flakes
         + gem * mix(0.2, 1.0, pattern) * gem_light(paint, normal, across, lamp);
}

void main() {
    int finish = int(style.z);
    float pixel = frame.pixel / (2.0 * half_size.y);
    Relief relief = relief_at(cell, point / half_size, pixel * cell.w);
    vec3 light = finished(finish, relief, point / (2.0 * half_size.y), pixel);
    // Darkness hides the bricks, but never what the player has to catch or dodge.
    light = mix(color.rgb, light, finish == INK ? 0.0 : frame.room_light);
    present(light + style.w * frame.flash * 2.0, relief.covered * color.a);
}

// Try this:
// - Set `finish` to BROOCH for everything, and look at the logo.
// - Set GLITTER_TEXELS to 400.0 and FLAKES to 3.0, and the flakes on the logo become sequins.
