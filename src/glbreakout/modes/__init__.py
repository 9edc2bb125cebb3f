"""What a run is, and its game time."""
