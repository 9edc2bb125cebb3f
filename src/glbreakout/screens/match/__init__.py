"""The screens of Duel and Squash."""
