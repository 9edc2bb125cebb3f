// TONE MAPPING: unlimited light, squeezed into what a screen can show.
//
// A flake can be ten times brighter than white. Cutting each channel off at 1 would turn bright
// orange into yellow, and flatten every highlight. Instead all three channels are scaled by one
// factor, which keeps the hue, and only the very hottest light fades to white, as it does on film.
// This is the last thing that happens to a pixel.
//
// In:  linear light, 0 and up.   Out: sRGB, 0 to 1.

#include "../common/color.glsl"
#include "../common/hash.glsl"

const float KNEE = 0.7;        // light below this is shown exactly as it is
const float WHITENING = 0.12;  // how fast hot colours fade to white; 0 never does

// A straight line up to the knee, then a curve that leaves it smoothly and never reaches 1.
float shoulder(float light) {
    float over = max(light - KNEE, 0.0), room = 1.0 - KNEE;
    return min(light, KNEE) + room * over / (over + room);
}

vec3 tone_mapped(vec3 light) {
    float peak = max(brightest(light), 1e-6);  // black would divide by zero
    float shown = shoulder(peak);
    float white = 1.0 - 1.0 / (1.0 + WHITENING * (peak - shown));
    return mix(light * (shown / peak), vec3(shown), white);
}

vec3 to_display(vec3 light) {
    return srgb_from_linear(tone_mapped(light));
}

// A dark gradient has so few of the screen's 256 levels that it shows as bands. Noise of one level,
// added before the rounding, trades them for a grain too fine to see. It depends on the pixel and
// not on the time, so that a still picture is still.
vec3 dithered(vec3 srgb, vec2 pixel_position) {
    vec4 random = four_randoms(hash32(ivec2(pixel_position), 0u));
    return srgb + (random.x - random.y) / 255.0;
}

// Try this:
// - Make tone_mapped return min(light, 1.0), and watch an explosion's orange turn yellow.
// - In dithered, change 255.0 to 16.0 to see the grain.
