"""Reading, writing and editing the game's own TOML format."""
