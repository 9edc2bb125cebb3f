"""Synthesis and playback of the sound effects and the music."""
