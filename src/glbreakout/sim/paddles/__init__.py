"""How paddles move, return balls and shoot."""
