#version 330 core
// COPY: the finished backdrop, straight to the screen.
//
// At low quality there is no composite pass to put the cloth behind the bricks. Usually a frame
// just starts as a copy of it. But specks (speck.frag) need a clear screen to add up on, so then
// this is drawn after them, with a blend mode that puts it underneath. It does the least that a
// pass can.
//
// In and out: sRGB.

uniform sampler2D backdrop;  // the same size as the screen

out vec4 fragment;

void main() {
    fragment = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
}

// Try this, in Avalanche with --quality low:
// - Multiply by 4.0, to see the backdrop's pattern and its dither.
// - Divide the coordinate by 8, to see them closer.
