#version 330 core
// A RECTANGLE FOR EACH INSTANCE: the vertex shader of sprites, letters, shapes and paddles.
//
// The game lists what it wants drawn, sixteen numbers to a thing, and each list is one instanced
// draw. This places the quad and passes the rest on; the fragment shader decides what they mean.

#include "../common/frame.glsl"
#include "../common/quad.glsl"

in vec4 in_rect;   // centre x, y and half width, height, in units
in vec4 in_cell;   // left, top, width, height in its texture, in texels
in vec4 in_color;  // linear, and opacity
in vec4 in_style;  // turn in radians; margin in units, for a glow; two for the fragment shader

out vec2 point;     // from the centre, in units, before the turn
out vec2 position;  // units
flat out vec2 half_size;
flat out vec4 cell, color, style;

void main() {
    half_size = in_rect.zw;
    cell = in_cell;
    color = in_color;
    style = in_style;
    // A smooth edge fades out over a pixel, and a quad that ended at the edge would cut that off.
    point = strip_corner() * (half_size + in_style.y + frame.pixel);
    position = in_rect.xy + rotated(point, in_style.x);
    gl_Position = frame.projection * vec4(position, 0.0, 1.0);
}

// Try this:
// - Add 0.2 * sin(frame.time + float(gl_InstanceID)) to the turn. Each letter is its own instance.
// - Drop "+ in_style.y", and see the glows cut off at their quads.
