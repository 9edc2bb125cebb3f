"""The brick grid, the kinds of brick, and what hits do to them."""
