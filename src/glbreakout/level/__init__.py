"""The level model and one module per file format."""
