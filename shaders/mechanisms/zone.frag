#version 330 core
// ZONES OF LIGHT: the current, the portal, the well, the prism and the open hedge.
//
// A ball flies through these, so they are additive light with no coverage: they hide nothing, and
// shadow.frag finds nothing to cast a shadow. Each is a still pattern looked up at a coordinate that
// slides with time ("UV scrolling"). In polar coordinates a slide becomes a swirl, or a fall inwards.
//
// In:  what zone.vert says, in field units.
// Out: each function gives its light as the screen should show it: sRGB, 0 to about 1.

#include "../common/present.glsl"
#include "../bricks/brick_kinds.glsl"
#include "hedge.glsl"

in vec2 point;

in Zone {
    flat int kind;
    flat vec3 paint;
    flat vec2 half_size;
    flat vec2 in_group;
    flat float age;
    flat float pixel;
    flat float opacity;
} zone;

uniform float well_reach;

const float FLOW_SPEED = 9.0;       // a current's arrows, in units a second
const float ARROW_SPACING = 8.0;
const float SWIRL_SPEED = 3.0;      // a portal's arms, in radians a second
const float INFALL_SPEED = 0.45;    // a well's rings, a second
const float PRISM_RECHARGE = 3.0;   // seconds
const float HEDGE_WARNING = 0.25;   // the last share of its time, in which an open hedge pulses

float line(float distance, float width) {
    return coverage(abs(distance) - width / 2.0, zone.pixel);
}

// Bright at the head and fading behind, once in each whole number. Its head is soft, or it aliases.
float comet(float along) {
    float phase = fract(along);
    return phase * phase * phase * (1.0 - smoothstep(0.92, 1.0, phase));
}

vec3 current() {
    vec2 at = point + zone.in_group, inside = clamp(0.5 + (zone.half_size - abs(point)) / zone.pixel, 0.0, 1.0);
    float lane_width = zone.half_size.y * 2.0 / max(round(zone.half_size.y / 3.5), 1.0);
    float across = abs(mod(point.y + zone.half_size.y, lane_width) - lane_width / 2.0);
    float ahead = mod(at.x - frame.time * FLOW_SPEED + across * 0.9, ARROW_SPACING) - 6.0;
    float arrow = line(ahead * 0.74, 0.4) + 0.4 * halo(abs(ahead), 5.0) * step(ahead, 0.0);
    arrow *= coverage(across - min(lane_width * 0.33, 1.9), zone.pixel);

    float wavy = (at.y + 0.3 * sin(at.x * 0.35 - frame.time * 2.0)) / 0.9;
    vec4 random = four_randoms(hash32(uint(int(floor(wavy)))));
    float streak = comet((at.x - frame.time * FLOW_SPEED * (1.2 + random.x)) / 15.0 + random.y);
    streak *= line((fract(wavy) - 0.5) * 0.9, 0.16);
    float banks = halo(zone.half_size.y - abs(point.y), 1.6);
    vec3 light = zone.paint * (0.13 + 0.22 * banks) + (zone.paint + 0.2) * (arrow + streak) * 0.45;
    return light * inside.x * inside.y;
}

// Three arms of a logarithmic spiral, inside a bright ring.
vec3 portal(float radius, float angle) {
    float size = zone.half_size.x, share = radius / size;
    float arms = 0.5 + 0.5 * sin(3.0 * (angle - frame.time * SWIRL_SPEED) + 8.0 * log(share + 0.1));
    float within = coverage(radius - size, zone.pixel);
    float swirl = (0.14 + 0.8 * arms * arms * arms) * smoothstep(0.05, 0.8, share) * within;
    float rim = line(radius - size * 0.96, size * 0.07) * (0.7 + 0.6 * comet(angle / TAU * 2.0 - frame.time));
    float used = halo(zone.age, 0.9) * within * frame.flash;
    return zone.paint * (swirl + 0.6 * halo(abs(share - 0.96), 0.33)) + (zone.paint + 0.45) * (rim * 0.7 + used);
}

