"""Heist's pages: its setup, help, collection and history."""
