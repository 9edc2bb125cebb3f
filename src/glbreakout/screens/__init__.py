"""What the player sees and steers, one screen at a time."""