// A black hole: an unlit centre, a bright disc that it drags round, and rings that fall in.
vec3 well(float radius, float angle) {
    float size = zone.half_size.x, hole = size * 0.5, outside = coverage(hole - radius, zone.pixel);
    float drag = 0.75 + 0.25 * sin(2.0 * angle + 9.0 * radius / size + frame.time * 4.0);
    vec3 light = (zone.paint + vec3(0.5, 0.35, 0.0)) * halo(radius - hole, size * 0.8) * drag * outside;
    light += vec3(1.0, 0.9, 0.75) * line(radius - hole, size * 0.07);

    float reach = max(well_reach, size * 1.2), share = radius / reach;
    float rings = fract(share * share * 4.0 + frame.time * INFALL_SPEED) - 0.5;  // they speed up
    float ring = line(rings * reach / (8.0 * share + 1e-4), 0.14) * (1.0 - smoothstep(0.6, 1.0, share));
    float dots = length(vec2((fract(angle / TAU * 60.0) - 0.5) * TAU * reach / 60.0, radius - reach));
    float pull = 0.3 * ring + 0.1 * step(share, 1.0) * (1.3 - share);
    return light + (zone.paint + 0.1) * (pull * outside + 0.6 * coverage(dots - reach * 0.011, zone.pixel));
}

vec3 spectrum(float hue) {
    return clamp(abs(fract(hue + vec3(1.0, 0.667, 0.333)) * 6.0 - 3.0) - 1.0, 0.0, 1.0) * 0.85 + 0.15;
}

// A triangle of glass in a rainbow ring. Once used, both go out, and the ring fills again.
vec3 prism(float radius, float angle) {
    float size = zone.half_size.x, charge = min(zone.age / PRISM_RECHARGE, 1.0);
    float clockwise = fract(angle / TAU + 0.25), ready = charge < 1.0 ? 0.25 : 1.0;
    float side = floor(clockwise * 3.0), from_normal = (fract(clockwise * 3.0) - 0.5) * TAU / 3.0;
    float triangle = radius * cos(from_normal) - size * 0.4;
    float ridges = line(radius * sin(TAU / 6.0 - abs(from_normal)), size * 0.025);
    vec3 facet = mix(spectrum(triangle / size * 1.6 + side / 3.0 + frame.time * 0.2), zone.paint, 0.35);
    vec3 glass = (facet * (0.3 + 0.12 * side) + ridges * 0.4) * coverage(triangle, zone.pixel);
    glass += zone.paint * (0.8 * line(triangle, size * 0.055) + 0.25 * halo(abs(triangle), size * 0.3));
    float ring = line(radius - size * 0.96, size * 0.06) + 0.3 * halo(abs(radius - size * 0.96), size * 0.3);
    return glass * ready + ring * (clockwise <= charge ? spectrum(clockwise) * 0.8 : vec3(0.14));
}

// A dashed outline, in which the leaves grow back from both ends as its time runs out.
vec3 open_hedge() {
    float size = min(zone.half_size.x, zone.half_size.y);
    float border = rounded_box(point, zone.half_size - 0.12 * size, 0.25 * size);
    vec2 to_edge = zone.half_size - abs(point);
    float dashes = line(fract((to_edge.x < to_edge.y ? point.y : point.x) + 0.5) - 0.5, 0.55);
    float along = zone.half_size.x > zone.half_size.y ? point.x : point.y;
    float gap = hedges_open * max(zone.half_size.x, zone.half_size.y);
    float grown = coverage(max(gap - abs(along), border), zone.pixel);
    float leaves = line(leaf_at(point / size, 0).distance * size, 0.1)
                 + line(leaf_at(point / size, 3).distance * size, 0.1);
    float pulse = hedges_open < HEDGE_WARNING ? 1.3 + 0.4 * sin(frame.time * TAU * 2.0) : 1.0;
    vec3 green = zone.paint / max(brightest(zone.paint), 0.01) * vec3(1.0, 0.9, 0.6) + 0.05;
    return green * pulse * (0.8 * line(border, 0.22) * dashes + grown * (0.2 + 0.3 * leaves));
}

void main() {
    uint kind = uint(zone.kind);
    float radius = length(point), angle = atan(point.y, point.x + 1e-6);
    vec3 shown;
    if (kind == CURRENT) shown = current();
    else if (kind == PORTAL) shown = portal(radius, angle);
    else if (kind == WELL) shown = well(radius, angle);
    else if (kind == PRISM) shown = prism(radius, angle);
    else shown = open_hedge();
    float level = max(brightest(shown), 1e-4);
    present(vec3(0.0), 0.0);
    add_even_glow(linear_from_srgb(shown / level), level * zone.opacity);
}

// Try this:
// - Negate INFALL_SPEED. The well seems to push, though it still pulls.
// - In portal, swap log(share + 0.1) for share, for the spiral of Archimedes.
// Read next: backdrop_patterns.glsl, for more patterns from repetition.
