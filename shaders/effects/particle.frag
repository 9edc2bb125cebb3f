#version 330 core
// A SHARD OR A SPARK: a solid splinter of paint, or a streak of pure light.
//
// Premultiplied alpha (present.glsl) lets both be in one draw. particle.vert does all the moving.

#include "../common/distance.glsl"
#include "../common/present.glsl"

in vec2 place;  // (-1, -1) to (1, 1) across the particle
flat in vec3 color;  // linear
flat in vec3 look;   // 1 for a shard or 0 for a spark; opacity; a pixel's width as `place` measures

// A triangle is what lies behind three lines: the farthest of the three distances.
float splinter(vec2 point) {
    float sides = dot(vec2(point.x, abs(point.y)), vec2(0.39, 0.92)) - 0.33;
    return max(sides, dot(point, vec2(-0.95, 0.3)) - 0.62);
}

void main() {
    float facet = place.y > 0.0 ? 0.6 : 1.2;
    present(color * facet, coverage(splinter(place), look.z) * look.x * look.y);
    float streak = max(1.0 - dot(place, place), 0.0);
    add_glow(color, streak * streak * (1.0 - look.x) * look.y);
}

// Try this:
// - Make splinter return length(point) - 0.8, for confetti.
// - Use look.y alone as the coverage, to see the quads.
