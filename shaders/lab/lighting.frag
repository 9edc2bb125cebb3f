#version 330 core
// LIGHTING, IN STAGES: the terms of shade(), one at a time.

#define main game_main
#include "../brick.frag"
#undef main
#include "diagram.glsl"

const int NORMALS = 0, MATTE = 1, POLISH = 2, ROOM = 3;

vec3 by_both_lights(vec3 paint, vec3 normal) {
    Surface surface = Surface(paint, normal, 0.0);
    return lit_by(key_light(), surface) + lit_by(lamp_light(position), surface);
}

void main() {
    vec2 point = place * brick_size / (2.0 * brick_size.y);
    float pixel = frame.pixel / brick_size.y;
    Relief body = relief_at(brick.body_cell, place, pixel * brick.body_cell.w);
    Relief emblem = emblem_relief(point, pixel);
    vec3 normal = normal_from_tilt(mix(body.tilt, emblem.tilt, emblem.covered));
    vec3 polish = by_both_lights(vec3(0.0), normal);  // black paint has no matte colour

    if (stage == NORMALS) present(direction_color(normal), body.covered);
    // For this stage the lab holds HIGHLIGHT at 0.
    else if (stage == MATTE) present(by_both_lights(brick.paint * 0.6, normal), body.covered);
    else if (stage == POLISH) present(INK_SLATE + 2.0 * polish, body.covered);
    else if (stage == ROOM) present(INK_SLATE + room(normal) * 0.5, body.covered);
    else game_main();
}
