"""The window, its clock, and the input devices."""
