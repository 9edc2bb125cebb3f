"""The shader lab's exhibits, and what draws them."""
