"""Checking and play-testing the level in the editor."""
