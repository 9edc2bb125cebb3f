// SIX PATTERNS: one for each world, from repetition and noise.
//
// fract() repeats one small drawing for ever, and bending the coordinates with noise first makes it
// look grown rather than ruled. backdrop.frag colours the result.
//
// In:  a position and a pixel's width, in field units; the field's middle is at x = 50.
// Out: about 0 to 1.

#include "../common/distance.glsl"
#include "../common/hash.glsl"

const float THREAD_WIDTH = 0.11;  // units

float thread(float distance, float pixel) {
    return coverage(abs(distance) - THREAD_WIDTH, pixel * 1.5);
}

// Velvet Case: buttoned upholstery. Each diamond puffs up, and is brighter towards the light.
float quilting(vec2 position, float cloud, float pixel) {
    vec2 diagonal = (position.x - 50.0 + position.y * vec2(0.8, -0.8)) / 20.0;
    vec2 within = fract(diagonal) * 2.0 - 1.0;
    vec2 puff = 1.0 - within * within;
    float lit = 0.5 + 0.3 * (within.y - within.x);
    float button = coverage(length(1.0 - abs(within)) * 7.0 - 0.4, pixel);
    return sqrt(puff.x * puff.y) * lit * (0.5 + cloud) * 0.8 + button * 0.9 - 0.15;
}

// Amber Forge: plates in a honeycomb, with embers in the seams. Two offset grids make hexagons.
float honeycomb(vec2 position, float cloud, float pixel) {
    vec2 size = vec2(11.0, 19.05);
    vec2 a = abs(mod(position - vec2(50.0, 0.0), size) - size / 2.0), b = size / 2.0 - a;
    vec2 within = dot(a, a) < dot(b, b) ? a : b;
    float to_seam = 5.5 - max(within.x, dot(within, vec2(0.5, 0.866)));
    float embers = cloud * cloud * (0.4 + position.y / 70.0);
    return (thread(to_seam, pixel) + halo(to_seam, 4.0)) * embers * 1.3;
}

// Emerald Garden: overlapping circles, which leave four-petalled flowers between them.
float petals(vec2 position, float cloud, float pixel) {
    vec2 within = abs(mod(position - vec2(50.0, 0.0), 20.0) - 10.0);
    float leaf = max(length(within - vec2(10.0, 0.0)), length(within - vec2(0.0, 10.0))) - 10.0;
    float vein = thread((within.x - within.y) * 0.707, pixel) * coverage(leaf + 1.0, pixel);
    float drawing = coverage(leaf, pixel) * 0.35 + thread(leaf, pixel) * 0.6 + vein * 0.4;
    return drawing * (0.2 + cloud * 1.2);
}

// Sapphire Deep: scalloped waves under shafts of light.
float waves(vec2 position, float cloud, float pixel) {
    float row = floor(position.y / 5.0);
    vec2 within = vec2(mod(position.x + row * 10.0, 20.0) - 10.0, mod(position.y, 5.0));
    float lower = length(within - vec2(0.0, 10.0));
    float radius = lower < 10.0 ? lower : length(vec2(10.0 - abs(within.x), within.y - 5.0));
    float shafts = smooth_noise(vec2((position.x - 30.0) / (position.y + 130.0) * 22.0, 0.0));
    float rings = thread(mod(radius + 1.25, 2.5) - 1.25, pixel);
    return rings * cloud * 0.55 + shafts * shafts * 0.5 - 0.1;
}

// Amethyst Mirage: the bands of a cut agate, which are contour lines of the noise itself.
float agate(vec2 position, float cloud, float pixel) {
    float height = cloud * 7.0 + length(position - vec2(50.0, 35.0)) * 0.09;
    float band = fract(height);
    return band * band * smoothstep(0.0, 2.0 * fwidth(height), 1.0 - band) * 0.6 * (0.3 + cloud);
}

// Diamond Crown: an engraved sunburst.
float sunburst(vec2 position, float cloud, float pixel) {
    vec2 from_sun = position - vec2(50.0, 104.0);
    float radius = length(from_sun), ray = atan(from_sun.x, -from_sun.y + 1e-4) * 11.46;
    float to_ray = (fract(ray) - 0.5) * radius / 11.46;
    float to_arc = mod(radius + abs(to_ray) * 1.4, 26.0) - 13.0;
    float lines = thread(to_ray, pixel) * 0.5 + thread(to_arc, pixel) * 0.7;
    return (lines + abs(fract(ray) - 0.5) * 0.5) * (0.2 + cloud);
}

float pattern(int world, vec2 position, float pixel) {
    float cloud = smooth_noise(position / 26.0) * 0.7 + smooth_noise(position / 9.0 + 40.0) * 0.3;
    if (world == 0) return quilting(position, cloud, pixel);
    if (world == 1) return honeycomb(position, cloud, pixel);
    if (world == 2) return petals(position, cloud, pixel);
    if (world == 3) return waves(position, cloud, pixel);
    if (world == 4) return agate(position, cloud, pixel);
    return sunburst(position, cloud, pixel);
}

// Try this:
// - In pattern, add "position += cloud * 12.0;" after the cloud. Every ruled pattern melts.
// - Make pattern return cloud, to see the noise alone.
