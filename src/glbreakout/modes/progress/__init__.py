"""What outlasts a run: feats, what they unlock, and the history of heists."""
