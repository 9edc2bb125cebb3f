"""The game's screens. The modules here are shared by every mode."""
