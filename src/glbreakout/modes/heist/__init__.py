"""Heist: twelve rooms, in which the player builds up jewels and charms."""
