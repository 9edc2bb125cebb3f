"""Groups of bricks that move: what a level says of them, their motion, and where they are."""
