"""Jewel Jam's rules and its bot."""
