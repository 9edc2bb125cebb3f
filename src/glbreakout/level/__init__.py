"""The level model, its analysis, and reading a set of levels."""
