"""Reading a picture as a level."""
