#version 330 core
// SCREEN-SPACE SHADOWS: the ball's light falls on the backdrop's cloth, except behind objects.
//
// The field's objects are already drawn, on a clear layer, so that layer's alpha says where they
// are. From each point of the cloth, look a little way towards a light: whatever is there casts a
// shadow here. Bricks, drops and enemies all get shadows without being drawn again. This runs at a
// quarter of the screen's size, which is cheap and blurs the shadows as well.
//
// Out: the light that reaches the cloth, linear; 1 is the room's light alone.

#include "lighting.glsl"

in vec2 uv;

uniform sampler2D objects;
uniform vec4 screen;  // its left, top, width and height, in field units

out vec4 fragment;

const int STEPS = 10;
const float OBJECT_HEIGHT = 0.42;  // over the lamps' height: how long their shadows are
const float DROP_SHADOW = 2.4;     // units, for the room's light
const float SOFTNESS = 0.5;        // the light's size: shadows blur as they lengthen
const float LAMP_ON_CLOTH = 2.6;

// The share of the way from here to `offset` that is unblocked. Samples spiral out from the line.
float visibility(vec2 position, vec2 offset) {
    float blocked = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float along = (float(i) + 0.5) / float(STEPS), angle = float(i) * 2.4;  // the golden angle
        vec2 point = position + (offset + vec2(cos(angle), sin(angle)) * SOFTNESS * 2.0) * along;
        vec2 on_screen = (point - screen.xy) / screen.zw;
        blocked += texture(objects, vec2(on_screen.x, 1.0 - on_screen.y)).a;
    }
    return 1.0 - blocked / float(STEPS);
}

void main() {
    vec2 position = screen.xy + vec2(uv.x, 1.0 - uv.y) * screen.zw;
    Light lamp = lamp_light(position);
    vec2 to_lamp = lamp.direction.xy / max(lamp.direction.z, 0.2) * frame.lamps[0].z;
    float lamp_visibility = visibility(position, to_lamp * OBJECT_HEIGHT);
    float key_visibility = visibility(position, frame.key_direction.xy * DROP_SHADOW * 2.0);

    float unshadowed = lamp_visibility * lamp_visibility * lamp_visibility;
    vec3 from_lamp = lamp.color * lamp.direction.z * LAMP_ON_CLOTH * unshadowed;
    fragment = vec4(from_lamp + mix(0.15, 1.0, key_visibility * key_visibility), 1.0);
}

// Try this, with --quality high:
// - Set LAMP_ON_CLOTH to 20.0, and watch the shadows swing round the bricks.
// - Set DROP_SHADOW to 8.0, and the bricks float high above the cloth.
