"""A glittering Breakout for the desktop, with shaders written to be read."""
