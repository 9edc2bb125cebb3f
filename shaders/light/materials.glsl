// MATERIALS: what tells gem, glass, metal and fire apart at a glance.
//
// lighting.glsl makes any surface look solid. Each function here adds the one cue by which the eye
// knows a material: a gem's fire, the scratches on steel, the cracks in glass, the heat of a core.
// brick.frag and sprite.frag use them.
//
// In:  `point`, from the object's centre, and `pixel`, a pixel's width; a brick is 1 high.
// Out: linear light, or a share from 0 to 1.

#include "../common/distance.glsl"
#include "../common/hash.glsl"
#include "lighting.glsl"

const float FIRE = 0.55;          // how far a gem's colours split
const float SCRATCHES = 22.0;     // to a brick's height
const float CRACK_WIDTH = 0.028;  // of a brick's height
const float BRICK_TEXELS = 128.0; // a brick's height in the atlas

const vec3 GOLD_PAINT = vec3(1.0, 0.6, 0.17);

// A jewel's three colours, which differ in lightness as well as hue: ruby, citrine, sapphire.
const vec3 JEWEL_PAINTS[3] = vec3[](
    vec3(0.95, 0.02, 0.1), vec3(1.0, 0.72, 0.05), vec3(0.05, 0.42, 1.4));

// Light bounces about inside a gem, so a small change of angle swings a facet from dark to bright.
// A fast wave over the facet's normal fakes that. Red and blue bend by different amounts and so
// swing out of step, which jewellers call fire.
vec3 gem_light(vec3 paint, vec3 normal, vec2 point, Light lamp) {
    vec2 sway = frame.key_direction.xy * 2.5 + lamp.direction.xy * min(lamp.color.g * 3.0, 1.0);
    float angle = dot(normal.xy, vec2(9.0, 13.0)) + dot(point, vec2(1.5, 2.5));
    angle += 2.0 * (sway.x + sway.y);
    vec3 wave = 0.5 + 0.5 * sin(angle + vec3(-FIRE, 0.0, FIRE));
    vec3 peak = wave * wave * wave;
    vec3 within = paint * (0.08 + 0.9 * peak.g) + peak * peak * peak * peak * 0.25;
    return within * (frame.room_light + lamp.color * 0.5);
}

// No rule depends on colour alone: rubies are solid, citrines are striped, sapphires are hollow.
// `depth` is the distance inside the outline, in atlas texels. Returns how much of the gem is lit.
float jewel_pattern(int color, vec2 point, float depth, float pixel) {
    float stripes = coverage((0.2 - abs(fract(point.y * 4.5) - 0.5)) / 4.5, pixel);
    float rim = coverage((depth - 10.0) / BRICK_TEXELS, pixel);
    float thin_rim = coverage((depth - 4.0) / BRICK_TEXELS, pixel);
    return color == 1 ? max(stripes, thin_rim) : color == 2 ? rim : 1.0;
}

vec3 jewel_paint(int color, float pattern) {
    return JEWEL_PAINTS[color] * mix(0.06, 1.5, pattern);
}

// Brushing is noise that is long one way and fine the other. It fades out before it would alias.
float brushing(vec2 point, float pixel, uint seed, mat2 rotation) {
    float line = point.y * SCRATCHES;
    vec4 upper = four_randoms(hash32(uint(int(floor(line))) + seed));
    vec4 lower = four_randoms(hash32(uint(int(floor(line)) + 1) + seed));
    vec2 ends = mix(upper.xy, lower.xy, fract(line));
    float grain = mix(ends.x, ends.y, clamp(point.x * 0.5 + 0.5, 0.0, 1.0)) - 0.5;
    float key_along = dot(frame.key_direction.xy * 1.5 + vec2(0.3, 0.8), rotation[0]);
    float sheen = 1.0 - smoothstep(0.0, 0.8, abs(point.x + key_along));
    return 0.8 + 0.9 * sheen + grain * (1.0 - smoothstep(0.8, 2.0, pixel * SCRATCHES));
}

// Spokes from a point of impact, bent by a zigzag. With more `damage` (0 to 1) they reach further.
float cracks(vec2 point, float pixel, float damage, vec4 random) {
    vec2 from_impact = point - (random.xy - 0.5) * vec2(0.8, 0.3);
    float radius = length(from_impact);
    float turn = atan(from_impact.y, from_impact.x + 1e-6) / 6.2832 + random.z;
    float zigzag = abs(fract(radius * 2.3 + turn * 3.0) - 0.5) * 0.5;
    float to_spoke = abs(fract(turn * 7.0 + zigzag) - 0.5) * radius * 0.9;
    float taper = clamp(damage * 2.4 - radius, 0.0, 1.0);
    return coverage(to_spoke - CRACK_WIDTH * 0.5, pixel) * min(taper * 3.0, 1.0);
}

// White-hot in the middle and red at the edge, like any hot thing. It breathes, slowly.
vec3 hot_core(vec2 point, float phase) {
    float heat = max(1.0 - length(point * vec2(1.15, 1.9)), 0.0);
    heat *= 0.9 + 0.1 * sin(frame.time * 4.0 + phase);
    return vec3(2.6, 0.16, 0.005) * heat * heat + vec3(1.0, 1.1, 0.1) * heat * heat * heat * heat;
}

// Try this:
// - Set FIRE to 2.0, and the jewels turn to opal.
// - In cracks, change 7.0 to 19.0, for safety glass.
