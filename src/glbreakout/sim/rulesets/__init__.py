"""What a lost ball means and who has won: in a level, and in a match."""
