"""The settings, and their TOML file."""
