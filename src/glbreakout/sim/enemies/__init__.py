"""Enemies and bosses."""
