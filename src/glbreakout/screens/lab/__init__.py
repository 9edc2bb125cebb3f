"""The shader lab."""
