"""Heist's perks: 27 jewels, the crowns that they fuse into, and charms."""
