"""Continuous collision detection for balls and shots."""
