"""The screens of a heist."""
