"""The shader lab: its screen and its exhibits."""
