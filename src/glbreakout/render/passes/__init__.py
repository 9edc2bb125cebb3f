"""The render passes, each of which draws one part of a frame."""
