#version 330 core
// THE BACKDROP: the jeweller's case that the game is played in.
//
// A dark cloth with the world's pattern, sunk inside a gold rail. Nothing in it moves, so it is
// drawn once into a texture, when the world or the window's size changes, and can afford noise that
// would be too slow for every frame. It is kept very dark: every bright thing on screen matters.
//
// Out: linear light, or at low quality sRGB ready for the screen.

#include "backdrop_patterns.glsl"
#include "../light/lighting.glsl"
#include "../common/present.glsl"

in vec2 uv;

uniform vec4 screen;      // its left, top, width and height, in field units
uniform vec2 field_size;  // units; 0 where there is no field, as in menus
uniform vec4 rails;       // 1 or 0 for the bottom, top, left and right
uniform int world;        // 0 to 5
uniform float black_above;  // units; at low quality, specks (speck.frag) need black to add up on

const float RAIL_WIDTH = 0.7;
const float PATTERN_STRENGTH = 1.0;
const float OUTSIDE_DIMMING = 0.55;
const vec3 RAIL_GOLD = vec3(0.95, 0.56, 0.17);

// For each world: the cloth, and the thread of its pattern.
const vec3 CLOTH[6] = vec3[](
    vec3(0.020, 0.006, 0.030), vec3(0.024, 0.009, 0.006), vec3(0.003, 0.017, 0.012),
    vec3(0.002, 0.010, 0.034), vec3(0.015, 0.007, 0.036), vec3(0.004, 0.006, 0.020));
const vec3 THREAD[6] = vec3[](
    vec3(0.034, 0.009, 0.030), vec3(0.060, 0.016, 0.002), vec3(0.008, 0.028, 0.012),
    vec3(0.003, 0.024, 0.042), vec3(0.032, 0.013, 0.044), vec3(0.034, 0.027, 0.022));

// The distance to the field, which runs on for ever through any side that has no rail.
float field_distance(vec2 position) {
    vec2 past_end = position - field_size;
    vec4 beyond = vec4(past_end.y, -position.y, -position.x, past_end.x);
    beyond = mix(vec4(-1e3), beyond, rails);
    vec2 outside = vec2(max(beyond.z, beyond.w), max(beyond.x, beyond.y));
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
}

// Half a round bar. The distance's slope is the way out of the field, which is the way it tilts.
vec3 rail(vec2 position, float distance) {
    vec2 outwards = vec2(field_distance(position + vec2(0.01, 0.0)),
                         field_distance(position + vec2(0.0, 0.01))) - distance;
    vec2 normal_xy = outwards * 100.0 * clamp(distance / RAIL_WIDTH * 2.0 - 1.0, -1.0, 1.0) * 0.9;
    vec3 normal = vec3(normal_xy, sqrt(max(1.0 - dot(normal_xy, normal_xy), 0.0)));
    float glint = 0.65 + 0.35 * sin((position.x + position.y) * 0.09 + 1.0);
    return RAIL_GOLD * (0.06 + 0.3 * environment(normal) + 0.75 * pow(normal.z, 8.0)) * glint;
}

// The cloth is dimmer outside the case, and lies in shadow along the rail.
vec3 in_case(vec3 cloth, vec2 position, float pixel) {
    float distance = field_distance(position);
    cloth *= mix(1.0, OUTSIDE_DIMMING, step(0.0, distance));
    if (distance < 0.0 && black_above > 0.0) {
        cloth *= smoothstep(0.0, 25.0, position.y - black_above);
    }
    cloth *= 1.0 - 0.7 * halo(abs(distance), 7.0);
    float on_rail = coverage(outline(distance - RAIL_WIDTH, RAIL_WIDTH), pixel);
    return mix(cloth, rail(position, distance), on_rail);
}

void main() {
    vec2 position = screen.xy + vec2(uv.x, 1.0 - uv.y) * screen.zw;
    float pixel = abs(dFdx(position.x));
    vec2 from_light = (uv - vec2(0.5, 0.68)) * vec2(1.5, 1.2);
    float pool = 1.0 / (1.0 + 3.5 * dot(from_light, from_light));

    vec3 threads = THREAD[world] * PATTERN_STRENGTH * pattern(world, position, pixel);
    vec3 light = (CLOTH[world] + threads) * pool;
    if (field_size.x > 0.0) light = in_case(light, position, pixel);
    present(light, 1.0);
#ifdef DIRECT
    fragment.rgb = dithered(fragment.rgb, gl_FragCoord.xy);
#endif
}

// Try this:
// - Set PATTERN_STRENGTH to 10.0, and try to play. That is why it is quiet.
// - Set RAIL_WIDTH to 3.0, to see how the bar is lit.
