"""Making and changing groups of moving bricks."""
