#version 330 core
// COMPOSITE: the layers become one picture, and light becomes pixels.
//
// The cloth is lit and shadowed, the objects go over it, and the glare goes over both. All of that
// is linear, so it simply adds. Then, once, it is tone mapped, encoded and dithered. This is the
// field's last pass at high quality; menus are drawn on top of it.
//
// In:  four textures of linear light.   Out: sRGB.

#include "tonemap.glsl"

in vec2 uv;

uniform sampler2D objects, backdrop, shadows, bloom;
uniform vec4 screen;  // its left, top, width and height, in field units

out vec4 fragment;

const float BLOOM = 0.17;          // how much glare
const float GLARE_ON_BLACK = 0.16; // at most
const float SHOCK_SPEED = 60.0;    // units a second
const float SHOCK_SECONDS = 0.55;
const float SHOCK_WIDTH = 4.0;     // units
const float SHOCK_BEND = 0.55;     // units

// A shock wave draws nothing. It is a ring in which we look up the picture a little to one side,
// as if through a lens.
vec2 through_shock_waves(vec2 look_up) {
    vec2 position = screen.xy + vec2(look_up.x, 1.0 - look_up.y) * screen.zw;
    vec2 bend = vec2(0.0);
    for (int i = 0; i < WAVES; i++) {
        vec4 shock = frame.shocks[i];
        vec2 away = position - shock.xy;
        float distance = length(away) + 1e-3;
        float across = clamp((distance - shock.z * SHOCK_SPEED) / SHOCK_WIDTH, -1.0, 1.0);
        float lens = across * (1.0 - across * across) * (1.0 - across * across) * 3.5;
        bend += away / distance * lens * shock.w * max(1.0 - shock.z / SHOCK_SECONDS, 0.0);
    }
    return look_up - bend * SHOCK_BEND / screen.zw * vec2(1.0, -1.0);
}

// Solid black takes only so much glare, or the ball's own would fill in its dark ring.
vec3 glare_over(vec4 foreground, vec2 at) {
    vec3 glare = texture(bloom, at).rgb * BLOOM;
    float black = foreground.a * (1.0 - min(brightest(foreground.rgb) * 8.0, 1.0));
    return glare * mix(1.0, min(GLARE_ON_BLACK / max(brightest(glare), 1e-5), 1.0), black);
}

void main() {
#ifdef LAYER_ALONE  // defined by: glbreakout render --view glitter (or sparkles)
    // Dimmed rather than tone mapped, so that the picture's values stay in proportion to the light.
    fragment = vec4(srgb_from_linear(texture(objects, uv).rgb * 0.25), 1.0);
#else
    vec2 at = through_shock_waves(uv);
    vec4 foreground = texture(objects, at);
    vec3 cloth = texture(backdrop, at).rgb * texture(shadows, at).rgb;
    vec3 light = foreground.rgb + cloth * (1.0 - foreground.a) + glare_over(foreground, at);
    fragment = vec4(dithered(to_display(light), gl_FragCoord.xy), 1.0);
#endif
}

// Try this, with --quality high:
// - Show each of the four textures alone.
// - Set SHOCK_BEND to 6.0, and break an explosive brick.
