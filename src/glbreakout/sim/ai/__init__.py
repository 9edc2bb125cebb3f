"""Computer players: the bot and the match opponent."""
