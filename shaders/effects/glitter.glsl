// GLITTER: the metal flake in the paint, which flashes as the ball goes by.
//
// The surface is cut into a grid, and a hash gives each cell one tiny mirror with its own place and
// tilt. A flake flashes when its tilt is the one that reflects a light at you. Nothing is random
// from frame to frame: flakes twinkle only because the lights move.
// brick.frag and sprite.frag add this to their shading.
//
// In:  a point on the surface and the width of a pixel, both in the object's own coordinates (a
//      brick is 1 high), so that the flakes travel with it.
// Out: linear light.

#include "../common/hash.glsl"
#include "../light/lighting.glsl"

const float COARSE_FLAKES = 5.0;  // to a brick's height: the bright flashes
const float FINE_FLAKES = 11.0;   // the shimmer between them; one layer alone reads as dots
const float FLAKE_SIZE = 0.08;    // a flake's standard deviation, in cells
const float SCATTER = 0.5;        // how far flakes stray from the middle of their cells
const float STEEPEST = 0.85;      // the steepest slope of a flake; more spreads the flashes wider
const float FLASH_WIDTH = 0.38;   // how far off its slope a flake still flashes
const float BRILLIANCE = 13.0;    // a flake's flash, over the light that causes it
const float RESTING_GLINT = 0.2;  // what every flake shows of the room
const float PIXEL_BLUR = 0.52;    // a pixel's standard deviation, in pixels

struct Flake {
    vec2 centre;  // in cells
    vec2 slope;
};

// A light, as a flake sees it.
struct Glint {
    vec2 slope;  // that a flake needs, to mirror it
    vec3 color;
};

Flake flake_in(ivec2 cell, uint seed) {
    vec4 random = four_randoms(hash32(cell, seed));
    vec2 centre = vec2(cell) + 0.5 + (random.xy - 0.5) * SCATTER;
    return Flake(centre, (random.zw * 2.0 - 1.0) * STEEPEST);
}

Glint glint_of(Light light) {
    vec3 needed = half_vector(light);
    return Glint(needed.xy / needed.z, light.color * BRILLIANCE);
}

float flash(Flake flake, Glint glint) {
    vec2 miss = (flake.slope - glint.slope) / FLASH_WIDTH;
    float nearness = max(1.0 - dot(miss, miss), 0.0);
    return nearness * nearness * nearness;
}

// The average of flash() over all flakes: its volume, pi w^2 / 4, over the range of slopes.
float mean_flash(Glint glint) {
    vec2 in_range = smoothstep(-FLASH_WIDTH, FLASH_WIDTH, STEEPEST - abs(glint.slope));
    float volume = 0.7854 * FLASH_WIDTH * FLASH_WIDTH;
    return in_range.x * in_range.y * volume / (4.0 * STEEPEST * STEEPEST);
}

// A flake is about as small as a pixel. With a hard edge, it is hit or missed by the pixel's
// centre, and crawls as the brick moves. So blur it by the pixel: blurring one Gaussian by another
// adds their variances, and lowering the peak by as much as the area grew keeps the total light.
float spot(vec2 offset, float pixel) {
    float own = FLAKE_SIZE * FLAKE_SIZE;
    float blurred = own + PIXEL_BLUR * PIXEL_BLUR * pixel * pixel;
    return own / blurred * exp(-0.5 * dot(offset, offset) / blurred);
}

// `point` and `pixel` are in cells. A blurred flake spills over, so visit the nearest four.
vec3 flake_layer(vec2 point, vec2 face, float pixel, uint seed, Glint key, Glint lamp) {
    ivec2 first = ivec2(floor(point - 0.5));
    vec3 sum = vec3(0.0);  // of the room, the key light and the lamp
    for (int i = 0; i < 4; i++) {
        Flake flake = flake_in(first + ivec2(i & 1, i >> 1), seed);
        // The outline would cut a flake on the rim, by more or less as its blur changed.
        float on_face = float(all(lessThan(abs(flake.centre), face)));
        vec3 lights = vec3(1.0, flash(flake, key), flash(flake, lamp));
        sum += on_face * spot(point - flake.centre, pixel) * lights;
    }
    // Once a pixel spans most of a cell, four are too few. Fade to what all of them average.
    vec3 mean = 6.283 * FLAKE_SIZE * FLAKE_SIZE * vec3(1.0, mean_flash(key), mean_flash(lamp));
    vec2 inside = clamp((face - abs(point)) / max(pixel, 1e-4) + 0.5, 0.0, 1.0);
    sum = mix(sum, mean * inside.x * inside.y, smoothstep(0.7, 1.1, pixel));
    return sum.x * RESTING_GLINT * frame.room_light + sum.y * key.color + sum.z * lamp.color;
}

// `face` is the half size of the part that has flakes, and `turn` is the object's rotation. Its
// flakes' tilts turn with it; turning the two lights the other way is the same, and cheaper.
vec3 glitter(vec2 point, vec2 face, float pixel, uint seed, vec3 paint, Light near, mat2 turn) {
    Glint key = glint_of(key_light()), lamp = glint_of(near);
    key.slope = transpose(turn) * key.slope;
    lamp.slope = transpose(turn) * lamp.slope;
    vec3 coarse = flake_layer(point * COARSE_FLAKES, face * COARSE_FLAKES, pixel * COARSE_FLAKES,
                              seed, key, lamp);
    vec3 fine = flake_layer(point * FINE_FLAKES, face * FINE_FLAKES, pixel * FINE_FLAKES,
                            ~seed, key, lamp);
    // Fine flakes lie deep in the lacquer and take its colour. Coarse ones lie near the top.
    return coarse * mix(paint, vec3(1.0), 0.4) + fine * mix(paint, vec3(1.0), 0.04) * 1.7;
}

// Try this:
// - Set PIXEL_BLUR to 0.0 and make the window small. The flakes fizz whenever a brick moves.
// - Add uint(frame.time * 60.0) to the seed. That is television snow, not glitter.
// - Set FLASH_WIDTH to 0.1 and BRILLIANCE to 60.0, for rare and fierce flashes.
