"""Power-ups: their table, which ones drop, and catching them."""
