#version 330 core
// COPY: the finished backdrop, straight to the screen.
//
// At low quality a frame starts with this, and everything else is drawn on top. It is the only pass
// that touches every pixel, and it does the least that a pass can.
//
// In and out: sRGB.

uniform sampler2D backdrop;  // the same size as the screen

out vec4 fragment;

void main() {
    fragment = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
}

// Try this, with --quality low:
// - Multiply by 4.0, to see the backdrop's pattern and its dither.
// - Divide the coordinate by 8, to see them closer.
