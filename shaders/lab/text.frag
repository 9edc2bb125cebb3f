#version 330 core
// TEXT, IN STAGES: a letter as it is stored, and the distance that is read from it.

#define main game_main
#include "../ui/text.frag"
#undef main
#include "diagram.glsl"

in vec2 position;  // units

const int STORED = 3;

vec3 texels_or_distance(vec2 place) {
    float stored = texelFetch(font, ivec2(cell.xy + cell.zw * (place * 0.5 + 0.5)), 0).r;
    float footprint = frame.pixel * cell.w / (2.0 * half_size.y);
    if (position.x < 0.0) return INK_SLATE + linear_from_srgb(vec3(stored));
    float distance = letter_distance(place);
    return distance > FONT_SPREAD - 0.5 ? INK_SLATE * 0.3 : contours(distance, 2.0, footprint);
}

void main() {
    vec2 place = point / half_size;
    if (stage != STORED) game_main();
    else present(texels_or_distance(place), step(max(abs(place.x), abs(place.y)), 1.0));
}
