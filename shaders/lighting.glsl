// LIGHTING: flat quads that look bevelled, lit by the room and by the balls.
//
// Nothing here has any depth. Each pixel only claims to face some way, its normal, and is lit as if
// it did: the matte paint by how squarely it faces a light, the polish by how nearly it mirrors
// one. Bricks, jewels, enemies and the paddle all end with shade().
//
// In:  a Surface, and the lamplight at that point.   Out: linear light.

#include "frame.glsl"

const float AMBIENT = 0.08;      // light from nowhere: lifts the sides that face away
const float KEY_POWER = 0.68;    // the room's light
const float SHININESS = 90.0;    // higher makes highlights smaller
const float HIGHLIGHT = 0.8;     // how bright they are
const float CLEAR_COAT = 0.2;    // how much of the room shows in paint's polish

const vec3 TO_VIEWER = vec3(0.0, 0.0, 1.0);

struct Light {
    vec3 direction;  // unit vector towards it
    vec3 color;
};

struct Surface {
    vec3 paint;
    vec3 normal;
    float metal;  // 0 paint, 1 metal: a metal has no matte colour, and tints what it mirrors
};

Light key_light() {
    return Light(frame.key_direction, vec3(1.0, 0.97, 0.92) * KEY_POWER * frame.room_light);
}

// All the balls as one light, from the average of their directions. The nearest outweighs the rest,
// so this looks right, and the costly work that follows is done once rather than once a ball.
Light lamp_light(vec2 position) {
    vec3 direction = vec3(0.0, 0.0, 1e-6);  // never zero, which could not be normalised
    float total = 0.0;
    for (int i = 0; i < LAMPS; i++) {
        vec4 lamp = frame.lamps[i];
        vec3 to_lamp = vec3(lamp.xy - position, lamp.z);
        float nearness = inversesqrt(dot(to_lamp, to_lamp) + 1e-6);
        float power = lamp.w * lamp.z * lamp.z * nearness * nearness;  // the inverse square law
        direction += to_lamp * nearness * power * power;
        total += power;
    }
    return Light(normalize(direction), frame.lamp_color * total);
}

// The normal that a mirror needs, to show you this light (Blinn, 1977).
vec3 half_vector(Light light) {
    return normalize(light.direction + TO_VIEWER);
}

vec3 lit_by(Light light, Surface surface) {
    float facing = max(dot(surface.normal, light.direction), 0.0);
    float mirroring = pow(max(dot(surface.normal, half_vector(light)), 1e-4), SHININESS);
    vec3 matte = surface.paint * facing * facing * (1.2 - 0.6 * surface.metal);
    vec3 polish = mix(vec3(HIGHLIGHT * 0.5), surface.paint * HIGHLIGHT * 3.0, surface.metal);
    return light.color * (matte + polish * mirroring);
}

// The room as seen in a mirror that faces this way: a wide lamp overhead, a strip to the left, and
// a warm bounce from the counter. Without something to reflect, metal and polish look like plastic.
vec3 room(vec3 normal) {
    float overhead = smoothstep(0.16, 0.6, -normal.y);
    float strip = smoothstep(0.3, 0.6, -normal.x);
    float counter = smoothstep(0.4, 0.8, normal.y);
    return vec3(1.7) * overhead + vec3(0.5, 0.6, 0.8) * strip + vec3(0.3, 0.2, 0.1) * counter;
}

vec3 shade(Surface surface, Light lamp) {
    vec3 coat = mix(vec3(CLEAR_COAT), surface.paint, 0.35);
    vec3 mirror_tint = mix(coat, surface.paint, surface.metal);
    vec3 from_room = surface.paint * AMBIENT + mirror_tint * room(surface.normal);
    return from_room * frame.room_light + lit_by(key_light(), surface) + lit_by(lamp, surface);
}

// Try this:
// - Make shade return only lit_by(lamp, surface), and play by the light of the ball.
// - Make shade return surface.normal * 0.5 + 0.5, to see which way each pixel claims to face.
