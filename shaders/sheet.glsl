// THE SPRITE SHEET: outlines and facets, with no colour.
//
// textures/sheet.png holds every brick, jewel, icon and enemy. Red is the signed distance to the
// outline, green and blue are the surface's tilt, and alpha is the plain silhouette. Paint and
// light are added by the shaders, which is why a facet flashes as the ball goes by.
//
// In:  a cell (left, top, width, height in texels), and a place in it from (-1, -1) to (1, 1).
// Out: a Relief.

#include "distance.glsl"

uniform sampler2D sheet;

const float SHEET_SPREAD = 12.0;  // texels from the outline to where red reaches 0 or 1

struct Relief {
    float distance;  // texels to the outline, negative inside
    float covered;   // 0 to 1
    vec2 tilt;       // the normal's x and y
};

// `footprint` is the width of a pixel in texels. We know it exactly, so we choose the mipmap
// ourselves: the GPU's guess from neighbouring pixels goes wrong where `place` is clamped.
Relief relief_at(vec4 cell, vec2 place, float footprint) {
    vec2 texel = cell.xy + cell.zw * (clamp(place, -1.0, 1.0) * 0.5 + 0.5);
    vec4 stored = textureLod(sheet, texel / vec2(textureSize(sheet, 0)), log2(footprint) - 0.3);
    float distance = (0.5 - stored.r) * 2.0 * SHEET_SPREAD;
    float covered = coverage(distance, footprint) * min(stored.a * 8.0, 1.0);
    return Relief(distance, covered, (stored.gb * 255.0 - 128.0) / 127.0);
}

vec3 normal_from_tilt(vec2 tilt) {
    return vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
}

// Try this:
// - Negate the tilt. Every bevel turns into a hollow.
// - Add 4.0 to the distance in the call to coverage. Everything is worn thin.
