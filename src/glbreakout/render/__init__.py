"""The scene and the passes that draw it into a given framebuffer."""
