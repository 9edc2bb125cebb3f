"""Turns events into sound."""
