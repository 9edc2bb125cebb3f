"""Shared by every package: input types, errors, text files and asset paths."""
