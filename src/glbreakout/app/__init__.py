"""The window, clock, input mapping, headless context and command line."""
